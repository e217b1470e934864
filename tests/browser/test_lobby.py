import httpx
import pytest
from playwright.sync_api import expect

from tests.browser import site
from tests.support.server import Server

MARKUP = "<img src=x onerror=alert(1)>{name}"


@pytest.fixture(scope="module")
def server():
    """Pages do not care what stores the rooms, so one backend will do."""
    with Server() as running:
        yield running


@pytest.fixture(scope="module")
def game(server):
    return httpx.get(f"{server.url}/api/games", trust_env=False).json()[0]


@pytest.fixture
def host(open_page, server):
    page = open_page()
    site.create_room(page, server.url, "Anne")
    return page


def test_a_friend_on_a_phone_joins_by_the_link_and_the_game_starts(
    open_page, server, on_home_network
):
    anne, bruno = open_page(), open_page(phone=True, language="fr")
    complaints = []
    for page in (anne, bruno):
        page.on("console", lambda line: line.type == "error" and complaints.append(line.text))
    link = site.create_room(anne, server.url, "Anne")
    expect(anne.get_by_role("button", name="Start the game")).to_be_disabled()

    site.join(bruno, on_home_network(link), "Bruno")

    expect(site.seated(anne)).to_have_text(["Anne", "Bruno"])
    expect(anne.get_by_role("img", name="Online")).to_have_count(2)
    expect(bruno.locator("#launch")).to_have_text("On attend qu’Anne lance la partie.")
    site.start(anne, bruno)
    site.say(anne, "Good luck!")
    expect(bruno.locator(".bubbles")).to_contain_text("Good luck!")
    assert site.scrolls(anne) == site.scrolls(bruno) == (False, False)
    assert complaints == []


def test_pit_13_opening_the_link_takes_no_seat_and_previews_nothing_private(host, open_page, game):
    preview = httpx.get(host.url, trust_env=False)
    visitor = open_page()
    visitor.goto(host.url)

    expect(visitor.get_by_role("button", name="Take a seat")).to_be_visible()
    expect(host.get_by_text("1 watching")).to_be_visible()
    expect(site.seated(host)).to_have_text(["Anne"])
    assert f'<meta property="og:title" content="Come and play {game["title"]}">' in preview.text
    assert "Anne" not in preview.text
    assert visitor.context.cookies() == []


def test_the_host_sets_options_that_a_guest_can_only_read(host, open_page, game):
    guest = open_page()
    site.join(guest, host.url, "Bruno")
    choice = next(option for option in game["options"] if option["kind"] == "choice")
    value = next(c["value"] for c in choice["choices"] if c["value"] != choice["default"])

    site.set_option(host, choice["key"], value)

    expect(site.option(guest, choice["key"], value)).to_be_checked()
    expect(site.option(guest, choice["key"], value)).to_be_disabled()
    expect(site.option(host, choice["key"], value)).to_be_focused()


def test_seats_are_filled_reordered_and_freed(host):
    site.add_bot(host)
    site.add_bot(host)
    site.take_another_seat(host)
    expect(site.seated(host)).to_have_text(["Anne 1", "Basic bot 2", "Basic bot 3", "Anne 4"])

    host.get_by_role("button", name="Move Anne 1 down").click()
    expect(site.seated(host)).to_have_text(["Basic bot 1", "Anne 2", "Basic bot 3", "Anne 4"])
    expect(host.get_by_role("button", name="Move Anne 2 down")).to_be_focused()
    host.get_by_role("button", name="Free the seat of Basic bot 3").click()
    host.get_by_role("button", name="Leave this seat").last.click()

    expect(site.seated(host)).to_have_text(["Basic bot", "Anne"])


def test_a_refused_setting_says_why_and_goes_back(host, game):
    for _ in range(game["seats"]["min"]):
        site.add_bot(host)

    host.locator(f'input[name="seats"][value="{game["seats"]["min"]}"]').click()

    expect(host.locator(".notice")).to_contain_text("Free one first")
    expect(host.locator(f'input[name="seats"][value="{game["seats"]["max"]}"]')).to_be_checked()


def test_at_a_full_table_one_watches_and_is_asked_for_a_name_only_to_chat(host, open_page, game):
    site.set_seat_count(host, game["seats"]["min"])
    for _ in range(game["seats"]["min"] - 1):
        site.add_bot(host)
    late = open_page()
    late.goto(host.url)
    expect(late.locator("#launch")).to_have_text("The table is full. You can stay and watch.")
    expect(late.get_by_label("Your name")).to_be_hidden()

    site.say(late, "Good luck!")
    late.get_by_role("dialog").get_by_label("Your name").fill("Chloé")
    late.keyboard.press("Enter")

    expect(host.locator(".chat-line")).to_have_text(["Chloé Good luck!"])
    site.start(host, late)
    expect(late.get_by_text("Spectator", exact=True)).to_be_visible()


def test_names_and_chat_stay_text_and_only_rooms_of_this_site_are_links(host, open_page):
    guest = open_page()
    site.join(guest, host.url, MARKUP)
    elsewhere = host.url.replace("127.0.0.1", "elsewhere.test")

    site.say(guest, f"{MARKUP} {elsewhere} {host.url}")

    expect(site.seated(host)).to_have_text(["Anne", MARKUP])
    expect(site.chat_lines(host)).to_have_text([f"{MARKUP} {elsewhere} {host.url}"])
    expect(host.locator(".chat a")).to_have_text([host.url])
    guest.reload()
    expect(guest.locator(".chat-aside").last).to_have_text(f"{MARKUP} sat down.")
    for page in (host, guest):
        expect(page.locator('img[src="x"]')).to_have_count(0)


def test_half_typed_text_survives_an_update(host, open_page):
    site.chat_field(host).fill("Shall we")

    site.join(open_page(), host.url, "Bruno")

    expect(site.seated(host)).to_have_count(2)
    expect(site.chat_field(host)).to_have_value("Shall we")
    expect(site.chat_field(host)).to_be_focused()


def test_two_tabs_opened_before_giving_a_name_are_one_guest(host, open_page):
    first = open_page()
    second = first.context.new_page()
    second.goto(host.url)
    site.join(first, host.url, "Bruno")

    second.get_by_label("Your name").fill("Bruno")
    second.keyboard.press("Enter")

    expect(site.own_seats(second)).to_have_count(1)
    expect(site.seated(host)).to_have_text(["Anne", "Bruno"])


def test_the_link_is_copied_on_plain_http(open_page, server, on_home_network):
    page = open_page()
    link = site.create_room(page, on_home_network(server.url), "Anne")
    assert page.evaluate("navigator.clipboard") is None

    page.get_by_role("button", name="Copy link").click()

    site.chat_field(page).press("ControlOrMeta+v")
    expect(site.chat_field(page)).to_have_value(link)


def test_the_chosen_language_outlasts_the_page(open_page, server):
    page = open_page()
    page.goto(server.url)

    page.get_by_label("Language: EN").click()
    page.get_by_role("button", name="Français").click()

    expect(page.get_by_role("button", name="Ouvrir une table").first).to_be_visible()
    assert page.goto(f"{server.url}/r/nowhere").status == 404
    expect(page.get_by_role("link", name="Retour aux jeux")).to_be_visible()


def test_a_phone_never_scrolls_sideways_and_every_control_fits_a_finger(open_page, server):
    page = open_page(phone=True, language="fr")
    page.goto(server.url)
    assert (site.scrolls(page)[0], site.small_targets(page)) == (False, [])

    site.create_room(page, server.url, "W" * 40)
    site.add_bot(page)

    assert (site.scrolls(page)[0], site.small_targets(page)) == (False, [])
