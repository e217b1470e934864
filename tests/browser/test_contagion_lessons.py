"""The lessons of Pandemic and Iberia, as each role reads them."""

import pytest
from playwright.sync_api import expect

from app.games.registry import GAMES
from tests.browser.guides import begin
from tests.games.contract.table import wire
from tests.games.pandemic.positions import REDS
from tests.support.server import Server

# Every lesson's words for a role and a hand, and the height of the coach who says them.
READ = """async ([game, box, role, hand]) => {
    const files = new URL("../", document.querySelector("script[type=module]").src);
    const { GUIDE } = await import(`${files}games/${game}/lessons.js`);
    const { _ } = await import(`${files}shell/i18n.js`);
    const [longest] = box.cities.toSorted((a, b) => _(b.name).length - _(a.name).length);
    const now = { box, seat: 0, view: { players: [{ role, hand }] } };
    const said = (words = "") => (words.call ? words(now, { to: longest.id }) : words);
    const coach = document.querySelector(".coach");
    return GUIDE.lessons.map(({ id, text, task }) => {
        const bold = Object.assign(document.createElement("strong"), { textContent: said(task) });
        coach.querySelector("p").replaceChildren(said(text), " ", bold);
        return [id, coach.querySelector("p").textContent, coach.offsetHeight];
    });
}"""


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


def guided(server, open_page, game, language):
    page = open_page(language=language)
    page.set_viewport_size({"width": 360, "height": 600})
    begin(page, server, game)
    expect(page.locator(".coach")).to_be_visible()
    box = wire(GAMES[game].components)
    return lambda role, hand: page.evaluate(READ, [game, box, role, hand])


@pytest.mark.parametrize("game", ["pandemic", "iberia"])
def test_every_lesson_fits_the_coach_on_a_small_phone_in_french(server, open_page, game):
    read, box = guided(server, open_page, game, "fr"), GAMES[game].components
    hand = [city.id for city in box.cities if city.colour == "yellow"][:3]

    lessons = [lesson for role in box.roles for lesson in read(role.id, hand)]

    least = min(height for _, _, height in lessons)
    assert {text for _, text, height in lessons if height > least} == set()


def test_pandemics_lessons_follow_the_role_and_the_hand(server, open_page):
    read = guided(server, open_page, "pandemic", "en")

    def lesson(wanted, role):
        return next(text for id_, text, _ in read(role, ["lima", *REDS[:3]]) if id_ == wanted)

    assert "bring four cards" in lesson("cure", "scientist")
    assert "bring five cards" in lesson("cure", "medic")
    assert "Save red: you hold 3." in lesson("cure", "medic")
    assert "five" not in lesson("share", "scientist")
    assert "all those of a colour" in lesson("treat", "medic")
    assert "with no card" in lesson("build", "operations_expert")
    assert "Medic. Treats every cube" in lesson("role", "medic")
    assert "Tap Ho Chi Minh City," in lesson("walk", "medic")


def test_iberias_lessons_follow_the_role(server, open_page):
    read = guided(server, open_page, "iberia", "en")

    for role, wanted, words in (
        ("sailor", "ship", "with no card"),
        ("nurse", "ship", "by spending a card"),
        ("railwayman", "rail", "two rails"),
        ("royal_academy_scientist", "purify", "any City card"),
        ("agronomist", "purify", "one with no card"),
        ("rural_doctor", "treat", "remove another"),
    ):
        assert words in next(text for id_, text, _ in read(role, []) if id_ == wanted)
