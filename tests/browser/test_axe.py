"""axe-core finds no WCAG 2.2 AA violation on any page, prompt or dialog, light or dark."""

from functools import cache

import pytest
from playwright.sync_api import expect

from app.admin.guard import SESSION_COOKIE
from app.games.registry import IDS
from tests.archive.review.kit import thrown_away
from tests.browser import axe, prompts, site
from tests.browser.endings import play_last_move
from tests.browser.onlooking import agree_to_end, as_guest, under_way
from tests.browser.tables import Stage
from tests.support.clients import Visitor, seated
from tests.support.owner import PASSWORD, Owner
from tests.support.server import Server

NEEDS_SCENERY = True
MAP_DIALOGS = [".player", '[data-thing="pile:infection"]', ".aid"]
# The prompt during which each game's dialogs are opened, and what opens them.
DIALOGS = {
    "pandemic": ("actions", [*MAP_DIALOGS, ".prompt-actions .action >> nth=-1"]),
    "iberia": ("actions", [*MAP_DIALOGS, '[data-thing="supply:hospitals"]']),
    "lab": ("help", [".lab-dish", ".lab-player", ".lab-tools button", ".lab-tools .round"]),
    "puerto_rico": ("build", [".pr-building.open", ".pr-role", ".pr-endings", ".pr-rival"]),
}
positions = cache(prompts.positions)


@pytest.fixture(scope="module")
def server():
    with Server(TABLEE_ADMIN_PASSWORD=PASSWORD) as running:
        yield running


@pytest.fixture
def audit():
    return axe.Audit()


def named(page, name):
    return page.get_by_role("button", name=name, exact=True).last


def test_a_fault_is_caught_though_it_comes_later_or_shows_only_by_night(open_page):
    page = open_page()
    page.set_content('<html lang="en"><title>A page</title><p>Some words')
    assert axe.violations(page) == []

    page.evaluate("""document.body.insertAdjacentHTML("beforeend", `<button></button>
        <b style="color-scheme: light dark; color: #000; background: light-dark(#fff, #111)">7`)""")

    found = {fault.partition(" at ")[0] for fault in axe.violations(page)}
    assert found == {"dark: button-name", "dark: color-contrast"}


@pytest.mark.parametrize("game", IDS)
def test_every_prompt_and_dialog_and_the_ending(server, open_page, audit, game):
    asked = positions(game)
    stage = Stage(server, game)
    usual, openers = DIALOGS[game]
    link, tokens = stage.room(asked[usual], prompts.NAMES)
    page = stage.seat(open_page(), link, tokens["Ada"]).page

    audit(page, usual)
    if not axe.WHOLE:
        page.evaluate(site.HIDE_SCENERY)  # It has been judged, and never changes.
    for opener in openers:
        audit.dialog(page, page.locator(opener).first, opener)
    for kind, state in asked.items():
        stage.change(page, state)
        expect(page.locator(".prompt.mine")).to_be_visible()
        audit(page, kind)
    play_last_move(server, stage, page, tokens)
    audit(page, "ending")

    assert not audit.faults, "\n".join(audit.faults)


@pytest.mark.parametrize("game", IDS)
def test_each_table_on_a_phone_in_french(server, open_page, audit, game):
    stage = Stage(server, game)
    link, tokens = stage.room(positions(game)[DIALOGS[game][0]], prompts.NAMES)
    page = stage.seat(open_page(phone=True, language="fr"), link, tokens["Ada"]).page
    if game == "lab":
        page.locator(".lab-card").first.tap()
    if game == "puerto_rico":
        # It scrolls under its prompt, and axe takes a tile half way under for a small one.
        page.set_viewport_size({"width": 390, "height": 3000})

    audit(page, "table")

    assert not audit.faults, "\n".join(audit.faults)


