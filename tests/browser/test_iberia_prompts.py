"""The moments that one game of Iberia may never reach, each from a position made for it."""

from functools import partial

import pytest
from playwright.sync_api import expect

from app.games.contagion.components import Colour
from tests.browser import site
from tests.browser.contagion import Stage
from tests.games.iberia.positions import infected, influx, player, position

ALONE = ("Ada", "Ada")


@pytest.fixture
def sit(deployed_server, open_page):
    return partial(Stage(deployed_server, "iberia").sit, open_page)


def tap_line(seat, line):
    ends = "/".join(sorted(line.split()))
    seat.tap(seat.page.locator(f'.mark[data-thing="route:{ends}"]'))


def tap_region(seat, region):
    seat.tap(seat.page.locator(f'.mark[data-thing="region:{region}"]'))


def tap_offered(seat, card):
    seat.tap(seat.page.locator(f'.offer [data-thing="card:{card}"]'))


def confirm(seat):
    seat.tap(seat.dialog.locator(".primary"))


def play(seat, event):
    seat.tap_card(event)
    confirm(seat)


def end_actions(seat):
    seat.press("End actions")
    confirm(seat)


def test_travel_asks_which_way_and_spends_no_card_unasked(sit):
    hand = ["cuenca", "teruel", "madrid"]
    ada = sit(position(player(at="valencia", hand=hand), rails=[("alicante", "valencia")]))

    ada.tap_city("lisboa")
    expect(ada.dialog).to_contain_text("Lisboa is 5 actions away.")
    ada.page.keyboard.press("Escape")
    ada.tap_city("alicante")
    ways = ["By carriage", "By train", "By ship"]
    expect(ada.dialog.locator(".action")).to_contain_text(ways)
    ada.choose("By ship")
    assert ada.hand() == ["cuenca", "teruel"]
    ada.tap_card("teruel")
    ada.expect_in("alicante", "Ada")

    tap_line(ada, "alicante cartagena")
    ada.expect_in("alicante", "a rail to Cartagena")
    ada.tap(ada.page.locator(".mark[data-thing^=region]").first)
    ada.page.keyboard.press("Escape")
    assert ada.hand() == ["madrid", "cuenca"]


def test_a_passenger_agrees_and_the_nurse_moves_her_token(sit):
    pawns = player("railwayman", "madrid"), player("nurse", "madrid")
    game = position(*pawns, rails=[("madrid", "zaragoza"), ("barcelona", "zaragoza")])
    ada, ben = sit(game, watch=["Ben"])

    ada.tap_city("barcelona")
    ada.choose("By train")
    ada.press("Ben")
    expect(ben.prompt).to_have_text("Ada offers to take you to Barcelona by train.")
    ben.press("Agree")
    ben.tap(ben.page.locator(".mark[data-thing^=region]").first)
    ada.expect_in("barcelona", "the prevention token nearby, Ada and Ben")


def test_the_scientist_orders_two_epidemics_then_builds_and_researches(sit):
    reds = ["madrid", "soria", "burgos", "valladolid", "pamplona", "huesca"]
    scientist = player("royal_academy_scientist", "madrid", reds)
    ada = sit(position(scientist, draws=["epidemic", "epidemic", "vigo"]), phone=True)
    assert site.small_targets(ada.page) == []

    ada.press("Look ahead")
    ada.choose("See the next")
    ada.tap_card("vigo")
    ada.press("Confirm this order")
    expect(ada.log).to_contain_text("in order: Vigo, Epidemic and Epidemic.")
    ada.press("Hospital")
    ada.choose("Build the red hospital here")
    ada.press("Research typhus")
    ada.press("Complete the research")
    expect(ada.log).to_contain_text("Ada researches typhus")


def test_the_events_that_act_on_the_map(sit):
    hand = ["new_rails", "ring_railroads", "purify_water", "overseas_migration"]
    hand += ["science_triumph", "hospital_founding", "good_season"]
    cubes = {"vigo": 2, "madrid": {Colour.RED: 1, Colour.BLACK: 1}, "toledo": 1}
    ada = sit(position(player(at="madrid", hand=hand), cubes=cubes))

    for event, rails in (("new_rails", 2), ("ring_railroads", 3)):
        play(ada, event)
        for _ in range(rails):
            ada.tap(ada.page.locator(".mark[data-thing^=route]").first)
    expect(ada.page.locator('[data-thing="supply:rails"]')).to_contain_text("15")
    play(ada, "purify_water")
    tap_region(ada, "r08")
    tap_region(ada, "r08")
    ada.expect_in("soria", "2 purification tokens")
    play(ada, "overseas_migration")
    ada.tap(ada.city("vigo").locator(".treatable"))
    ada.press("That’s all")
    ada.expect_in("vigo", "1 blue cube")
    play(ada, "science_triumph")
    tap_region(ada, "r20")
    ada.tap_city("madrid")
    ada.choose("Remove 1 black cube")
    ada.tap_city("toledo")
    expect(ada.log).to_contain_text("Ada removes 1 black cube from Toledo.")
    play(ada, "hospital_founding")
    ada.tap_city("porto")
    confirm(ada)
    ada.expect_in("porto", "the blue hospital")
    play(ada, "good_season")
    expect(ada.page.locator('[data-thing="rule:good_season"]:visible')).to_contain_text(
        "Good Season"
    )
    assert ada.hand() == []


