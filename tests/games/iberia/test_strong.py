from random import Random

import pytest

from app.games.advice import Suggestion, Who, say
from app.games.contagion.moves import (
    Accept,
    ChoosePawn,
    Decline,
    GiveCard,
    PlayEvent,
    TakeCard,
    Treat,
)
from app.games.iberia import GAME
from app.games.iberia.bots import basic_bot, strong_bot
from app.games.iberia.components import PENINSULA
from app.games.iberia.moves import BuildHospital, BuildRailroad, Carriage, Research, Ship, Train
from app.games.interface import Situation, consult
from tests.games.contagion.probing import ENDLESS
from tests.games.contract.players import bots, wanderer
from tests.games.contract.table import Table
from tests.games.iberia.positions import BLACK, BLUE, BLUES, RED, REDS, YELLOW, player, position
from tests.games.iberia.probe import PROBE

ALL_BUT_BLUE = {"researched": [YELLOW, BLACK, RED], "hospitals": {BLUE: "porto"}}


def ask(game, bot=strong_bot):
    seat = game.waiting_for[0]
    return consult(bot, Situation(PENINSULA, seat, game.view(seat), game.legal(seat), Random(0)))


def turn(game, bot=strong_bot):
    """What the bots advise, and play, until this turn is over."""
    number, advice = game.state.turn, []
    while game.state.turn == number and not game.outcome:
        advice.append(ask(game, bot))
        game.play(advice[-1].move, seat=game.waiting_for[0])
    return advice


def moves(advice):
    return [each.move for each in advice]


def wins(game, bot):
    turn(game, bot)
    return bool(game.outcome and game.outcome.winners)


def test_the_sailor_ships_a_teammate_to_the_city_of_the_missing_card():
    def last_turn():
        sailor, teammate = (
            player("sailor", "valencia", BLUES[:4]),
            player(None, "valencia", ["vigo"]),
        )
        return position(sailor, teammate, cards_left=1, **ALL_BUT_BLUE)

    played = moves(turn(last_turn()))

    assert played[:4] == [Ship("vigo"), ChoosePawn(1), Accept(), TakeCard(1, "vigo")]
    assert isinstance(played[-1], Research)
    assert not wins(last_turn(), basic_bot)


def test_it_plays_one_more_day_to_reach_the_last_research():
    far = player(at="zaragoza", hand=[*BLUES, "one_more_day"])
    game = position(far, cards_left=1, **ALL_BUT_BLUE)

    assert PlayEvent("one_more_day") in moves(turn(game))
    assert game.outcome.winners


def test_it_lays_the_rail_that_joins_it_to_a_railway():
    rails = [("braga", "porto"), ("braga", "salamanca")]
    game = position(
        player(at="madrid", hand=BLUES), rails=rails, cards_left=1, actions_left=3, **ALL_BUT_BLUE
    )

    played = moves(turn(game))

    assert played.index(BuildRailroad("salamanca")) < played.index(Train("porto"))
    assert game.outcome.winners


def test_it_treats_the_city_whose_card_is_known_to_come_next():
    def treated(top):
        game = position(cubes={"toledo": 3, "cuenca": 3}, infections=[top], actions_left=2)
        game.state.infection_layers = [len(game.state.infection_deck) - 1]
        return turn(game)[1]

    assert treated("toledo").move == Treat(BLACK)
    assert treated("cuenca").move == Treat(YELLOW)
    assert treated("cuenca").reason == say("Treat {city} before it breaks out.", city="Cuenca")


def test_two_bots_meet_to_pass_a_card_in_the_last_round_and_say_so_all_the_way():
    giver, collector = player(at="madrid", hand=["braga"]), player(None, "caceres", BLUES[1:])
    others = [city for city in PENINSULA.colour_of if city not in BLUES]
    spent = sorted(others, key=lambda city: PENINSULA.colour_of[city] is BLUE)[4:]
    game = position(giver, collector, discards=spent, **ALL_BUT_BLUE)

    first = turn(game)
    turn(game)

    meeting = say("Meet {player} in {city} to pass a card.", player=Who(1), city="Braga")
    assert [advice.aim for advice in first[:4]] == [meeting] * 4
    assert game.outcome.winners


def test_it_builds_with_a_sixth_card_and_researches_on_the_spot():
    game = position(player(at="soria", hand=REDS[1:]))

    played = moves(turn(game))

    assert BuildHospital() in played
    assert game.state.researched == [RED]


@pytest.mark.parametrize(("hand", "answer"), [(BLUES[:2], Accept()), (BLUES, Decline())])
def test_it_gives_a_card_that_is_asked_for_unless_that_wrecks_a_research(hand, answer):
    game = position(player(at="braga"), player(None, "braga", hand), cards_left=4, **ALL_BUT_BLUE)
    game.play(TakeCard(1, "braga"))

    assert ask(game).move == answer


def test_it_does_not_ask_again_a_teammate_who_has_declined():
    players = player(at="braga", hand=["braga"]), player(None, "braga", BLUES[1:])
    game = position(*players, actions_left=1, **ALL_BUT_BLUE)
    assert ask(game).move == GiveCard(1, "braga")

    game.play(GiveCard(1, "braga"))
    game.play(Decline(), seat=1)

    assert GiveCard(1, "braga") not in moves(turn(game))


def test_it_heads_for_the_cubes_of_a_region_that_is_pointed_at():
    game = position(player(at="madrid"), cubes={"toledo": 1, "zaragoza": 2}, actions_left=2)
    pointed = [Suggestion(1, things=("region:r23",))]

    situation = Situation(PENINSULA, 0, game.view(0), game.legal(0), Random(0), 0.5, pointed)
    advice = strong_bot(situation)

    assert advice.move == Carriage("toledo") != ask(game).move
    assert advice.reply == say("I am seeing to what {player} pointed at.", player=Who(1))


def test_it_gives_a_teammate_one_more_day_for_the_last_research():
    game = position(
        player(at="madrid", hand=BLUES),
        player(hand=["one_more_day"]),
        cards_left=1,
        actions_left=1,
        **ALL_BUT_BLUE,
    ).play(Carriage("salamanca"))
    game.state.players[0].city = "braga"

    situation = Situation(PENINSULA, 1, game.view(1), game.legal(1), Random(0))
    game.play(GAME.interjections["strong"](situation).move, seat=1)

    assert wins(game, strong_bot)


def test_it_can_take_over_any_question_of_a_game_with_both_challenges_and_finish_the_turn():
    table = Table(GAME, PROBE, 5, {"influx": True, "historical_diseases": 4})
    random, asked = Random(0), set()
    people, strong = wanderer(table, random), bots(table, random, "strong")
    for seed in range(6):
        state, _ = table.start(seed)
        while not state.ending:
            if (question := table.rules.view(state, None).step.type) not in asked:
                asked.add(question)
                taken_over = table.copy(state)
                for _ in range(ENDLESS):
                    if taken_over.turn == state.turn and not taken_over.ending:
                        table.rules.play(taken_over, *strong(taken_over))
                assert taken_over.turn > state.turn or taken_over.ending, question
            table.rules.play(state, *people(state))
    assert len(asked) > 10
