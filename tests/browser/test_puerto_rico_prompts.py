"""The moments that one game of Puerto Rico may never reach, each from a position made for it."""

import re
import time
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser import site
from tests.browser.tables import Stage, in_step
from tests.games.puerto_rico.positions import Position

OPEN = re.compile(r"\bopen\b")


@pytest.fixture
def sit(deployed_server, open_page):
    stage = Stage(deployed_server, "puerto_rico")
    return partial(stage.sit, open_page, names=("Ada", "Ben", "Cleo"))


def thing(seat, name):
    return seat.page.locator(f'.pr .pr-thing[data-thing="{name}"]').first


def tap(seat, name):
    seat.tap(thing(seat, name))


def colonists(seat, name):
    return thing(seat, name).locator(".pr-circle.full")


def test_colonists_move_by_drag_tap_and_key_while_others_answer(sit):
    game = Position().give(0, "indigo_plant", empty=["corn", "office"]).give(1, empty=["corn"])
    ada, ben = sit(game.pick("mayor"), watch=["Ben"])
    ada.press("As before")
    expect(ada.prompt).to_contain_text("2 colonists to place")
    ada.press("Confirm")
    expect(ada.notices).to_contain_text("only when every circle is filled")

    colonists(ada, "san_juan:0").first.drag_to(thing(ada, "lot:0/office"))
    colonists(ada, "lot:0/indigo_plant").drag_to(thing(ada, "plot:0/1"))
    tap(ada, "plot:0/0")
    ben.press("Confirm")
    in_step(ada, ben)
    expect(colonists(ada, "lot:0/office")).to_have_count(1)
    ada.tap(colonists(ada, "lot:0/office"))
    thing(ada, "lot:0/indigo_plant").press("Enter")
    ada.press("Confirm")

    expect(ada.prompt).to_have_text("Ben is picking a role.")
    expect(ada.page.get_by_role("img", name="1 corn and 1 indigo")).to_be_visible()
    expect(colonists(ada, "lot:0/office")).to_have_count(0)


def test_a_phone_loads_a_ship_uses_the_wharf_and_stores_the_rest(sit):
    game = Position().give(0, "wharf", "small_warehouse", corn=2, indigo=3, sugar=2, coffee=4)
    game.give(0, tobacco=2).cargo(corn=(4, 1), indigo=(5, 5), sugar=(6, 6))
    ada = sit(game.pick("captain"), phone=True)
    assert site.small_targets(ada.page) == []

    tap(ada, "ship:5")
    expect(ada.notices).to_contain_text("is full")
    expect(thing(ada, "ship:4").locator(".pr-gain")).to_have_text("+3")
    tap(ada, "ship:4")
    ada.press("Use the wharf")
    ada.choose("4 coffee")

    expect(thing(ada, "barrel:0/indigo")).to_be_in_viewport(ratio=1)
    for good in ("indigo", "sugar", "tobacco"):
        tap(ada, f"barrel:0/{good}")
    ada.press("Keep 1 indigo and 2 sugar")
    expect(thing(ada, "barrel:0/sugar")).to_have_text("2")
    expect(thing(ada, "barrel:0/indigo")).to_have_text("1")
    expect(ada.page.locator(".pr-purse")).to_contain_text("7 VP chips")


def test_the_hacienda_draws_before_the_hospice_staffs_a_quarry(sit):
    ada = sit(Position().give(0, "hacienda", "hospice"))
    tap(ada, "role:settler")
    tap(ada, "lot:0/hacienda")
    expect(thing(ada, "lot:0/hacienda")).not_to_have_class(OPEN)
    tap(ada, "plantation:quarry")
    ada.choose("with a colonist")

    expect(thing(ada, "plot:0/2")).to_have_accessible_name("Quarry. Colonists: 1 of 1.")
    expect(colonists(ada, "plot:0/1")).to_have_count(0)


def test_a_building_is_read_before_it_is_bought_and_a_spectator_sees_it(sit):
    ada, guest = sit(Position().give(0, doubloons=4), watch=["Guest"], phone=True)
    tap(ada, "role:builder")
    expect(ada.dialog).to_contain_text("You pay 1 doubloon less.")
    ada.choose("Pick this role")

    tap(ada, "building:wharf")
    expect(ada.dialog).to_contain_text("costs you 8 and you have 4")
    ada.choose("Close")
    tap(ada, "building:office")
    expect(thing(ada, "lot:0/office")).to_have_count(0)
    ada.choose("Buy for 4 doubloons")

    guest.tap(guest.page.get_by_role("button", name="Players", exact=True))
    tap(guest, "player:0")
    expect(guest.dialog).to_contain_text("Office")
    expect(guest.dialog).to_contain_text("? VP chips")
    expect(guest.page.locator(".pr-thing.open")).to_have_count(0)


