from functools import partial
from random import Random
from string import Formatter

import pytest

from app.games.advice import Suggestion, Who, say
from app.games.contagion.components import Colour
from app.games.contagion.moves import (
    Accept,
    ChooseCard,
    Continue,
    Decline,
    Discard,
    EndActions,
    GiveCard,
    PlayEvent,
    TakeCard,
    TellCards,
    Treat,
)
from app.games.interface import Situation
from app.games.pandemic import GAME
from app.games.pandemic.bots import strong_bot
from app.games.pandemic.components import WORLD, Disease
from app.games.pandemic.moves import AskCard, DirectFlight, Drive
from tests.games.contract.players import wanderer
from tests.games.contract.table import Table
from tests.games.pandemic.positions import BLUE, BLUES, RED, REDS, RULES, YELLOW, player, position
from tests.games.pandemic.probe import PROBE

YELLOW_BLACK_AND_RED = set(Colour) - {BLUE}


def advise(state, effort=0.5):
    seat = RULES.waiting_for(state)[0]
    view, legal = RULES.view(state, seat), RULES.legal_moves(state, seat)
    return strong_bot(Situation(WORLD, seat, view, legal, Random(0), effort))


def play_actions(game):
    """The advice that bots follow until the first turn's actions are over."""
    given = []
    while game.state.phase == "actions" and game.state.turn == 1 and not game.state.ending:
        given.append(advise(game.state))
        game.play(given[-1].move)
    return given


def test_it_treats_the_city_whose_card_is_known_to_be_on_top():
    for doomed in ("san-francisco", "montreal"):
        cubes = {"san-francisco": 3, "montreal": 3}
        game = position(cubes=cubes, infections=[doomed], infection_layers=[47], actions_left=3)

        *_, last = play_actions(game)

        assert last.move == Treat(BLUE)
        assert last.reason == say("Treat {city} before it breaks out.", city=WORLD.terms[doomed])


def test_it_fetches_a_card_and_cures_in_one_turn_with_one_aim():
    game = position(player(hand=BLUES[1:]), player(at="chicago", hand=["chicago"]))

    given = play_actions(game)

    assert game.state.diseases[BLUE] is not Disease.ACTIVE
    aims = [advice.aim for advice in given if advice.move != Accept()]
    assert aims == [say("Discover a cure in {city}.", city="Atlanta")] * 4


def test_it_waits_where_the_next_player_can_take_its_card():
    game = position(player(hand=["manila"]), player(at="hong-kong", hand=REDS[:3] + REDS[4:5]))
    game.state.actions_left = 3

    given = play_actions(game)

    assert game.state.players[0].city == "manila"
    aim = say("Meet {player} in {city} to pass a card.", player=Who(1), city="Manila")
    assert [advice.aim for advice in given] == [aim] * 3


def test_the_dispatcher_fetches_a_teammate_for_the_card_that_wins():
    game = position(
        player("dispatcher", hand=BLUES[1:]),
        player("researcher", at="tokyo", hand=["paris"]),
        cured=YELLOW_BLACK_AND_RED,
        cards_left=0,
        actions_left=3,
    )

    play_actions(game)

    assert game.state.ending == "cured"


def test_it_plays_two_events_for_the_last_cure():
    game = position(
        player(at="santiago", hand=[*REDS[:4], "airlift", "government_grant"]),
        player(at="tokyo", hand=["tokyo"]),
        cured=set(Colour) - {RED},
        cards_left=0,
        actions_left=2,
    )

    play_actions(game)

    assert game.state.ending == "cured"


@pytest.mark.parametrize(
    ("layers", "move"), [([46], PlayEvent("one_quiet_night")), ([], Continue())]
)
def test_it_keeps_one_quiet_night_for_a_likely_outbreak(layers, move):
    game = position(
        player(hand=["one_quiet_night"]),
        cubes={"tokyo": 3, "osaka": 3},
        infections=["tokyo", "osaka"],
        infection_layers=layers,
    )

    assert advise(game.play(EndActions()).state).move == move


def test_it_discards_a_card_that_cures_nothing():
    game = position(player(hand=[*BLUES[:4], "lima", "tokyo"]), cured=[RED])

    assert advise(game.finish_turn().state).move == Discard("tokyo")


@pytest.mark.parametrize(("hand", "answer"), [(BLUES[:2], Accept()), (BLUES, Decline())])
def test_it_gives_a_card_unless_that_breaks_up_a_set(hand, answer):
    game = position(player(at="chicago"), player(at="chicago", hand=hand))

    assert advise(game.play(TakeCard(1, "chicago")).state).move == answer


def test_it_lets_a_teammate_be_who_has_declined():
    game = position(player(hand=["atlanta"]), player(hand=BLUES[:4]), actions_left=1)
    assert advise(game.state).move == GiveCard(1, "atlanta")

    game.play(GiveCard(1, "atlanta"), Decline())

    assert isinstance(advise(game.state).move, Drive | EndActions)


