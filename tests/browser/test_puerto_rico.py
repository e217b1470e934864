"""Two friends and a bot play Puerto Rico from the home page to the score sheet, by clicks alone."""

from playwright.sync_api import expect

from tests.browser import site
from tests.browser.tables import Seat

MOST_LOOKS = 5000
# Roles that bring the end nearer, best first. A mayor in every round empties the supply.
HURRIED = ("mayor", "builder", "captain", "craftsman")
# The middle of what to tap next: a dialog's first choice, else the prompt's main button, else
# something highlighted. None until the page is asked something, and "over" at the ending.
NEXT_TAP = """(roles) => {
    if (document.querySelector(".dialog.ending")) return "over";
    if (document.querySelector("body[data-moving]")) return null;
    const wanted = [
        "dialog[open] .action",
        ".prompt-actions .primary",
        ...roles.map((role) => `.open[data-thing="role:${role}"]`),
        ".pr-tier:nth-child(2) .open",
        ".shown .pr-thing.open",
        ".pr-thing.open",
    ];
    const target = wanted.map((selector) => document.querySelector(selector)).find(Boolean);
    if (!target) return null;
    // Whatever is asked must have come into view by itself.
    const { x, y, width, height } = target.getBoundingClientRect();
    const middle = [x + width / 2, y + height / 2];
    if (target.contains(document.elementFromPoint(...middle))) return middle;
    throw new Error(`Out of sight: ${target.outerHTML}`);
}"""


def test_two_friends_finish_a_game(deployed_server, open_page, on_home_network):
    laptop, phone = open_page(), open_page(phone=True, language="fr")
    link = site.create_room(laptop, deployed_server.url, "Ada", "puerto_rico")
    site.set_seat_count(laptop, 3)
    site.join(phone, on_home_network(link), "Éloi")
    site.add_bot(laptop)
    site.start(laptop, phone)

    playing = {laptop: laptop.mouse.click, phone: phone.touchscreen.tap}
    for _ in range(MOST_LOOKS):
        spots = {page: page.evaluate(NEXT_TAP, HURRIED) for page in playing}
        if not any(spots.values()):
            laptop.wait_for_timeout(site.LOOK_AGAIN_MS)
        for page, spot in spots.items():
            if spot == "over":
                del playing[page]
            elif spot:
                playing[page](*spot)
        if not playing:
            break

    ada, eloi = Seat(laptop), Seat(phone)
    expect(ada.dialog).to_contain_text("Buildings")
    expect(eloi.dialog).to_contain_text("Bâtiments")
    expect(ada.prompt).to_have_text("The game is over.")
    expect(ada.log).to_contain_text("Éloi builds")
    assert site.scrolls(laptop) == site.scrolls(phone) == (False, False)