def test_the_arrow_keys_reach_a_building_and_a_double_tap_does_not_buy_it(sit):
    ada = sit(Position().give(0, doubloons=0).pick("builder"))
    thing(ada, "role:settler").press("ArrowRight")
    expect(thing(ada, "building:small_indigo_plant")).to_be_focused()
    ada.page.keyboard.press("Enter")

    ada.dialog.locator(".primary").dispatch_event("click", {"detail": 2})
    expect(ada.dialog).to_be_visible()
    ada.page.keyboard.press("Enter")
    expect(thing(ada, "lot:0/small_indigo_plant")).to_be_visible()


def test_an_undo_cancels_the_pieces_in_flight_and_those_yet_to_fly(sit):
    game = Position().cargo(corn=(6, 1))
    for seat in range(3):
        game.give(seat, corn=1)
    ada = sit(game, reduced_motion=False)
    flights = ada.page.locator(".pr-flight")
    ada.page.clock.install()
    ada.page.clock.pause_at(time.time() + 60)
    tap(ada, "role:captain")
    expect(ada.log).to_contain_text("Cleo has to load")
    expect(flights).not_to_have_count(0)

    ada.page.keyboard.press("Control+z")

    expect(thing(ada, "role:captain")).to_have_class(OPEN)
    expect(flights).to_have_count(0)
    for _ in range(10):
        ada.page.clock.run_for(300)
        assert flights.count() == 0


def test_a_finger_drags_a_colonist(sit):
    ada = sit(Position().give(0, empty=["corn", "office"]).pick("mayor"), phone=True)
    ada.press("As before")
    screen = ada.page.context.new_cdp_session(ada.page)
    for kind, target in (
        ("touchStart", colonists(ada, "san_juan:0").first),
        ("touchMove", thing(ada, "lot:0/office")),
    ):
        box = target.bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    expect(colonists(ada, "lot:0/office")).to_have_count(1)
    expect(ada.prompt).to_contain_text("1 colonist to place")


def test_bonuses_colonists_and_barrels_are_declined_where_the_option_allows(sit):
    game = Position(optional_bonuses=True).give(0, "quarry", doubloons=5).pick("builder")
    ada = sit(game)
    expect(thing(ada, "building:office").locator(".pr-coin")).to_have_text("3")
    ada.press("Decline a bonus")
    ada.choose("the quarries’ discount")
    expect(thing(ada, "building:office").locator(".pr-coin")).to_have_text("4")
    expect(ada.log).to_contain_text("Ada goes without the quarries’ discount.")

    game = Position(optional_bonuses=True)
    game.state.colonist_ship = 7
    ada = sit(game.pick("mayor"))
    ada.press("Fewer")
    ada.choose("Take 1 colonist")
    expect(ada.log).to_contain_text("Ada declines 2 colonists.")

    game = Position(optional_bonuses=True).give(0, corn=1).cargo(corn=(4, 4))
    ada = sit(game.pick("captain"))
    ada.press("Keep none")
    ada.press("Keep nothing")
    expect(ada.log).to_contain_text("Ada keeps nothing and loses 1 corn.")


def test_full_ships_and_the_last_round_have_a_moment_clear_of_the_prompt(sit):
    game = Position().give(0, corn=1).cargo(corn=(4, 3), sugar=(5, 5))
    game.state.vp_left = 1
    ada = sit(game)
    moment = ada.page.locator(".moment")
    ada.page.clock.install()
    ada.page.clock.pause_at(time.time() + 60)
    thing(ada, "role:captain").click()
    while not moment.count():
        ada.page.clock.run_for(50)

    expect(moment).to_contain_text("Last round!")
    ada.page.clock.run_for(2200)
    expect(moment).to_have_text("2 ships sail4 corn and 5 sugar")
    box = moment.bounding_box()
    assert box["y"] + box["height"] <= ada.page.locator(".prompt").bounding_box()["y"]


def test_a_phone_follows_the_play_until_its_owner_turns_to_a_page(sit):
    game = Position(governor=1).give(0, corn=1).give(1, corn=1).give(2, corn=1)
    ada, ben, cleo = sit(game, watch=["Ben", "Cleo"], phone=True)
    tap(ben, "role:trader")
    ben.choose("Pick this role")
    expect(thing(ada, "board:trading_house")).to_be_visible()

    ada.tap(ada.page.get_by_role("button", name="Buildings", exact=True))
    ben.press("Pass")
    in_step(ada, ben)
    expect(thing(ada, "building:wharf")).to_be_visible()
    cleo.press("Pass")
    expect(thing(ada, "board:trading_house")).to_be_visible()


def test_a_hint_on_colonists_marks_my_island_and_turns_back_to_it(deployed_server, open_page):
    game = Position().give(0, empty=["corn", "small_market"]).pick("mayor")
    stage = Stage(deployed_server, "puerto_rico")
    link, tokens = stage.room(game.state, ("Ada", "Ben", "Cleo"), hints=True)
    ada = stage.seat(open_page(phone=True), link, tokens["Ada"])
    ada.tap(ada.page.get_by_role("button", name="Buildings", exact=True))

    ada.page.locator(".bar-hint").tap()

    expect(ada.page.locator(".pr-home .hinted").first).to_be_in_viewport(ratio=1)
    expect(ada.page.locator(".pr-thing.hinted:not(.pr-home *)")).to_have_count(0)
