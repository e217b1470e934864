from itertools import pairwise
from random import Random

import pytest

from app.games.registry import GAMES
from app.guests.alerts.webhooks import turns
from app.rooms.model.deadlines import Pace
from app.rooms.model.options import DAY
from tests.support.deciding import Sitting

PACE = Pace(bot_delay=1, grace=60)


def played(game, people, moves, **options):
    sitting, random = Sitting(GAMES[game], people, **options), Random(1)
    while sitting.head.playing and len(sitting.positions) < moves:
        seat = random.choice(sitting.head.owing)
        sitting.send(seat, "move", move=random.choice(sitting.legal(seat)))
    return sitting


def hand_offs(sitting):
    return [
        after for before, after in pairwise(sitting.positions) if turns.is_hand_off(before, after)
    ]


def test_a_turn_is_one_hand_off_whatever_its_actions():
    sitting = played("pandemic", 2, 40, pause_seconds=0)

    seats = [seat for position in hand_offs(sitting) for seat in position.waiting_for]

    assert 2 < len(seats) < len(sitting.positions) / 2
    assert all(one != following for one, following in pairwise(seats))


@pytest.mark.parametrize("game", ["pandemic", "lab"])
def test_nobody_is_fetched_for_a_window_of_a_few_seconds(game):
    windows = [each for each in played(game, 3, 60, turn_seconds=DAY).positions if each.state.clock]
    short = [each for each in windows if each.state.clock.ends - each.state.moved_at < 60]

    assert short
    assert not any(map(turns.awaited_in_public, short))


def test_a_sealed_answer_changes_neither_who_is_named_nor_when():
    sitting = played("lab", 4, 80, reaction_seconds=0)
    sealed = [pair for pair in pairwise(sitting.positions) if pair[0].seq == pair[1].seq]

    assert sealed
    for before, after in sealed:
        assert not turns.is_hand_off(before, after)
        assert turns.awaited_in_public(after) == turns.awaited_in_public(before)
        assert after.state.moved_at == before.state.moved_at


def test_someone_who_answered_in_secret_is_told_of_their_next_question():
    sitting = played("lab", 4, 150, reaction_seconds=0)
    closings = [
        (before, after)
        for before, after in pairwise(sitting.positions)
        if before.sealed_answers_given and after.seq != before.seq and after.playing
    ]

    assert any(set(after.waiting_for) <= set(before.waiting_for) for before, after in closings)
    assert all(turns.is_hand_off(*pair) for pair in closings)


def test_a_pause_awaits_nobody_and_its_end_is_a_hand_off():
    sitting = Sitting(GAMES["puerto_rico"], 3)

    sitting.send(1, "pause")
    sitting.send(1, "resume")

    assert turns.awaited_in_public(sitting.positions[-2]) == {}
    assert turns.is_hand_off(*sitting.positions[-2:])


@pytest.mark.parametrize(("turn_seconds", "at_the_table", "between"), [(DAY, 60, 0), (0, 300, 300)])
def test_who_is_at_the_table_is_given_time(turn_seconds, at_the_table, between):
    sitting = Sitting(GAMES["puerto_rico"], 3, turn_seconds=turn_seconds)

    assert turns.quiet_seconds(sitting.head, set(), PACE) == 5
    assert turns.quiet_seconds(sitting.head, set(sitting.guests), PACE) == at_the_table
    assert turns.seconds_between(sitting.head, PACE) == between
