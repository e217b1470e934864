"""What people do on the site's pages, by clicks and in any language."""

from playwright.sync_api import expect

LOOK_AGAIN_MS = 30
# A map's scenery takes no tap and is not read aloud, but painting it is half the browser's work.
HIDE_SCENERY = """
document.adoptedStyleSheets = [new CSSStyleSheet()];
document.adoptedStyleSheets[0].replaceSync(".world { display: none }");
"""
REACH = """async (seq) => {
    const room = location.pathname.replace(/\\/r\\/([^/]+).*/, "/api/rooms/$1");
    seq ??= (await (await fetch(room)).json()).seq;
    await new Promise((resolve, reject) => {
        const look = () => Number(document.body.dataset.seq) >= seq && resolve(watch.disconnect());
        const watch = new MutationObserver(look);
        watch.observe(document.body, { attributes: true });
        setTimeout(() => reject(new Error(`Entry ${seq} was never drawn`)), 15000);
        look();
    });
}"""


def reach(page, seq=None):
    """Wait until the page has drawn entry `seq` or a later one; by default, the server's latest.

    A page learns of what others did a moment after they do, and timers may move the room on.
    """
    page.evaluate(REACH, seq)


def create_room(page, site_url, name, game=None):
    """Open a table from the home page, for `game` or else the first one. Returns its link."""
    page.goto(site_url)
    form = page.locator(f'form[data-game="{game}"]' if game else "form[data-game]").first
    form.get_by_role("textbox").fill(name)
    form.get_by_role("button").click()
    expect(own_seats(page)).to_have_count(1)
    return page.url


def join(page, room_url, name):
    page.goto(room_url)
    page.locator("#join").get_by_role("textbox").fill(name)
    page.locator("#join").get_by_role("button").click()
    expect(own_seats(page)).to_have_count(1)


def own_seats(page):
    return page.locator(".lobby-seat.own")


def seated(page):
    """The names in the lobby's taken seats, in order."""
    return page.locator(".lobby-seat:not(.open) bdi")


def add_bot(page, level="basic"):
    reach(page)
    taken = seated(page).count()
    page.locator('[data-do="add-bot"]').first.click()
    page.get_by_role("dialog").locator(f'button:has([data-level="{level}"])').click()
    expect(seated(page)).to_have_count(taken + 1)


def take_another_seat(page):
    reach(page)
    held = own_seats(page).count()
    page.locator('[data-do="sit"]').first.click()
    expect(own_seats(page)).to_have_count(held + 1)


def option(page, key, value):
    """The radio button for one value of a game's option."""
    value = str(value).lower() if isinstance(value, bool) else value
    return page.locator(f'input[name="option-{key}"][value="{value}"]')


def set_option(page, key, value):
    reach(page)
    option(page, key, value).click()
    expect(option(page, key, value)).to_be_checked()


def set_seat_count(page, count):
    reach(page)
    page.locator(f'input[name="seats"][value="{count}"]').click()
    expect(page.locator(".lobby-seat")).to_have_count(count)


def start(host, *others):
    reach(host)
    host.locator('[data-do="start"]').click()
    for page in (host, *others):
        at_table(page)


def at_table(page):
    """Wait until the table is drawn, connected, and has no move on its way."""
    expect(
        page.locator('body.at-table[data-connection="live"]:not([data-moving])')
    ).to_be_attached()


def seq(page):
    """The number of the last entry that the page has drawn."""
    return int(page.locator("body").get_attribute("data-seq"))


def chat_field(page):
    """The chat's text field, brought into view."""
    field = page.locator(".chat-form input")
    if page.locator("body.at-table").count() and not field.is_visible():
        if not page.locator(".talk").is_visible():
            page.locator(".talk-toggle").click()
        page.locator('[data-tab="chat"]').click()
    return field


def say(page, text):
    field = chat_field(page)
    field.fill(text)
    field.press("Enter")


def chat_lines(page):
    return page.locator(".chat-text")


def scrolls(page):
    """Whether the page itself scrolls: (sideways, up and down)."""
    sizes = page.evaluate("""() => {
        const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
        return [scrollWidth > clientWidth, scrollHeight > clientHeight];
    }""")
    return tuple(sizes)


def small_targets(page, least=40):
    """The visible controls that are too small for a finger."""
    # Found and measured at one instant, since a redraw may take a control away.
    return page.evaluate(
        """(least) => [...document.querySelectorAll("button, input, summary")]
            .filter((control) => control.checkVisibility({ visibilityProperty: true }))
            .filter((control) => control.offsetWidth && control.offsetHeight)
            .map((control) => control.matches("label > .visually-hidden")
                ? control.parentElement : control)
            .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < least)
            .map((control) => control.outerHTML)""",
        least,
    )
