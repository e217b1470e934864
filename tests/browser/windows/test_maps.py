"""The maps of Pandemic and Iberia: whole on a laptop, signposted on a phone, and cheap to drag."""

import pytest
from playwright.sync_api import expect

from app.games.contagion.components import Colour
from app.games.registry import GAMES
from tests.browser.contagion import Stage
from tests.browser.guides import begin
from tests.browser.windows.sight import AT_REST, open_window
from tests.games.iberia import positions as iberia
from tests.games.pandemic import positions as pandemic
from tests.support.server import Server

POSITIONS = {"pandemic": pandemic, "iberia": iberia}
# A name's height in pixels, or 0 if some of it is hidden, off the map or under a button.
NAME_SIZES = """(names) => names.map((name) => {
    const { left, top, right, bottom } = name.getBoundingClientRect();
    const style = getComputedStyle(name);
    const inSight = style.visibility === "visible" && [left + 1, right - 1].every((x) =>
        document.elementFromPoint(x, (top + bottom) / 2)?.closest(".map-view"));
    return [name.textContent, inSight ? parseFloat(style.fontSize) * name.getScreenCTM().a : 0];
})"""
# The pairs of cities whose parts touch, as if the pawns stood in every one.
OVERLAPS = """(cities) => {
    const box = (part) => part.getBoundingClientRect();
    const pawns = [...document.querySelectorAll(".stand")];
    const disc = (city) => box(city.querySelector(".disc"));
    const home = disc(cities.find((city) => city.dataset.spot === pawns[0].dataset.spot));
    const boxes = cities.flatMap((city) => {
        const dx = disc(city).x - home.x, dy = disc(city).y - home.y;
        return [
            ...[...city.querySelectorAll(".name, .port, .disc, .station, .heap")].map(box),
            ...pawns.map(box)
                .map(({ x, y, width, height }) => new DOMRect(x + dx, y + dy, width, height)),
        ].map((part) => [city.dataset.thing, part]);
    });
    const touch = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    return [...new Set(boxes.flatMap(([a, first]) =>
        boxes.filter(([b, second]) => a < b && touch(first, second)).map(([b]) => `${a} ${b}`)))];
}"""
WATCH_LAYERS = """(stage) => {
    window.changes = [];
    const observer = new MutationObserver((records) => changes.push(...records));
    for (const layer of stage.children) {
        observer.observe(layer, { attributes: true, childList: true, subtree: true });
    }
}"""


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


def sit(server, page, game, sitting):
    stage = Stage(server, game)
    names = ["Ada", "Ben", "Cleo", "Dan"][: len(sitting.state.players)]
    link, tokens = stage.room(sitting.state, names)
    ada = stage.seat(page, link, tokens["Ada"])
    page.evaluate(AT_REST)
    return ada


@pytest.mark.parametrize("game", POSITIONS)
def test_a_laptop_shows_every_city_legibly_beside_the_coach(server, open_page, game):
    page = open_window(open_page, "1366x650")
    begin(page, server, game)
    expect(page.locator(".coach")).to_be_visible()

    for width, height, smallest in [(1366, 650, 10), (1280, 600, 9.75), (1920, 970, 14)]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(AT_REST)
        assert len(Stage.seat_class(page).cities_in_sight("")) == 48
        sizes = page.locator(".city .name").evaluate_all(NAME_SIZES)
        assert [(name, size) for name, size in sizes if size < smallest] == []


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", POSITIONS)
def test_no_city_overlaps_another_however_full(server, open_page, game, language):
    positions, cities = POSITIONS[game], [city.id for city in GAMES[game].components.cities]

    def filled(cubes):
        stations = {"stations": cities} if game == "pandemic" else {}
        sitting = positions.position(*(positions.player() for _ in range(4)), **stations)
        sitting.state.cubes = dict.fromkeys(cities, cubes)
        return sitting

    page = open_page(language=language)
    sit(server, page, game, filled({Colour.BLUE: 3}))
    assert page.locator(".city").evaluate_all(OVERLAPS) == []

    Stage(server, game).change(page, filled({Colour.BLUE: 3, Colour.RED: 3}).state)
    assert page.locator(".city").evaluate_all(OVERLAPS) == []


def test_a_sign_at_the_edge_leads_to_each_three_cube_city_out_of_view(server, open_page):
    cubes = {"atlanta": 3, "tokyo": 3, "osaka": 3, "santiago": 3, "cairo": 2}
    page = open_window(open_page, "390x664")
    ada = sit(server, page, "pandemic", pandemic.position(cubes=cubes))
    signs = page.locator(".edge-sign")
    expect(signs).to_have_count(2)
    assert {"atlanta", "chicago", "miami", "washington"} <= set(ada.cities_in_sight(""))

    ada.tap(page.get_by_role("button", name="Osaka et Tokyo"))
    page.evaluate(AT_REST)

    assert {"osaka", "tokyo"} <= set(ada.cities_in_sight(""))
    expect(page.get_by_role("button", name="Osaka et Tokyo")).to_have_count(0)
    expect(signs.first).to_have_accessible_name("Trois cubes : Atlanta")


@pytest.mark.parametrize("game", POSITIONS)
def test_a_drag_slides_the_map_and_redraws_none_of_it(server, open_page, game):
    page = open_window(open_page, "1366x650")
    ada = sit(server, page, game, POSITIONS[game].position())
    page.locator(".zoom > .button").first.click()
    page.evaluate(AT_REST)
    page.locator(".map-stage").evaluate(WATCH_LAYERS)
    disc = ada.city("madrid").locator(".disc")
    before = disc.bounding_box()

    disc.hover()
    page.mouse.down()
    page.mouse.move(before["x"] + 90, before["y"], steps=4)
    expect(page.locator(".map")).to_have_attribute("data-gliding", "")
    page.mouse.up()
    page.evaluate(AT_REST)

    assert disc.bounding_box()["x"] > before["x"] + 60
    assert page.evaluate("changes.length") == 0
    expect(ada.prompt).to_contain_text("4 actions")
