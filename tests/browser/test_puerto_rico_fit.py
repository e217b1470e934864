"""Puerto Rico at its most crowded: five players late in a game, in French, under a banner."""

import pytest
from playwright.sync_api import expect

from tests.browser import site
from tests.browser.tables import Stage
from tests.browser.windows.sight import look, open_window
from tests.games.puerto_rico.positions import Position
from tests.support.server import Server

NAMES = ("Marie-Alexandrine", "Maximilien", "Cléo", "Bérénice", "Wolfgang")
ISLAND = ("corn", "corn", "indigo", "sugar", "tobacco", "coffee", "quarry", "quarry")
CITIES = (
    "small_indigo_plant sugar_mill tobacco_storage coffee_roaster hacienda factory wharf harbor",
    "small_sugar_mill indigo_plant construction_hut large_warehouse office hospice fortress",
    "indigo_plant sugar_mill small_market university guild_hall residence large_market",
    "small_indigo_plant small_sugar_mill small_market hacienda small_warehouse city_hall",
    "tobacco_storage coffee_roaster construction_hut hospice office factory harbor wharf",
)
# The pieces that are not wholly in the window, or have something over them, and the parts that
# could scroll.
UNSEEN = """(selector) => [...document.querySelectorAll(selector)].filter((piece) => {
    const { left, top, right, bottom, width, height } = piece.getBoundingClientRect();
    const rims = [[left + width / 2, top + 2], [left + width / 2, bottom - 2],
        [left + 2, top + height / 2], [right - 2, top + height / 2]];
    return !rims.every((spot) => piece.contains(document.elementFromPoint(...spot)));
}).map((piece) => piece.dataset.thing ?? piece.className)"""
SCROLLING = """() => [...document.querySelectorAll(".pr, .pr-page")]
    .filter((part) => part.scrollHeight > part.clientHeight + 1).map((part) => part.className)"""


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


def crowded():
    game = Position(5, optional_bonuses=True).cargo(corn=(6, 4), sugar=(7, 2))
    for seat, city in enumerate(CITIES):
        goods = dict.fromkeys(("corn", "indigo", "sugar", "tobacco", "coffee"), 1)
        game.give(seat, *ISLAND, *city.split(), empty=["sugar", "corn"], doubloons=12, **goods)
    game.give(0, "small_warehouse", "small_market", empty=["construction_hut"])
    game.card("trader").doubloons = 2
    return game


def sit(server, open_page, window, game):
    """The hint's strip takes the same room as the coach, who has only three seats."""
    stage = Stage(server, "puerto_rico")
    link, tokens = stage.room(game.state, NAMES, hints=True)
    page = stage.seat(open_window(open_page, window), link, tokens[NAMES[0]]).page
    page.locator(".bar-hint").click()
    expect(page.locator(".hint-strip p")).to_be_visible()
    return page


def test_a_laptop_shows_the_whole_game_without_scrolling(server, open_page):
    page = sit(server, open_page, "1366x650", crowded().pick("builder"))
    expect(page.locator(".pr-rival")).to_have_count(4)

    for width, height in ((1366, 650), (1280, 600), (1920, 970)):
        page.set_viewport_size({"width": width, "height": height})
        assert look(page, "puerto_rico crowded")[0] == []
        assert page.evaluate(UNSEEN, ".pr-thing, .talk") == [], width
        assert page.evaluate(SCROLLING) == [], width


def test_the_open_rules_leave_the_players_and_the_answers_in_view(server, open_page):
    page = sit(server, open_page, "1200x650", crowded().pick("builder"))

    page.locator('[data-thing="tool:rules"]').click()

    expect(page.locator(".pr-tabs")).to_be_visible()
    assert look(page, "puerto_rico rules")[0] == []
    assert page.evaluate(UNSEEN, ".pr-rival, .pr-barrel, .pr-market .pr-thing") == []


@pytest.mark.parametrize("window", ["390x664", "844x340"])
def test_each_page_of_a_phone_is_a_tap_away_beside_what_i_hold(server, open_page, window):
    page = sit(server, open_page, window, crowded().pick("builder"))

    for tab in page.locator(".pr-tabs button").all():
        tab.tap()
        page.locator(".pr-page.shown .pr-thing").last.scroll_into_view_if_needed()
        assert page.evaluate(UNSEEN, ".prompt, .pr-barrel, .pr-purse") == []
        assert site.small_targets(page) == []
        expect(tab).to_have_attribute("aria-pressed", "true")
