from dataclasses import replace

import pytest

from app.games.registry import GAMES
from app.games.scoring import Glance
from app.rooms.handlers.decide import NothingChanged
from app.rooms.handlers.draft import CLOCK, OWNER
from app.rooms.model import commands
from app.rooms.model.deadlines import next_due
from app.rooms.viewers import closing
from tests.rooms.meetings.table import TEACHER, MeetingTable
from tests.support.auction import AUCTION
from tests.support.counting import COUNTING
from tests.support.deciding import PACE, Sitting
from tests.support.workers import in_event_loop, until

PUERTO_RICO = GAMES["puerto_rico"]


def limited(seconds):
    class Limited(PUERTO_RICO.rules):
        def time_limit(self, state):
            return seconds

    return replace(PUERTO_RICO, rules=Limited)


def test_puerto_rico_finishes_its_round_and_has_winners():
    table = MeetingTable(PUERTO_RICO, deal="a")
    table.play_until(lambda: table.round == 3)
    assert table.refusal(0, "call_last_round") == "not_organiser"

    table.send(TEACHER, "call_last_round")
    with pytest.raises(NothingChanged):
        table.send(TEACHER, "call_last_round")
    table.play_until(lambda: table.state.outcome)

    outcome, ranking = table.state.outcome, table.head.edition.rules.ranking(table.state.game)
    assert (outcome.reason, table.round, table.state.game.picks) == ("last_round", 3, 3)
    assert outcome.scores == ranking.scores
    assert outcome.winners == tuple(n for n, place in enumerate(ranking.places) if place == 1)


@pytest.mark.parametrize("game", ["pandemic", "iberia"])
def test_a_team_has_a_turn_each_and_then_neither_wins_nor_loses(game):
    table = MeetingTable(GAMES[game], people=2, deal="a")
    table.send(TEACHER, "pause")
    table.send(TEACHER, "call_last_round")
    table.send(TEACHER, "resume")

    table.play_until(lambda: table.state.outcome)

    outcome = table.state.outcome
    assert (outcome.reason, outcome.winners, outcome.scores) == ("time_called", (), None)
    assert (table.positions[-2].state.game.turn, table.state.game.turn) == (2, 3)
    assert next_due(table.head, PACE) is None
    gauges = table.head.edition.rules.glance(table.head.seat_view(None).state).gauges
    assert [gauge.most for gauge in gauges[:2]] == [4, 8]
    assert gauges[2].value == len(table.state.game.player_deck) < gauges[2].most


def test_an_undo_keeps_the_call():
    table = MeetingTable(PUERTO_RICO, deal="a")
    table.play_until(lambda: table.state.undoable.steps)
    table.send(TEACHER, "call_last_round")

    table.send(table.state.undoable.steps[-1].seat, "undo")

    assert table.state.game.endings == ["last_round"]


def test_an_undo_into_the_round_before_takes_no_round_from_the_others():
    table = MeetingTable(PUERTO_RICO, deal="a")

    def has_just_begun_a_round():
        steps = table.state.undoable.steps
        return steps and table.positions[-2].state.game.round < table.round

    table.play_until(has_just_begun_a_round)
    called_in = table.round
    table.send(TEACHER, "call_last_round")
    table.send(table.state.undoable.steps[-1].seat, "undo")
    assert table.round == called_in - 1

    table.play_until(lambda: table.state.outcome)
    assert table.round == called_in


def test_after_a_rewind_the_round_gone_back_to_is_the_last():
    table = MeetingTable(PUERTO_RICO, deal="a")
    first = table.head
    table.play_until(lambda: table.round == 3)
    table.send(TEACHER, "call_last_round")

    table.submit(commands.Rewind("a", first.seq), OWNER, first)
    table.play_until(lambda: table.state.outcome)

    assert table.round == 1


def test_a_call_tells_nothing_of_sealed_answers():
    class InRounds(AUCTION.rules):
        def glance(self, view):
            return Glance(round=1)

    table = MeetingTable(replace(AUCTION, rules=InRounds))
    table.send(0, "move", move=table.legal(0)[0])
    before = table.head
    assert before.sealed_answers_given

    table.send(TEACHER, "call_last_round")

    assert (table.head.waiting_for, table.head.owing) == (before.waiting_for, before.owing)
    assert (table.state.seats, table.state.clock) == (before.state.seats, before.state.clock)
    assert table.head.seat_view(1) == before.seat_view(1)


def test_a_game_without_rounds_ends_at_once():
    table = MeetingTable(COUNTING, people=2)
    table.send(TEACHER, "call_last_round")
    assert table.state.outcome.reason == "time_called"


def test_among_friends_it_takes_everyones_word():
    table = Sitting(PUERTO_RICO, 2)
    assert table.refusal(0, "call_last_round") == table.refusal(0, "end_now") == "not_organiser"
    table.send(0, "vote_end")
    assert table.refusal(1, "vote_end", after_round=True) == "other_proposal"
    table.send(1, "vote_end", agree=False)

    table.send(1, "vote_end", after_round=True)
    assert not table.head.state.last_round
    table.send(0, "vote_end")

    state = table.head.state
    assert (state.status, state.game.endings, state.end_votes) == ("playing", ["last_round"], [])


def test_a_game_ended_at_once_is_ranked_with_its_hidden_points_and_tie_break():
    table = MeetingTable(PUERTO_RICO)
    with table.rigged() as game:
        for player, chips, doubloons in zip(game.players, (2, 5, 5), (9, 1, 3), strict=True):
            player.vp_chips, player.doubloons = chips, doubloons
    rules = table.head.edition.rules
    assert rules.glance(table.head.seat_view(None).state).scores == (0, 0, 0)

    table.send(TEACHER, "end_now")

    assert (table.state.outcome.winners, table.state.outcome.scores) == ((), (2, 5, 5))
    assert closing.ranking(table.head).places == (3, 2, 1)


def test_a_time_limit_stands_still_during_a_pause():
    table = MeetingTable(limited(600))
    table.now = 100
    table.send(TEACHER, "pause")
    assert closing.time_limit(table.head, 0) == {"ends": None, "left": 500}
    table.now = 1000
    table.send(TEACHER, "resume")

    table.now = 1499
    with pytest.raises(NothingChanged):
        table.submit(commands.TimeLimitReached("a"), CLOCK)
    table.now = 1500
    assert table.submit(commands.TimeLimitReached("a"), CLOCK) == ["end_triggered"]
    assert next_due(table.head, PACE) is None


@in_event_loop
async def test_a_time_limit_calls_the_last_round_by_itself_after_a_restart(local_worker):
    game = limited(0.5)
    async with local_worker(game=game) as first:
        room, _ = await first.table()
    async with local_worker(game=game) as second:
        await until(lambda: second.told(room, "end_triggered"))
        shown = (await second.document(room))["room"]

    assert (shown["last_round"], shown["time_limit"]) == (True, None)
