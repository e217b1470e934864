"""Each table on a phone: what it weighs, and how it fits upright and sideways."""

import pytest
from playwright.sync_api import expect

from app.games.registry import GAMES, IDS
from tests.browser import site
from tests.browser.onlooking import NAMES, as_guest
from tests.support.clients import Visitor, untimed
from tests.support.meter import Meter
from tests.support.server import Server

NEEDS_SCENERY = True
NEEDS_WORKER = True
MOST_BYTES = 250_000
MOST_REQUESTS = 25
NO_NOTCH = {"left": 0, "right": 0, "bottom": 0}
NOTCH_SIDEWAYS = {"left": 47, "right": 47, "bottom": 21}
SHAPES = (
    (390, 844, NO_NOTCH | {"bottom": 34}),
    (360, 740, NO_NOTCH),
    (844, 390, NOTCH_SIDEWAYS),
    (932, 430, NOTCH_SIDEWAYS),
)
ALWAYS_IN_REACH = ".bar :is(a, button, summary), .prompt, .prompt button, .tray, .lab-hand"
OUT_OF_REACH = """(parts, safe) => parts.filter((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const room = [left - safe.left, top, innerWidth - safe.right - right];
    room.push(innerHeight - safe.bottom - bottom);
    return part.checkVisibility() && Math.min(...room) < -1;
}).map((part) => part.outerHTML.slice(0, 200))"""


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


def full_table(server, game):
    """Ada holds the first two seats, which gives her the fullest bar."""
    ada = Visitor(server, "Ada")
    seats = GAMES[game].seats[-1]
    room = ada.create(game=game, seats=seats, options=untimed(game) | {"hints": True})
    ada.do(room, "sit", seat=1)
    for name in NAMES[2:seats]:
        Visitor(server, name).do(room, "sit")
    ada.do(room, "start")
    return room, ada


@pytest.mark.parametrize("game", IDS)
def test_a_first_load_is_light_and_a_second_fetches_no_asset(server, open_page, game):
    room, ada = full_table(server, game)
    page = as_guest(open_page(phone=True, language="fr"), ada)

    with Meter(server) as meter:
        page.goto(f"{meter.url}/r/{room}")
        site.at_table(page)
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        weight, first = meter.received, list(meter.asked)
        page.goto(f"{meter.url}/r/{room}")
        site.at_table(page)
        second = meter.asked[len(first) :]

    again = meter.received - weight
    print(f"{game}: {weight / 1000:.0f} kB in {len(first)} requests, then {again / 1000:.0f} kB")
    assert any(path.endswith(f"/games/{game}/index.js") for path in first)
    assert weight < MOST_BYTES
    assert len(first) <= MOST_REQUESTS, first
    assert f"/r/{room}" in second
    # A browser fetches the icons when it sees fit, so one may come late, but none comes twice.
    assets = [path for path in second if path.startswith(("/static/", "/i18n/"))]
    assert [path for path in assets if path in first or "/images/" not in path] == []


@pytest.mark.parametrize("game", IDS)
def test_a_full_table_fits_upright_and_sideways_clear_of_the_notch(server, open_page, game):
    room, ada = full_table(server, game)
    page = as_guest(open_page(phone=True, language="fr"), ada)
    page.goto(f"{server.url}/r/{room}")
    site.at_table(page)
    if page.locator(".curtain").is_visible():
        page.locator(".curtain .primary").tap()
    devtools = page.context.new_cdp_session(page)

    for width, height, safe in SHAPES:
        page.set_viewport_size({"width": width, "height": height})
        devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": safe})
        expect(page.locator("body")).to_have_css("padding-bottom", f"{safe['bottom']}px")

        assert site.scrolls(page) == (False, False), width
        assert page.locator(ALWAYS_IN_REACH).evaluate_all(OUT_OF_REACH, safe) == [], width
        assert site.small_targets(page) == [], width


def test_a_phone_changes_language_from_the_table_menu(server, open_page):
    room, _ = full_table(server, IDS[0])
    page = open_page(phone=True)
    page.goto(f"{server.url}/r/{room}")

    for name in ("Table", "Language", "Français"):
        page.get_by_role("button", name=name, exact=True).tap()

    expect(page.locator("html")).to_have_attribute("lang", "fr")
