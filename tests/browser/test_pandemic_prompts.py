"""The moments that one game of Pandemic may never reach, each from a position made for it."""

from functools import partial

import pytest
from playwright.sync_api import expect

from app.games.contagion.components import Colour
from tests.browser import site
from tests.browser.contagion import Stage
from tests.games.pandemic.positions import BLUES, REDS, SIX_STATIONS, player, position, start


@pytest.fixture
def sit(deployed_server, open_page):
    return partial(Stage(deployed_server, "pandemic").sit, open_page)


def test_travel_asks_before_spending_a_card_and_says_why_not(sit):
    ada = sit(position(player(hand=["paris", "miami"])))

    ada.tap_city("atlanta")
    expect(ada.notices).to_contain_text("already there")
    ada.tap_city("paris")
    expect(ada.dialog.locator(".action")).to_contain_text(["Direct flight", "4 actions, no card"])
    ada.page.keyboard.press("Escape")
    assert ada.hand() == ["paris", "miami"]

    ada.tap_city("miami")
    expect(ada.dialog).to_contain_text("Direct flight")
    ada.choose("Drive or ferry")
    ada.tap_city("tokyo")
    ada.choose("Charter flight")
    ada.expect_in("tokyo", "Ada")
    assert ada.hand() == ["paris"]

    ada.tap_city("chennai")
    expect(ada.dialog).to_contain_text("Chennai is 4 actions away.")
    ada.choose("Go as far as Hong Kong")
    ada.expect_in("hong-kong", "Ada")


def test_the_keyboard_travels_and_treats(sit):
    ada = sit(position(cubes={"washington": 2}))

    ada.city("atlanta").focus()
    ada.page.keyboard.press("ArrowRight")
    ada.page.keyboard.press("Enter")
    expect(ada.city("washington")).to_have_accessible_name(
        "Washington (blue): 2 blue cubes and Ada."
    )
    site.at_table(ada.page)
    expect(ada.city("washington")).to_be_focused()
    ada.page.keyboard.press("Enter")
    expect(ada.dialog).to_contain_text("Treat blue")
    ada.page.keyboard.press("Enter")
    ada.expect_in("washington", "1 blue cube")


def test_the_last_cure_keeps_the_chosen_card_and_wins(sit):
    others = [Colour.BLUE, Colour.YELLOW, Colour.BLACK]
    ada = sit(position(player(hand=REDS[:6]), cured=others), phone=True)
    assert site.small_targets(ada.page) == []

    ada.press("Cure the red disease")
    ada.tap_card("seoul")
    ada.tap_card("bangkok")
    ada.press("Discover the cure")

    expect(ada.dialog).to_contain_text("The team wins")
    assert ada.hand() == ["seoul"]


def test_sharing_waits_for_consent_then_for_a_discard(sit):
    ada, ben = sit(position(player(hand=["atlanta"]), player(hand=REDS)), watch=["Ben"])

    ada.press("Share")
    ada.choose("Give Atlanta to Ben")
    expect(ben.prompt).to_have_text("Ada offers you the Atlanta card.")
    ben.press("Agree")
    expect(ada.prompt).to_have_text("Ben must discard 1 card.")
    ben.tap_card("osaka")
    ben.choose("Discard Osaka")

    expect(ada.prompt).to_contain_text("3 actions left")
    assert set(ben.hand()) == {"atlanta", *REDS} - {"osaka"}


def test_a_closed_hand_is_asked_and_stays_hidden(sit):
    game = position(player(hand=["lima"]), player("researcher", hand=BLUES), open_hands=False)
    ada, ben, visitor = sit(game, watch=["Ben", "a visitor"])
    expect(visitor.page.locator(".tray .card-back")).to_have_count(1)
    expect(ada.page.locator(".team")).not_to_contain_text("Essen")

    ada.press("Share")
    ada.choose("Ask Ben for a card")
    ben.press("Give a card")
    ben.choose("Give Essen")

    expect(ada.cards).to_have_text(["Essen", "Lima"])


def test_the_dispatcher_needs_no_consent_from_their_own_other_seat(sit):
    ada = sit(position(player("dispatcher"), player(at="paris")), names=["Ada", "Ada"])

    for left, city in [(3, "milan"), (2, "istanbul")]:
        ada.tap_pawn(1)
        ada.tap_city(city)
        expect(ada.prompt).to_contain_text(f"Your turn: {left} actions left")
        site.at_table(ada.page)
        ada.expect_in(city, "Ada 2")


def test_the_operations_expert_flies_and_moves_the_sixth_station(sit):
    ada = sit(position(player("operations_expert", hand=["milan"]), stations=SIX_STATIONS))

    ada.tap_city("moscow")
    ada.choose("Operations flight")
    ada.tap_card("milan")
    ada.choose("Spend it")
    ada.press("Build")
    ada.choose("Build a research station")
    ada.tap_city("lima")
    ada.choose("Move this station to Moscow")

    ada.expect_in("moscow", "a research station and Ada")
    ada.expect_in("lima", "empty")