def test_the_pages_before_a_game(server, open_page, audit):
    room, (ada, _) = seated(server, "Ada", "Ben", start=False, game="iberia")
    page = open_page()
    for path in ("/r/nowhere", "/offline"):
        page.goto(server.url + path)
        audit(page, path)
    page.goto(ada.post("/api/guests/me/links", {}).json()["url"])
    named(page, "Continue as Ada").wait_for()
    audit(page, "link")

    as_guest(page, ada).goto(server.url)
    page.locator(".my-game").wait_for()
    audit(page, "home with games")
    audit.dialog(page, named(page, "Play on another device"), "device link")
    audit.dialog(page, named(page, "Code or link"), "code or link")
    page.goto(f"{server.url}/r/{room}")
    site.set_seat_count(page, 3)
    audit(page, "host's lobby")
    audit.dialog(page, named(page, "Add a bot"), "bots")
    page.context.clear_cookies()
    page.reload()
    page.locator("#join").wait_for()
    audit(page, "newcomer's lobby")

    assert not audit.faults, "\n".join(audit.faults)


def test_what_surrounds_a_table(server, open_page, audit):
    ada = Visitor(server, "Ada")
    room = ada.create("lab", 3, options={"hints": True, "turn_seconds": 600})
    for seat in (1, 2):
        ada.do(room, "sit", seat=seat)
    ada.do(room, "start")
    page = as_guest(open_page(), ada)
    page.goto(f"{server.url}/r/{room}")
    site.at_table(page)
    audit(page, "curtain")
    page.locator('[data-do="alone"]').click()
    page.locator(".prompt.mine").wait_for()
    named(page, "Hint").click()
    named(page, "Play it").wait_for()
    site.say(page, "Good luck")
    site.chat_lines(page).wait_for()
    audit(page, "hint, clock and chat")
    audit.dialog(page, named(page, "Text view"), "text view")
    audit.dialog(page, named(page, "Table"), "menu")
    named(page, "Table").click()
    named(page, "Invite someone").click()
    audit(page, "invitation")
    page.keyboard.press("Escape")
    named(page, "Pause the game").click()
    page.locator(".game-root.paused").wait_for()
    audit(page, "paused")

    assert not audit.faults, "\n".join(audit.faults)


def test_the_shared_screen_and_the_replay(server, open_page, audit):
    page = open_page()
    page.goto(f"{server.url}/r/{Visitor(server, 'Ada').create()}/screen")
    page.locator("#seats bdi").first.wait_for()
    audit(page, "screen's lobby")
    room, guests = under_way(server)
    page.goto(f"{server.url}/r/{room}/screen")
    site.at_table(page)
    audit(page, "screen's table")
    agree_to_end(room, guests)
    page.get_by_role("heading", name="Ended by agreement").wait_for()
    audit(page, "screen's ending")
    page.goto(f"{server.url}/r/{thrown_away(server)[0]}/replay")
    page.locator(".chance-line").wait_for(state="attached", timeout=60_000)
    audit(page, "replay")
    page.get_by_role("button", name="Review").click()
    audit(page, "turning points")
    page.get_by_role("dialog").get_by_role("button", name="It gave up").click()
    audit(page, "a turning point")

    assert not audit.faults, "\n".join(audit.faults)


def test_the_rules_and_the_coach(server, open_page, audit):
    page = open_page()
    for game in IDS:
        page.goto(f"{server.url}/rules/{game}")
        expect(page.locator("[data-piece]:empty")).to_have_count(0)
        audit(page, f"rules of {game}")
    page.goto(server.url)
    page.locator('[data-guide="lab"]').click()
    page.locator(".coach-onward").wait_for()
    page.locator(".bar-rules").click()
    page.get_by_role("link", name="Our rulings").wait_for()
    audit(page, "coach and rules beside a table")

    assert not audit.faults, "\n".join(audit.faults)


def test_the_dashboard(server, open_page, audit):
    room, _ = under_way(server, moves=2)
    page = open_page()
    page.goto(f"{server.url}/admin")
    audit(page, "sign-in")
    session = {"name": SESSION_COOKIE, "value": Owner(server).session, "url": server.url}
    page.context.add_cookies([session])
    for path in ("overview", "rooms", "guests", "site", "faults", "audit", f"rooms/{room}"):
        assert page.goto(f"{server.url}/admin/{path}").url.endswith(path)
        audit(page, path)
    named(page, "Delete the table").click()
    page.get_by_role("dialog").wait_for()
    audit(page, "confirmation")

    assert not audit.faults, "\n".join(audit.faults)
