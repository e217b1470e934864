"""The text view, and the keys that get one about a table."""

import pytest
from playwright.sync_api import expect

from tests.browser import site
from tests.browser.keyboard import BOARD, HAND, QUESTION, TEXT_VIEW, Keyboard
from tests.browser.tables import Stage
from tests.games.iberia import positions as iberia
from tests.games.lab.positions import A, B, facing
from tests.games.pandemic.positions import player, position
from tests.games.puerto_rico.positions import Position
from tests.support.clients import Visitor
from tests.support.server import Server

THREE = ("Ada", "Ben", "Cleo")


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


def under(ada, title):
    """The lines under one of the text view's headings."""
    heading = ada.dialog.get_by_role("heading", name=title, exact=True)
    return heading.locator("+ ul").get_by_role("listitem")


def test_a_search_for_a_city_stays_current_and_closed_hands_stay_closed(server, open_page):
    team = player("medic", hand=["lima"]), player(hand=["essen"])
    game = position(*team, cubes={"sao-paulo": 3}, open_hands=False)
    stage = Stage(server, "pandemic")
    link, tokens = stage.room(game.state, THREE[:2])
    ada = Keyboard(stage.seat(open_page(), link, tokens["Ada"]).page)

    ada.press(HAND, TEXT_VIEW)
    expect(under(ada, "Ada")).to_contain_text(["Medic", "Pawn in Atlanta.", "Lima, yellow"])
    expect(under(ada, "Ben")).to_have_text(["No role yet", "Pawn in Atlanta.", "1 card"])
    ada.page.keyboard.type("sao p")
    expect(ada.dialog.get_by_role("heading", level=4).first).to_have_text("São Paulo")
    links = "Linked to Bogotá, Buenos Aires, Lagos and Madrid."
    chance = "Chance that São Paulo is drawn this turn: 4%."
    cubes = "São Paulo (yellow): 3 yellow cubes."
    expect(under(ada, "São Paulo")).to_have_text([cubes, links, chance])
    expect(under(ada, "Ada")).to_have_count(0)

    game.state.players[1].city = "sao-paulo"
    stage.change(ada.page, game.state)
    expect(under(ada, "São Paulo").first).to_contain_text("3 yellow cubes and Ben.")
    ben = Visitor(server, Authorization=f"Bearer {tokens['Ben']}")
    ben.do(link.rpartition("/")[2], "chat", text="Got there")
    expect(ada.dialog.locator("[aria-live]").last).to_contain_text("Got there")
    ada.page.keyboard.type("x")
    expect(ada.dialog.get_by_role("status").first).to_have_text("Nothing found.")
    ada.press("Escape", "Escape")
    expect(ada.find("^Lima, yellow")).to_be_focused()


def test_a_rail_is_laid_from_its_city_and_then_read_out(server, open_page):
    game = iberia.position(iberia.player(hand=["new_rails"]), tokens={"r13": 2})
    ada = Keyboard(Stage(server, "iberia").sit(open_page, game).page)

    ada.use("^New Rails", start=HAND)
    ada.answer("^Play New Rails")
    assert ada.asked().startswith("New Rails")
    ada.use("^Vigo ", "v", BOARD)
    ada.answer("Porto")
    ada.asked()
    ada.press("Home")
    expect(ada.find("^Madrid ")).to_be_focused()

    ada.press(TEXT_VIEW)
    expect(under(ada, "Vigo").first).to_have_text("Vigo (blue): a port and a rail to Porto.")
    expect(under(ada, "Regions")).to_contain_text(["2 purification tokens"])


def test_a_fight_is_read_out_but_never_from_behind_the_curtain(server, open_page):
    game = facing("food_poisoning", {A: ["b_cell"], B: ["mutation"]}, seats=3)
    ada = Keyboard(Stage(server, "lab").sit(open_page, game, ("Ada", "Ada", "Cleo")).page)
    lift = ada.find("show my hand")
    expect(lift).to_be_visible()

    ada.press(TEXT_VIEW)
    ada.page.locator(".bar").get_by_role("button", name="Text view").click()
    expect(ada.dialog).to_have_count(0)
    lift.click()
    expect(ada.page.locator(".prompt-text")).to_be_focused()
    ada.press(TEXT_VIEW)

    expect(under(ada, "The bench")).to_contain_text(["Ada 1 is fighting", "Strength 0, against"])
    expect(under(ada, "Ada 1")).to_contain_text(["Cure points: 0 of 10", "In hand: B"])
    expect(under(ada, "Ada 2")).to_contain_text(["2 treatments in hand"])
    expect(ada.dialog).not_to_contain_text("Mutation")


def test_skip_links_come_first_and_focus_outlives_its_button(server, open_page):
    game = Position().give(1, "office", doubloons=7, sugar=2).pick("builder")
    ada = Keyboard(Stage(server, "puerto_rico").sit(open_page, game, THREE).page)

    ada.press("Tab")
    expect(ada.find("Skip to the question")).to_be_focused()
    expect(ada.find("Skip to the question")).to_be_in_viewport(ratio=1)
    ada.use("^Pass$", "Tab", QUESTION)
    site.at_table(ada.page)
    expect(ada.page.locator(":focus-visible")).to_have_text("Ben is choosing a building.")

    ada.press(TEXT_VIEW)
    owned = ["7 doubloons", "face down", "Barrels: 2 sugar", "Office. Colonists: 1 of 1."]
    expect(under(ada, "Ben")).to_contain_text(owned)
    expect(under(ada, "Ada")).to_contain_text(["of which 0 in chips"])
