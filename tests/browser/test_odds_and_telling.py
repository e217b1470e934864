"""Reading the odds, and telling the team one's cards."""

import pytest
from playwright.sync_api import expect

from tests.browser import site
from tests.browser.contagion import Stage
from tests.browser.tables import in_step
from tests.games.contagion.test_shown_odds import stacked
from tests.games.iberia import positions as iberia
from tests.games.pandemic.positions import player, position
from tests.support.server import Server

TELL = "Tell the team my cards"


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


def test_a_phone_reads_the_odds_lays_them_on_the_map_and_goes_to_a_city(server, open_page):
    game = stacked(infection_discards=["lima", "delhi", "seoul"], cubes={"tokyo": 3, "lima": 3})
    ada = Stage(server, "pandemic").sit(open_page, game, phone=True)
    labels = ada.page.locator(".odds-layer text")
    assert "tokyo" not in ada.cities_in_sight("")
    expect(labels).to_have_count(0)

    ada.tap(ada.page.locator(".glance"))

    expect(ada.dialog).to_contain_text("Chance of an Epidemic this turn: 20%.")
    expect(ada.dialog.locator(".odds li")).to_have_text(
        [
            "40%Tokyo",
            "10%Lima",
            "40%TokyoCairoParisMiami50% if no Epidemic comes",
            "<1%Each of the 41 cards beneath0% if no Epidemic comes",
            "10%Each of the 3 discards",
        ]
    )
    assert site.small_targets(ada.page) == []
    ada.tap(ada.dialog.get_by_role("switch", name="Show these odds on the map"))
    ada.tap(ada.dialog.get_by_role("button", name="Tokyo 3 red cubes").first)
    expect(ada.dialog).to_have_count(0)
    expect(ada.city("tokyo")).to_be_in_viewport()
    expect(labels).to_have_text(["40%", "40%", "40%", "40%", "10%"])


def test_an_open_sheet_follows_the_game_and_a_table_may_do_without_odds(server, open_page):
    stage = Stage(server, "iberia")
    game = iberia.position(player_piles=[0], epidemic_cards=1, cards_left=8)
    ada = stage.sit(open_page, game)
    ada.tap(ada.page.locator('.gauge[data-thing="pile:infection"]'))
    expect(ada.dialog).to_contain_text("Chance of an Epidemic this turn: 25%.")

    game.state.player_seen_from = 5
    stage.change(ada.page, game.state)
    expect(ada.dialog).to_contain_text("Only the player who arranged the Player deck knows")
    expect(ada.dialog).to_contain_text("if no Epidemic comes and no Event is played")

    game.state.shows_odds = False
    stage.change(ada.page, game.state)
    expect(ada.dialog).to_contain_text("The Infection deck holds 48 cards.")
    expect(ada.dialog.locator(".odds")).to_have_count(0)


def test_a_player_tells_out_of_turn_and_a_teammate_takes_a_card_by_name(server, open_page):
    game = position(player(), player(hand=["atlanta", "lima"]), open_hands=False)
    stage = Stage(server, "pandemic")
    ada, ben = stage.sit(open_page, game, watch=["Ben"])
    bens_hand = ada.page.locator('.player [data-thing="hand:1"]')
    expect(bens_hand).to_have_text("2 cards")

    ben.tap(ben.page.get_by_role("button", name=TELL))

    in_step(ada, ben)
    expect(ada.log).to_contain_text("Ben tells the team: “I hold Atlanta and Lima.”")
    expect(bens_hand).to_have_text("ToldAtlantaLima")
    expect(ben.page.get_by_role("button", name=TELL)).to_have_count(0)
    ada.press("Share")
    ada.choose("Take Atlanta from Ben")
    ben.tap(ben.page.locator(".prompt .primary"))
    expect(bens_hand).to_have_text("ToldLima")

    game.state.players[1].told = ["lima"]
    stage.change(ada.page, game.state)
    expect(bens_hand).to_have_text("ToldLimaand 1 more")
