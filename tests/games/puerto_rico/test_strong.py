from random import Random

from app.games.interface import Situation
from app.games.puerto_rico.bots import basic_bot, strong_bot
from app.games.puerto_rico.components import BOX
from app.games.puerto_rico.moves import Build, Pass, PickRole
from app.games.puerto_rico.state import Ending
from tests.games.puerto_rico.positions import ELEVEN_SPACES, Position


def situation(game, effort=1):
    seat = game.asked[0]
    return Situation(BOX, seat, game.view(seat), game.legal(seat), Random(0), effort)


def last_pick_of_the_round(game):
    """Seat 0 picks, after the settler and the trader."""
    game.state.governor, game.state.picks = 1, 2
    game.card("settler").taken_by, game.card("trader").taken_by = 1, 2
    return game


def able_to_fill_its_city(rivals_chips):
    game = last_pick_of_the_round(Position().give(0, *ELEVEN_SPACES, doubloons=5))
    game.give(0, "corn", "corn").give(1, doubloons=0).give(2, doubloons=0)
    game.players[1].vp_chips = game.players[2].vp_chips = rivals_chips
    game.state.vp_left = 75 - 2 * rivals_chips
    return game


def test_it_fills_its_city_to_end_the_game_when_ahead():
    game = able_to_fill_its_city(rivals_chips=0).pick("builder")

    advice = strong_bot(situation(game))

    assert isinstance(advice.move, Build)
    assert "ends the game" in advice.reason.sentence


def test_it_does_not_end_a_game_that_it_would_lose():
    game = able_to_fill_its_city(rivals_chips=20)
    for rival in (1, 2):
        game.give(rival, empty=["fortress", "factory", "university", "coffee_roaster"])
        game.give(rival, empty=["tobacco_storage", "sugar_mill", "indigo_plant", "hospice"])
        game.give(rival, empty=["large_market", "large_warehouse"])
    game.pick("builder")

    assert isinstance(basic_bot(situation(game)), Build)
    assert strong_bot(situation(game)).move == Pass()


def test_it_does_not_produce_for_the_next_player_to_ship():
    game = Position().give(0, *["corn"] * 3).give(1, "harbor", "wharf", *["corn"] * 3, doubloons=0)
    game.give(0, doubloons=0).give(2, doubloons=0)
    game.state.endings.append(Ending.COLONISTS)

    assert strong_bot(situation(game)).move != PickRole("craftsman")


def test_it_buys_a_wharf_for_corn_that_no_ship_will_take():
    game = Position().give(0, "harbor", *["corn"] * 6, doubloons=9, corn=4)
    game.cargo(indigo=(4, 1), sugar=(5, 1), coffee=(6, 1)).pick("builder")

    assert strong_bot(situation(game)).move == Build("wharf")
