"""The turning points and endings of Pandemic and Iberia: shown, heard, and truthfully told."""

import pytest
from playwright.sync_api import expect

from app.games.contagion.components import EPIDEMIC, Colour
from app.games.contagion.moves import ChooseCity
from tests.browser.contagion import Stage
from tests.games.iberia import positions as iberia
from tests.games.pandemic import positions as pandemic
from tests.games.pandemic.positions import REDS, player, position
from tests.support.server import Server

# Each moment that appears, with the number of tones that start with it.
WATCH = """() => {
    window.moments = [];
    window.tones = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { tones += 1; start.call(this, when); };
    const append = Element.prototype.append;
    Element.prototype.append = function (...nodes) {
        append.apply(this, nodes);
        if (!nodes[0]?.matches?.(".moment")) return;
        const before = tones, title = nodes[0].querySelector("svg + p strong").textContent;
        queueMicrotask(() => moments.push([title, tones - before]));
    };
}"""


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


@pytest.fixture
def watch(server, open_page):
    def sit(sitting, game="pandemic", **device):
        ada = Stage(server, game).sit(open_page, sitting, **device)
        ada.page.evaluate(WATCH)
        return ada

    return sit


def end_turn(ada):
    ada.press("End actions")
    ada.choose("Give up")


def moments(ada, last):
    """The tones of each, by its title."""
    expect(ada.page.locator(".moment")).to_contain_text(last)
    return dict(ada.page.evaluate("moments"))


@pytest.mark.parametrize("still", [False, True])
def test_an_epidemic_and_each_link_of_its_chain_have_their_moment(watch, still):
    game = pandemic.epidemic_in("algiers", cubes={"algiers": 3, "cairo": 3})
    ada = watch(game, reduced_motion=still)

    end_turn(ada)

    heard = moments(ada, "Cairo: outbreak 2 of 8")
    assert list(heard) == ["Epidemic!", "Outbreak", "Chain reaction ×2"]
    assert heard["Epidemic!"] > 0
    assert 0 < heard["Outbreak"] < heard["Chain reaction ×2"]


def test_a_muted_moment_is_still_shown(watch):
    ada = watch(iberia.position(draws=[EPIDEMIC]), "iberia")
    ada.page.evaluate("localStorage.setItem('tablee_alert_sound', 'off')")

    end_turn(ada)

    assert moments(ada, "Epidemic!") == {"Epidemic!": 0}


def test_a_cure_is_followed_by_its_eradication(watch):
    ada = watch(position(player(hand=REDS[:5])))

    ada.press("Cure the red disease")
    ada.press("Discover the cure")

    heard = moments(ada, "The team has eradicated the red disease.")
    assert list(heard) == ["Cure discovered!", "Eradicated"]
    assert all(heard.values())


def test_a_hospital_logs_its_card_and_research_has_its_moment(watch):
    ada = watch(iberia.position(iberia.player(at="soria", hand=iberia.REDS[1:])), "iberia")

    ada.press("hospital")
    if ada.dialog.count():
        ada.tap(ada.dialog.locator(".action"))
    expect(ada.log).to_contain_text("Ada builds the red hospital in Soria, spending Soria.")
    ada.press("Research")
    ada.tap(ada.page.locator(".prompt .primary"))

    assert moments(ada, "The team has researched typhus.")["Research complete!"] > 0


def test_a_station_logs_its_card(watch):
    ada = watch(position(player(at="paris", hand=["paris"])))

    ada.press("Build")
    if ada.dialog.count():
        ada.tap(ada.dialog.locator(".action"))

    expect(ada.log).to_contain_text("Ada builds a research station in Paris, spending Paris.")


def test_the_outbreak_that_a_fleeing_patient_causes_is_not_called_a_chain(watch):
    game = iberia.influx({"cuenca": 3, "teruel": 1}, outbreaks=2)
    ada = watch(game.play(*[ChooseCity("teruel")] * 3), "iberia")

    ada.press("Teruel")

    expect(ada.log).to_contain_text("Outbreak number 3, in Teruel!")
    expect(ada.log).not_to_contain_text("Chain reaction")


@pytest.mark.parametrize(
    ("reason", "fields"),
    [
        ("outbreaks", {"cubes": {"lima": 3}, "infections": ["lima"], "outbreaks": 7}),
        ("cubes", {"supply": dict.fromkeys(Colour, 0)}),
        ("cards", {"cards_left": 1}),
    ],
)
def test_each_defeat_has_its_picture_and_its_sound(watch, reason, fields):
    ada = watch(position(**fields))

    end_turn(ada)

    expect(ada.dialog.locator(f'[data-scene="{reason}"]')).to_be_visible()
    assert ada.page.evaluate("tones - moments.reduce((sum, [, count]) => sum + count, 0)") > 0
