"""Each thing that the checker looks for, shown to it on purpose."""

from collections import Counter

import pytest
from msgspec.json import encode

from tests.faults.checker import Row, command_problems, history_problems
from tests.faults.record import Sent

PAUSE, TIME_UP = {"type": "pause"}, {"type": "time_up"}
MOVE = {"type": "move", "decision": "0.0.turn"}
CLOCK = {"key": "window", "ends": 105}


def row(number, command, sender="ann", **changes):
    patch = [{"op": "replace", "path": f"/{key}", "value": new} for key, new in changes.items()]
    return Row("room", number, number, sender, "id", encode(command), encode(patch))


def headlines(problems):
    return [problem.partition(":")[0] for problem in problems]


@pytest.mark.parametrize(
    ("acknowledged", "rows", "expected"),
    [
        ({1}, [row(1, PAUSE)], []),
        (set(), [], []),
        ({1}, [], ["acknowledged but not stored"]),
        ({1}, [row(1, PAUSE), row(2, PAUSE)], ["stored twice"]),
        (set(), [row(1, PAUSE)], ["stored but never acknowledged"]),
        ({2}, [row(1, PAUSE)], ["stored otherwise than acknowledged"]),
        ({1, 2}, [row(1, PAUSE)], ["stored otherwise than acknowledged"]),
        ({1}, [row(1, MOVE)], ["stored otherwise than acknowledged"]),
    ],
)
def test_a_command_is_stored_once_as_it_was_acknowledged(acknowledged, rows, expected):
    commands = {"id": Sent("room", "ann", PAUSE | {"id": "id"}, seqs=acknowledged)}

    assert headlines(command_problems(commands, rows)) == expected


@pytest.mark.parametrize(
    ("clock", "rows", "expected"),
    [
        (CLOCK, [row(1, TIME_UP, moved_at=106, clock=None)], []),
        (CLOCK, [row(1, TIME_UP, moved_at=104)], ["a timer fired early"]),
        (CLOCK, [row(1, TIME_UP, moved_at=106), row(2, TIME_UP)], ["settled twice"]),
        (CLOCK, [row(1, MOVE, moved_at=200)], ["a timer did not fire in time"]),
        (None, [row(1, TIME_UP)], ["a timer fired that was not running"]),
        (None, [row(1, MOVE, "bot", moved_at=111)], []),
        (None, [row(1, MOVE, "bot", moved_at=109)], ["a timer fired early"]),
        (None, [row(1, MOVE, "bot", moved_at=200)], ["a timer did not fire in time"]),
        (None, [row(1, MOVE), row(2, MOVE, "bot", moved_at=111)], ["settled twice"]),
        (None, [row(2, MOVE)], ["entries are missing"]),
    ],
)
def test_a_timer_fires_once_and_on_time(clock, rows, expected):
    seat = {"guest": "ann", "bot": None, "wait": {"since": 100}}
    state = {"options": {"turn_seconds": 10}, "seats": [seat], "clock": clock, "moved_at": 100}

    assert headlines(history_problems(state, rows, Counter())) == expected
