"""Starts and stops a game's clocks, so that coming back to a question buys no time.

An idle move (see `Rules.progress`) or an undo may interrupt a clock. It is then set aside, and
if the same question comes back at the same point of the game, so does its old deadline.
"""

import hashlib
from functools import cached_property

from msgspec.json import encode

from app.rooms.handlers.draft import Draft
from app.rooms.model.orders import is_stopped
from app.rooms.model.position import Awaited
from app.rooms.model.state import AnyState, Clock, SetAside, Wait

MOST_SET_ASIDE = 40


def set_aside(draft: Draft) -> None:
    """Note the clocks that were running before this command."""
    before, kept = draft.before.state, draft.state.set_aside
    names = _Names(draft, before)
    running = {
        names.of(number, seat.wait.question): seat.wait.since
        for number, seat in enumerate(before.seats)
        if seat.wait
    }
    if before.clock and draft.before.timed:
        running[names.of(None, before.clock.key)] = before.clock.ends - draft.before.timed.seconds
    for name, since in running.items():
        kept.pop(name, None)
        kept[name] = SetAside(since, round(draft.now - since, 3))
    for name in list(kept)[:-MOST_SET_ASIDE]:
        del kept[name]


def follow(draft: Draft, awaited: Awaited) -> None:
    """Give each question that is now asked its clock."""
    state, timed, now = draft.state, awaited.timed, draft.now
    names = _Names(draft, state)

    def interrupted(seat: int | None, question: str) -> SetAside | None:
        return state.set_aside.get(names.of(seat, question)) if state.set_aside else None

    if timed is None or not timed.seconds or is_stopped(draft.edition.rules, state, awaited.owing):
        state.clock = None
    elif state.clock is None or state.clock.key != timed.key:
        # Stopping a game's own clock is the point of such a move, so it keeps what it had left.
        earlier = interrupted(None, timed.key)
        state.clock = Clock(
            timed.key, round(now + timed.seconds - (earlier.used if earlier else 0), 3)
        )

    for number, seat in enumerate(state.seats):
        if number not in awaited.waiting_for:
            seat.wait = None
        # A sealed answer leaves its clock running, until everyone is asked something else.
        elif number in awaited.owing or seat.wait is None or _is_asked_anew(draft, number):
            question = draft.edition.rules.question(state.game, number)
            if seat.wait is None or seat.wait.question != question:
                earlier = interrupted(number, question)
                if earlier:
                    since = _resumed(draft, number, earlier)
                elif seat.wait and draft.idle and draft.sender.id == seat.guest:
                    since = seat.wait.since  # What they have begun is part of the same decision.
                else:
                    since = now
                seat.wait = Wait(question, round(since, 3))


def is_overdue(state: AnyState, wait: Wait | None, now: float) -> bool:
    return bool(wait and state.turn_seconds and wait.since + state.turn_seconds <= now)


def _is_asked_anew(draft: Draft, seat: int) -> bool:
    question = draft.edition.rules.question
    return question(draft.before.state.game, seat) != question(draft.state.game, seat)


def _resumed(draft: Draft, seat: int, earlier: SetAside) -> float:
    """Someone else's slowness can cost a player half of their time, but not their decision."""
    state = draft.state
    if draft.sender.id == state.seats[seat].guest:
        return earlier.since
    length = state.turn_seconds or draft.context.pace.patience
    return max(earlier.since, draft.now - max(earlier.used, length / 2))


class _Names:
    """Of the questions at one point of a game."""

    def __init__(self, draft: Draft, state: AnyState) -> None:
        self._rules, self._game = draft.edition.rules, state.game

    @cached_property
    def _point(self) -> str:
        return hashlib.blake2b(encode(self._rules.progress(self._game)), digest_size=8).hexdigest()

    def of(self, seat: int | None, question: str) -> str:
        return f"{self._point} {seat} {question}"