def test_the_planner_takes_back_a_grant_and_plays_it(sit):
    ada = sit(position(player("contingency_planner"), discards=["government_grant"]))

    ada.press("Take back an Event")
    ada.choose("Government Grant")
    ada.tap_card("government_grant")
    ada.choose("Play Government Grant")
    ada.tap_city("cairo")
    ada.choose("Build a research station")

    ada.expect_in("cairo", "a research station")
    assert ada.hand() == []


def test_airlift_on_a_teammates_turn(sit):
    ada, ben = sit(position(player(at="lima"), player(hand=["airlift"])), watch=["Ben"])

    ben.tap_card("airlift")
    ben.choose("Play Airlift")
    ben.tap_pawn(0)
    ben.tap_city("delhi")
    ben.choose("Land in Delhi")
    ada.press("Agree")

    ada.expect_in("delhi", "Ada")
    expect(ada.prompt).to_contain_text("4 actions left")


def test_forecast_puts_the_tapped_cards_first(sit):
    coming = ["lima", "paris", "cairo", "tokyo", "milan", "delhi"]
    ada = sit(position(player(hand=["forecast"]), infections=coming), phone=True)

    ada.tap_card("forecast")
    ada.choose("Play Forecast")
    ada.tap_card("milan")
    ada.tap_card("cairo")
    ada.press("Confirm this order")

    expect(ada.log).to_contain_text("in order: Milan, Cairo, Lima, Paris, Tokyo and Delhi.")


def test_resilient_population_takes_a_card_out_of_the_game(sit):
    ada = sit(position(player(hand=["resilient_population"]), infection_discards=["lima", "cairo"]))

    ada.tap_card("resilient_population")
    ada.choose("Play Resilient Population")
    ada.tap_card("cairo")
    ada.choose("Take this card out")
    ada.tap(ada.page.locator('[data-thing="pile:infection"]'))

    expect(ada.dialog.locator(".slips")).to_have_text(["Lima", "Cairo"])


def test_a_hold_in_advance_leaves_time_for_one_quiet_night(sit):
    game = position(player(), player(hand=["one_quiet_night"]), pause_seconds=0)
    ada, ben = sit(game, watch=["Ben"])

    ben.press("Wait for me")
    ada.press("End actions")
    ada.choose("Give up 4 actions")
    expect(ada.prompt).to_contain_text("Waiting for Ben")
    ben.tap_card("one_quiet_night")
    ben.choose("Play One Quiet Night")
    ben.press("I’m ready")

    expect(ada.log).to_contain_text("The night is quiet")
    expect(ben.prompt).to_contain_text("Your turn")


def test_roles_are_chosen_in_turn(sit):
    ada = sit(start(roles="chosen"))

    ada.tap(ada.page.locator(".offer").get_by_role("button", name="Medic Treats"))

    expect(ada.page.locator('[data-thing="player:0"]')).to_contain_text("Medic")
    expect(ada.prompt).to_have_text("Ben is choosing a role.")


def test_an_outbreak_chain_plays_out_to_the_true_position(sit):
    game = position(cubes={"algiers": 3, "cairo": 3}, infections=["algiers"])
    ada = sit(game, reduced_motion=False)

    ada.press("End actions")
    ada.choose("Give up")

    expect(ada.log).to_contain_text("Chain reaction: outbreak number 2, in Cairo!")
    expect(ada.city("istanbul").locator(".cube")).to_have_count(2)


def test_dragging_pans_the_map_and_moves_no_pawn(sit):
    ada = sit(position())
    ada.tap(ada.page.get_by_role("button", name="Zoom in"))
    disc = ada.city("washington").locator(".disc")
    before = disc.bounding_box()

    disc.hover()
    ada.page.mouse.down()
    ada.page.mouse.move(before["x"] + 120, before["y"], steps=4)
    ada.page.mouse.up()

    assert disc.bounding_box()["x"] > before["x"] + 60
    site.at_table(ada.page)
    expect(ada.prompt).to_contain_text("4 actions left")


def test_a_phone_follows_the_pawn_and_pinches(sit):
    ada = sit(position(player(hand=["sydney"]), player(at="lima")), phone=True)
    assert "atlanta" in ada.cities_in_sight("")

    ada.tap_card("sydney")
    ada.choose("Direct flight")
    assert {"sydney", "jakarta"} <= set(ada.cities_in_sight(""))

    disc = ada.city("sydney").locator(".disc")
    before = disc.bounding_box()["width"]
    screen = ada.page.context.new_cdp_session(ada.page)
    for kind, reach in [("touchStart", 40), ("touchMove", 60), ("touchMove", 80), ("touchEnd", 0)]:
        fingers = [{"x": 195 + side * reach, "y": 400} for side in (-1, 1) if reach]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    assert disc.bounding_box()["width"] == pytest.approx(2 * before, rel=0.1)
