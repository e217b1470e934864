"""Telling the team one's cards, with closed hands."""

from random import Random

import pytest

from app.games.contagion.events import CardsTold
from app.games.contagion.moves import Accept, EndActions, GiveCard, PlayEvent, TakeCard, TellCards
from app.games.interface import Situation, consult
from app.games.pandemic import GAME
from app.games.pandemic.components import AIRLIFT, ONE_QUIET_NIGHT, WORLD, Role
from app.games.pandemic.moves import AskCard, DirectFlight
from app.games.words import Malformed
from tests.games.pandemic.positions import BLUES, RULES, player, position, start


def closed(*players, **others):
    return position(*players, open_hands=False, **others)


def told(game):
    return [player.told for player in game.view().players]


def test_a_player_tells_on_anyones_turn_and_only_when_there_is_news():
    game = closed(player(), player(hand=["lima", AIRLIFT]))

    game.play(TellCards(), seat=1)

    assert game.log == [CardsTold(1, ("lima", AIRLIFT), ("lima", AIRLIFT))]
    assert told(game) == [[], ["lima", AIRLIFT]]
    assert game.view(0).players[1].hand is None
    assert {game.refusal(TellCards(), seat) for seat in (0, 1)} == {"nothing_to_tell"}


def test_open_hands_leave_nothing_to_tell():
    game = position(player(hand=["atlanta"]))

    assert game.refusal(TellCards()) == "hands_open"
    assert told(game.play(GiveCard(1, "atlanta"), Accept())) == [[], []]


def test_what_was_told_follows_the_cards_that_are_spent_and_shared():
    game = closed(player(hand=["atlanta", "lima", "paris", ONE_QUIET_NIGHT])).play(TellCards())

    game.play(GiveCard(1, "atlanta"), Accept(), DirectFlight("lima"), PlayEvent(ONE_QUIET_NIGHT))

    assert told(game) == [["paris"], ["atlanta"]]


def test_later_draws_stay_unknown_until_they_are_told():
    game = closed(player(hand=["lima"]), draws=["paris", "essen"]).play(TellCards()).finish_turn()
    assert (told(game)[0], game.view().players[0].hand_size) == (["lima"], 3)

    game.play(TellCards(), seat=0)

    assert game.log[-1] == CardsTold(0, ("lima", "paris", "essen"), ("paris", "essen"))


def test_a_card_that_was_told_may_be_asked_for_by_name():
    game = closed(player(), player(Role.RESEARCHER, hand=["lima"])).play(TellCards(), seat=1)
    game.hand(1).append("paris")

    assert game.legal(0, TakeCard | AskCard) == [TakeCard(1, "lima"), AskCard(1)]
    assert {game.refusal(TakeCard(1, card)) for card in ("paris", "essen")} == {"hands_closed"}
    assert game.play(TakeCard(1, "lima"), Accept()).hand(0) == ["lima"]


def test_telling_leaves_a_pause_as_it_stands():
    game = closed(player(), player(hand=["lima"])).play(EndActions())
    before = (game.step, game.timed, RULES.question(game.state, 0))

    game.play(TellCards(), seat=1)

    assert (game.step, game.timed, RULES.question(game.state, 0)) == before


def test_a_position_that_tells_of_a_card_held_elsewhere_is_refused():
    state = start(hands="closed").state
    state.players[0].told = state.players[1].hand[:1]

    with pytest.raises(Malformed, match="told"):
        RULES.check_pieces(state)


@pytest.mark.parametrize("level", ["basic", "strong"])
@pytest.mark.parametrize(("card", "asks"), [("atlanta", True), ("lima", False)])
def test_a_bot_does_not_ask_for_a_card_that_it_was_told_is_not_there(level, card, asks):
    game = closed(player(hand=BLUES[:4]), player(hand=[card])).play(TellCards(), seat=1)

    situation = Situation(WORLD, 0, game.view(0), game.legal(0), Random(0), 0)

    move = consult(GAME.bot(level), situation).move
    assert (move in (AskCard(1), TakeCard(1, "atlanta"))) == asks
