"""The `strong` bot's model of the game, against the rules."""

import subprocess
import sys
from random import Random

import msgspec
import numpy as np
import pytest

from app.games.chance import Chance
from app.games.interface import Situation
from app.games.puerto_rico import GAME
from app.games.puerto_rico.bots import basic_bot, strong_bot
from app.games.puerto_rico.bots.basic.assessment import Assessment
from app.games.puerto_rico.bots.strong.model import pieces
from app.games.puerto_rico.bots.strong.model.evaluate import CHANCE, Evaluator
from app.games.puerto_rico.bots.strong.model.network import trained_network
from app.games.puerto_rico.bots.strong.sketch import sketch
from app.games.puerto_rico.bots.strong.trial import Trial
from app.games.puerto_rico.components import BOX, Role
from app.games.puerto_rico.moves import Build, Load, PickRole, Sell, Settle, UseHacienda
from app.games.puerto_rico.state import Step
from tests.games.puerto_rico.positions import RULES, Position


def situation(game, effort=1):
    seat = game.asked[0]
    return Situation(BOX, seat, game.view(seat), game.legal(seat), Random(0), effort)


def all_seeing(game, seat=0):
    return Assessment(BOX, RULES.open_view(game.state, seat), seat)


def test_it_shares_out_the_chips_that_it_cannot_see():
    game = Position()
    game.players[0].vp_chips, game.players[1].vp_chips, game.state.vp_left = 5, 20, 50

    assert sketch(Assessment(BOX, game.view(0), 0)).chips[:, 0].tolist() == [5, 10, 10]
    game.give(2, "residence", "fortress")
    assert sketch(Assessment(BOX, game.view(0), 0)).chips[:, 0].tolist() == [5, 12, 8]


@pytest.mark.parametrize("seats", GAME.seats)
def test_the_chances_of_winning_add_up_and_favour_a_clear_leader(seats):
    game = Position(seats).give(1, "corn", "corn", "harbor", "quarry", doubloons=10)

    chances = Evaluator(trained_network()).forecast(sketch(all_seeing(game)))[CHANCE, :, 0]

    assert chances.sum() == pytest.approx(1)
    assert chances[1] > 0.75


def test_the_model_numbers_the_role_cards_as_the_table_lays_them():
    roles = [card.role for card in Position(seats=5).state.roles]

    for role in Role:
        assert roles[getattr(pieces, role.name)] is role


EXACT = ("doubloons", "chips", "goods", "tiles", "city", "supply", "house", "cargoes", "holds")


@pytest.mark.parametrize("seats", [2, 4])
def test_after_the_last_move_of_a_phase_the_model_agrees_with_the_rules(seats):
    game, random, met = Position(seats), Random(seats), set()
    game.give(0, "wharf", "harbor", "small_warehouse", "customs_house", "factory")
    game.give(1, "university", "hospice", "large_warehouse", "office", "large_market")

    while not game.outcome:
        before = all_seeing(game, game.asked[0])
        careful = before.view.step.type is Step.PRODUCE or random.random() < 0.7
        move = basic_bot(situation(game)) if careful else random.choice(game.legal())
        if game.play(move).state.phase:
            continue
        foreseen, now = Trial(before, random, effort=0).after([move]), all_seeing(game)
        found = sketch(now)
        for field in (*EXACT, "card_doubloons", "card_free", "picker"):
            assert np.array_equal(getattr(foreseen, field), getattr(found, field)), (field, move)
        assert foreseen.points()[:, 0].tolist() == [player.score for player in now.view.players]
        met.add(type(move))

    assert {PickRole, Settle, Build, Sell, Load} <= met


def test_in_the_model_a_hacienda_brings_a_tile_besides_the_chosen_one():
    game = Position().give(0, "hacienda").pick("settler")

    boards = Trial(all_seeing(game), Random(0), effort=1).after([UseHacienda(), Settle("quarry")])

    assert boards.tiles[0].sum(axis=0).tolist() == [3, 2]


def box_with_other_buildings():
    """No wharf and no guild hall, a cheap palace that the bot has never seen, and a third plant."""
    replace, known = msgspec.structs.replace, BOX.building
    kept = [each for each in BOX.buildings if each.id not in ("wharf", "guild_hall")]
    palace = replace(known["office"], id="palace", name="Palace", cost=1, vp=9, circles=2)
    works = replace(known["indigo_plant"], id="dye_works", name="Dye works", cost=2)
    return replace(BOX, buildings=(palace, works, *kept))


def test_it_plays_with_the_rooms_buildings_even_those_that_it_has_never_seen():
    box = box_with_other_buildings()
    rules, random = GAME.rules(box), Random(0)
    state, _ = rules.start(3, GAME.options(), Chance.seeded(0))

    while state.round < 6:
        seat = rules.owing(state)[0]
        view, legal = rules.view(state, seat), rules.legal_moves(state, seat)
        rules.play(state, seat, strong_bot(Situation(box, seat, view, legal, random, 0)).move)

    assert state.stock["palace"] == 0


def test_the_game_loads_without_numpy():
    check = "import sys, app.games.puerto_rico; sys.exit('numpy' in sys.modules)"

    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
