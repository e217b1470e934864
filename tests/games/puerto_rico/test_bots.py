from random import Random

import pytest

from app.games.interface import Situation
from app.games.puerto_rico import GAME
from app.games.puerto_rico.bots import basic_bot
from app.games.puerto_rico.components import BOX
from app.games.puerto_rico.moves import (
    Build,
    Load,
    Pass,
    PickRole,
    Place,
    Sell,
    Settle,
    Store,
    UseWharf,
)
from app.games.puerto_rico.state import Ending
from app.games.simulation import Summary, play_game
from tests.games.contract.players import bots, wanderer
from tests.games.contract.table import Table
from tests.games.puerto_rico.positions import Position
from tests.games.puerto_rico.probe import PROBE


def choice(game):
    seat = game.asked[0]
    return basic_bot(Situation(BOX, seat, game.view(seat), game.legal(seat), Random(0)))


def summary(levels, games):
    results = [
        play_game(GAME, GAME.options(), levels, seed, timer=lambda: 0) for seed in range(games)
    ]
    return Summary.of(results, len(levels))


def test_it_picks_a_card_heavy_with_doubloons():
    game = Position()
    game.card("trader").doubloons = 3

    assert choice(game) == PickRole("trader")


@pytest.mark.parametrize(("holder", "picks_it"), [(0, True), (1, False)])
def test_it_calls_the_captain_for_its_own_barrels_and_not_for_a_rivals(holder, picks_it):
    game = Position().give(holder, corn=6)

    assert (choice(game) == PickRole("captain")) is picks_it


def test_it_takes_the_plantation_that_its_plant_is_waiting_for():
    game = Position().give(0, "tobacco_storage")
    game.state.plantations = ["indigo", "sugar", "tobacco", "coffee"]

    assert choice(game.pick("settler")) == Settle("tobacco")


def test_it_builds_the_plant_that_its_plantation_is_waiting_for():
    game = Position().give(0, "coffee", doubloons=6)

    assert choice(game.pick("builder")) == Build("coffee_roaster")


def test_it_buys_income_early_and_points_late():
    def purchase(colonist_supply):
        game = Position().give(0, "corn", "indigo", "small_indigo_plant", doubloons=10)
        game.give(0, "sugar", "small_sugar_mill", "tobacco", "tobacco_storage")
        game.state.colonist_supply = colonist_supply
        return choice(game.pick("builder"))

    assert purchase(colonist_supply=50) == Build("factory")
    assert purchase(colonist_supply=4) == Build("guild_hall")


def test_it_staffs_a_plantation_together_with_its_plant():
    game = Position().give(0, empty=["sugar", "coffee", "coffee_roaster", "hacienda"])

    assert choice(game.pick("mayor")) == Place({"coffee": 1}, {"coffee_roaster": 1})


def test_it_staffs_a_large_building_before_the_last_round():
    game = Position().give(0, empty=["corn", "corn", "corn", "residence"])
    game.state.colonist_supply = 6

    assert choice(game.pick("mayor")) == Place({"corn": 1}, {"residence": 1})


def test_it_keeps_its_plantations_working_in_the_last_round():
    game = Position().give(0, empty=["sugar", "corn", "corn"])
    game.state.endings.append(Ending.CITY)

    assert choice(game.pick("mayor")) == Place({"corn": 2})


def test_it_sells_its_dearest_barrel_and_never_for_nothing():
    game = Position().give(0, sugar=1, coffee=1).give(1, corn=1).pick("trader")

    assert choice(game) == Sell("coffee")
    assert choice(game.play(Sell("coffee"))) == Pass()


def test_it_takes_the_last_empty_ship_for_its_largest_load():
    game = Position().give(0, corn=4, coffee=1).cargo(indigo=(4, 1), sugar=(6, 1))

    assert choice(game.pick("captain")) == Load("corn", 5)


def test_it_uses_its_wharf_for_what_no_ship_will_take():
    game = Position().give(0, "wharf", corn=4).cargo(indigo=(4, 1), sugar=(5, 1), coffee=(6, 1))

    assert choice(game.pick("captain")) == UseWharf("corn")


def test_it_stores_its_largest_lot_and_its_dearest_barrel():
    game = Position(seats=2).give(0, "small_warehouse", corn=4, indigo=2, coffee=1)
    game.cargo(sugar=(4, 1), tobacco=(6, 1))

    assert choice(game.pick("captain")) == Store({"corn": 4, "coffee": 1})


@pytest.mark.parametrize("seats", GAME.seats)
def test_it_can_take_over_any_decision_of_a_random_game(seats):
    table, random = Table(GAME, PROBE, seats, {}), Random(seats)
    people, basic = wanderer(table, random), bots(table, random, "basic")
    state, _ = table.start(seats)

    while not table.rules.outcome(state):
        assert table.rules.play(table.copy(state), *basic(state)).events
        table.rules.play(state, *people(state))


def test_the_winner_of_three_basic_bots_averages_at_least_45():
    assert summary(["basic"] * 3, games=12).mean_winning_score >= 45


def test_it_beats_two_random_bots():
    assert summary(["random", "basic", "random"], games=5).wins == (0, 5, 0)


@pytest.mark.parametrize("seats", GAME.seats)
def test_random_bots_reach_one_of_the_three_endings(seats):
    played = summary(["random"] * seats, games=3)

    assert played.finished == 3
    assert Ending.ROUND_LIMIT not in played.endings