def test_with_closed_hands_it_asks_for_the_card_that_it_lacks():
    game = position(player(hand=BLUES[:4]), player(hand=["atlanta"]), open_hands=False)

    given = [advice.move for advice in play_actions(game)]

    assert given[:2] == [AskCard(1), ChooseCard("atlanta")]
    assert game.state.diseases[BLUE] is not Disease.ACTIVE


def test_it_fetches_a_card_that_it_has_been_told_of():
    game = position(
        player(hand=BLUES[1:]), player(at="chicago", hand=["chicago"]), open_hands=False
    )

    given = play_actions(game.play(TellCards(), seat=1))

    assert TakeCard(1, "chicago") in [advice.move for advice in given]


def interjection(game, seat):
    assert seat in RULES.may_interject(game.state)
    situation = Situation(WORLD, seat, game.view(seat), game.legal(seat), Random(0))
    return GAME.interjections["strong"](situation)


def test_on_another_turn_it_airlifts_the_quarantine_specialist_to_stop_the_last_outbreak():
    game = position(
        player("quarantine_specialist", at="lima"),
        player(hand=["airlift"]),
        cubes={"new-york": 3},
        infections=["new-york"],
        infection_layers=[47],
        outbreaks=7,
    ).play(EndActions(), Continue())

    game.play(interjection(game, 1).move, seat=1)
    while game.state.turn == 1 and not game.outcome:
        game.play(advise(game.state).move)

    assert not game.outcome
    assert "airlift" in game.state.player_discard


def test_on_another_turn_it_keeps_an_event_that_is_not_needed():
    game = position(player(), player(hand=["one_quiet_night"])).play(EndActions(), Continue())

    assert interjection(game, 1) is None


def heeding(game, **suggested):
    """The advice of a turn through which seat 1 keeps up a suggestion."""
    given, moves = [], list(suggested.pop("moves", ()))
    while game.state.phase == "actions" and game.state.turn == 1 and not game.outcome:
        suggestions = [Suggestion(1, tuple(moves), **suggested)]
        situation = Situation(WORLD, 0, game.view(0), game.legal(0), Random(0), 0.5, suggestions)
        given.append(strong_bot(situation))
        game.play(given[-1].move)
        moves = moves[1:] if moves[:1] == [given[-1].move] else []
    return given


def test_it_follows_a_proposed_turn_that_it_would_not_have_chosen():
    def game():
        return position(cubes={"chicago": 2, "miami": 1})

    proposed = [Drive("miami"), Treat(YELLOW), Drive("bogota"), EndActions()]

    given = heeding(game(), moves=proposed)

    assert [advice.move for advice in given] == proposed
    assert given[0].reply == say("I am following {player}’s plan.", player=Who(1))
    assert [advice.move for advice in play_actions(game())] != proposed


def test_it_says_why_it_will_not_spend_a_card_of_its_set():
    game = position(player(hand=BLUES[:4]))

    first, *_ = heeding(game, moves=[DirectFlight("essen"), DirectFlight("madrid")])

    assert first.move != DirectFlight("essen")
    assert first.reply == say("I would rather not: I need {card} for my set.", card="Essen")


def test_it_will_not_be_led_away_from_the_winning_cure():
    game = position(player(hand=BLUES), cured=YELLOW_BLACK_AND_RED, cubes={"lima": 3})

    (only,) = heeding(game, things=("city:lima",))

    assert game.state.ending == "cured"
    assert only.reply == say("I would rather not: I can win the game this turn.")


def test_it_treats_a_city_that_is_pointed_at_and_does_not_go_back_to_it():
    game = position(cubes={"miami": 1, "bogota": 2, "chicago": 2})

    given = heeding(game, things=("cubes:miami/yellow",))

    moves = [advice.move for advice in given]
    assert moves[:2] == [Drive("miami"), Treat(YELLOW)]
    assert Drive("miami") not in moves[2:]
    assert given[0].reply == say("I am seeing to what {player} pointed at.", player=Who(1))


@pytest.mark.parametrize("thing", ["city:atlantis", "pawn:9", "card:", "track:outbreaks", ""])
def test_pointing_at_no_place_changes_nothing(thing):
    def game():
        return position(cubes={"chicago": 2}, actions_left=2)

    assert heeding(game(), things=(thing,)) == play_actions(game())


@pytest.mark.parametrize(("seed", "options"), list(enumerate(PROBE.option_sets * 2)), ids=str)
def test_it_has_a_legal_move_and_a_whole_reason_wherever_people_lead(options, seed):
    table = Table(GAME, PROBE, 2 + seed % 3, options)
    state, _ = table.start(seed)
    people, quickly = wanderer(table, Random(seed)), partial(advise, effort=0)
    while not state.ending:
        advice = quickly(state)
        RULES.play(table.copy(state), RULES.waiting_for(state)[0], advice.move)
        for saying in advice.reason, advice.aim or advice.reason:
            fields = {field for _, field, _, _ in Formatter().parse(saying.sentence) if field}
            assert fields == {*saying.terms, *saying.seats, *saying.numbers}
        RULES.play(state, *people(state))
