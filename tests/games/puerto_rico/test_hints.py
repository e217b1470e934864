"""The reasons that the `strong` bot gives."""

from random import Random
from string import Formatter

import pytest

from app.games.interface import Situation
from app.games.puerto_rico.bots import basic_bot, strong_bot
from app.games.puerto_rico.bots.basic.assessment import Assessment
from app.games.puerto_rico.bots.strong.choice import Choice
from app.games.puerto_rico.bots.strong.explain import reason
from app.games.puerto_rico.components import BOX
from app.games.puerto_rico.moves import Build, Load, PickRole, Sell, UseWharf
from tests.games.puerto_rico.positions import RULES, Position


def situation(game, effort=1):
    seat = game.asked[0]
    return Situation(BOX, seat, game.view(seat), game.legal(seat), Random(0), effort)


def all_seeing(game, seat=0):
    return Assessment(BOX, RULES.open_view(game.state, seat), seat)


def sentence(saying):
    seats = {name: f"seat {seat}" for name, seat in saying.seats.items()}
    return saying.sentence.format(**saying.terms, **saying.numbers, **seats)


def hint(game, move, **found):
    return sentence(reason(all_seeing(game, game.asked[0]), Choice(move, **found)))


def test_it_takes_the_last_ship_with_the_good_that_its_rival_lacks():
    game = Position().give(0, corn=2, sugar=2).give(1, corn=4).cargo(indigo=(4, 1), coffee=(5, 1))

    advice = strong_bot(situation(game.pick("captain")))

    assert advice.move == Load("sugar", 6)
    assert sentence(advice.reason) == "Load Sugar: then seat 1’s Corn has no ship, and spoils."


@pytest.mark.parametrize("seats", [3, 5])
def test_any_move_of_a_careless_game_has_a_whole_reason(seats):
    game, random = Position(seats), Random(seats)

    while not game.outcome:
        move = basic_bot(situation(game)) if random.random() < 0.6 else random.choice(game.legal())
        saying = reason(all_seeing(game, game.asked[0]), Choice(move))
        blanks = {name for _, name, _, _ in Formatter().parse(saying.sentence) if name}
        assert blanks == {*saying.terms, *saying.seats, *saying.numbers}
        game.play(move)


@pytest.mark.parametrize(
    ("shelter", "spoils"), [((), True), (("wharf",), False), (("small_warehouse",), False)]
)
def test_a_hint_says_that_barrels_would_spoil_only_if_nothing_can_save_them(shelter, spoils):
    game = Position().give(0, corn=2).give(1, *shelter, coffee=3)
    game.cargo(corn=(4, 1), indigo=(5, 1), sugar=(6, 1))

    why = "seat 1’s Coffee would spoil" if spoils else "your Corn would ship for 3 VP"
    assert hint(game, PickRole("captain")) == f"Pick the Captain: {why}."


def test_a_hint_says_that_a_sale_shuts_out_only_a_rival_who_has_yet_to_sell_and_no_office():
    def why(*buildings):
        game = Position().give(0, coffee=1).give(2, *buildings, coffee=1)
        return hint(game.pick("trader"), Sell("coffee"))

    assert why() == "Sell Coffee for 5: then seat 2 cannot sell any."
    assert why("office") == "Sell Coffee: it brings your doubloons to 7."


def test_a_hint_counts_a_large_building_in_its_own_bonus():
    game = Position().give(0, "office", "hospice", doubloons=10).pick("builder")

    assert hint(game, Build("city_hall")) == "Buy City hall: occupied, it is worth 7 VP."


def test_a_hint_on_the_wharf_says_when_no_ship_would_do():
    game = Position().give(0, "wharf", corn=4).cargo(corn=(5, 3)).pick("captain")

    assert "no cargo ship can take it all" in hint(game, UseWharf("corn"))


def test_a_role_that_gives_nothing_is_explained_by_the_one_that_came_second():
    said = hint(Position(), PickRole("trader"), runner_up=PickRole("mayor"), spared=2)

    assert said == "Pick Trader: Mayor would do more for seat 2."