def test_the_events_that_move_pawns(sit):
    hand = ["travel_day_and_night", "ships_arrive", "government_mobilization"]
    ada = sit(position(player(at="madrid", hand=hand), player(at="soria")), ALONE)

    play(ada, "travel_day_and_night")
    ada.tap_pawn(1)
    ada.tap_city("vigo")
    confirm(ada)
    ada.expect_in("vigo", "Ada")
    play(ada, "ships_arrive")
    ada.tap_city("valencia")
    confirm(ada)
    ada.tap_pawn(0)
    ada.press("That’s all")
    ada.expect_in("valencia", "Ada")
    play(ada, "government_mobilization")
    ada.tap_city("cuenca")
    ada.press("Stay here")
    ada.expect_in("cuenca", "Ada")
    expect(ada.prompt).to_contain_text("4 actions left")


def test_the_events_that_move_cards(sit):
    hand = ["mail_correspondence", "telegraph_message", "second_chance", "one_more_day"]
    hand += ["when_the_plans_were_good", "vigo"]
    pawns = player(at="madrid", hand=hand), player(hand=["porto", "soria", "cuenca"])
    ada, ben = sit(position(*pawns, discards=["madrid"]), watch=["Ben"])

    play(ada, "mail_correspondence")
    ada.tap_card("vigo")
    tap_offered(ada, "porto")
    expect(ben.prompt).to_have_text("Ada suggests that you swap Porto for Ada’s Vigo.")
    ben.press("Agree")
    play(ada, "telegraph_message")
    tap_offered(ada, "soria")
    tap_offered(ada, "cuenca")
    ada.press("Ada")
    ben.press("Agree")
    play(ada, "second_chance")
    play(ada, "one_more_day")
    play(ada, "when_the_plans_were_good")
    ada.tap(ada.page.locator(".offer").get_by_role("button", name="One More Day"))
    expect(ada.prompt).to_contain_text("8 actions left")
    assert sorted(ada.hand()) == ["cuenca", "madrid", "porto", "soria"]


def test_the_active_player_chooses_the_token_to_spend(sit):
    game = position(infections=["madrid"], tokens={"r13": 1, "r20": 1}, pause_seconds=0)
    ada = sit(game, phone=True)

    end_actions(ada)
    expect(ada.prompt).to_contain_text("will keep 1 red cube out of Madrid")
    tap_region(ada, "r20")
    ada.expect_in("madrid", "1 purification token nearby")


def test_patients_overrun_a_hospital(sit):
    game = position(
        cubes={"cuenca": 3, "teruel": 1},
        hospitals={Colour.YELLOW: "cuenca"},
        influx=True,
        pause_seconds=0,
    )
    ada = sit(game, phone=True)

    end_actions(ada)
    expect(ada.prompt).to_contain_text("Cuenca is overrun: 4 yellow cubes have yet to flee")
    for city in ("Madrid", "Madrid", "Teruel", "Valencia"):
        ada.press(city)
    ada.expect_in("madrid", "2 yellow cubes")
    expect(ada.log).to_contain_text("Outbreak number 1, in Cuenca!")


def test_each_role_is_offered_the_rest_of_its_power(sit):
    ada = sit(position(player("agronomist", hand=["soria", "burgos"])))
    tap_region(ada, "r13")
    ada.choose("Purify the water")
    ada.tap_card("soria")
    ada.press("Add a third token")
    ada.expect_in("madrid", "3 purification tokens")

    ada = sit(position(player("railwayman")))
    tap_line(ada, "madrid zaragoza")
    tap_line(ada, "barcelona zaragoza")
    ada.expect_in("barcelona", "a rail to Zaragoza")
    expect(ada.prompt).to_contain_text("3 actions left")

    ada = sit(position(player("rural_doctor"), cubes={"madrid": 1, "toledo": 2}))
    ada.press("Treat red")
    ada.tap_city("toledo")
    ada.expect_in("toledo", "1 black cube")

    ada = sit(position(player("politician", hand=["madrid"]), discards=["vigo", "porto"]))
    ada.press("Swap a card")
    ada.choose("Swap Madrid")
    ada.tap_card("porto")
    expect(ada.log).to_contain_text("Ada swaps Madrid for Porto")


def test_the_order_of_cubes_and_of_outbreaks_is_chosen_on_the_map(sit):
    ada = sit(infected("toledo", cubes={"toledo": 3}, tokens={"r21": 1}))
    ada.tap_city("madrid")
    ada.expect_in("ciudad-real", "1 black cube")

    cubes = {"soria": 3, "burgos": 3, "zaragoza": {Colour.RED: 3}}
    ada = sit(infected("soria", cubes=cubes, tokens={"r13": 1}))
    ada.tap_city("burgos")
    ada.expect_in("madrid", "1 red cube")


def test_ties_between_patients_routes_and_hospitals_are_broken_on_the_map(sit):
    ada = sit(influx({"zaragoza": 1, "alicante": 1}))
    ada.tap_city("zaragoza")
    ada.tap_city("madrid")
    ada.expect_in("madrid", "1 yellow cube")

    hospitals = {Colour.BLUE: "albufeira", Colour.BLACK: "cadiz"}
    cubes = {"albufeira": 3, "lisboa": 1, "sevilla": 1}
    ada = sit(influx(cubes, hospitals, historical_diseases=["cholera"]))
    ada.tap_city("albufeira")
    expect(ada.prompt).to_contain_text("Albufeira is overrun")
