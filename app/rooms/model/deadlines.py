"""What a room will do by itself and when, and the clocks that show it. All in table time."""

from collections import defaultdict
from collections.abc import Sequence, Set
from typing import NamedTuple

from app.rooms.model.orders import waited_for
from app.rooms.model.position import Position
from app.rooms.model.state import AnyState, Seat
from app.rooms.model.teammates import yet_to_ask
from app.storage.records import Summary

COURTESY_DELAYS = 5
"""How many times its usual delay a bot leaves people to step in, where no clock does."""
STAND_IN_LEVEL = "basic"
PATIENCE_GRACES = 5
MOST_IDLE_MOVES = 10
"""In a row, by one seat of a full room. A bot then helps it out of whatever it has half done."""


class Pace(NamedTuple):
    bot_delay: float
    grace: float
    """How long an absent player, or an open seat, is waited for."""

    @property
    def patience(self) -> float:
        """How long someone may keep an untimed table waiting, or be away from a vote."""
        return PATIENCE_GRACES * self.grace


class BotTurn(NamedTuple):
    due_at: float
    seat: int


class Countdown(NamedTuple):
    kind: str
    seats: list[int]
    seconds: float
    ends: float


class Turn(NamedTuple):
    """Guests who have just come to owe a decision, and are not at the table to see it."""

    room: str
    game: str
    guests: set[str]
    slow: bool


def summarise(position: Position, pace: Pace) -> Summary:
    state, due_at = position.state, next_due(position, pace)
    return Summary(
        state.status,
        None if due_at is None else due_at + state.paused_for,
        frozenset(_to_move(position) | _to_vote(position)),
        state.paused,
        len(state.seats),
        state.outcome.reason if state.outcome else None,
        state.outcome.winners if state.outcome else (),
        tick=position.number if state.game is None else int(state.moved_at // 60),
    )


def newly_awaited(before: Position, after: Position) -> set[str]:
    """Those who have just come to owe a move or a vote, even if they owed the other already."""
    return (_to_move(after) - _to_move(before)) | (_to_vote(after) - _to_vote(before))


def _to_move(position: Position) -> set[str]:
    state = position.state
    # A timed decision answers itself, and is over before anyone could be fetched.
    owing = () if state.clock or state.paused else position.owing
    if due := position.answers_due:
        owing = [seat for seat in owing if seat not in due or due[seat].stop]
    return {guest for seat in owing if (guest := state.seats[seat].guest)}


def _to_vote(position: Position) -> set[str]:
    state = position.state
    return set(state.yet_to_vote() if state.proposal and position.playing else ())


def next_due(position: Position, pace: Pace) -> float | None:
    state = position.state
    if state.paused or not position.playing:
        return None
    moments = [state.clock.ends] if state.clock else []
    moments += [answer.at for answer in position.answers_due.values()]
    if state.proposal and state.proposal.ends is not None:
        moments.append(state.proposal.ends)
    if state.last_round_at is not None:
        moments.append(state.last_round_at)
    if next_interjector(position) is not None:
        moments.append(state.moved_at)
    if turn := next_bot_turn(position, pace):
        moments.append(turn.due_at)
    return min(moments, default=None)


def next_interjector(position: Position) -> int | None:
    """The next bot to be asked for a move out of turn. That comes before any clock."""
    return next(iter(yet_to_ask(position.edition, position.state, position.timed)), None)


def next_bot_turn(position: Position, pace: Pace) -> BotTurn | None:
    """The next decision that falls to a bot: its own, an open seat's, or a late player's."""
    state, timed = position.state, position.timed
    if state.paused or _at_leisure(state, position.owing):
        return None
    for_people = timed and waited_for(position.edition.rules, state, timed)
    turns = []
    for seat in position.owing:
        courteous = timed and for_people and seat in timed.defaults
        allowed_from = bot_may_play_from(state, state.seats[seat], pace)
        if allowed_from is not None and not (courteous and state.clock):
            delay = pace.bot_delay * (COURTESY_DELAYS if courteous else 1)
            turns.append(BotTurn(max(allowed_from, state.moved_at + delay), seat))
    return min(turns, default=None)


def _at_leisure(state: AnyState, seats: Sequence[int]) -> bool:
    """Whether people hold all these seats, and have no turn timer."""
    for seat in seats:
        if not state.seats[seat].guest or state.seats[seat].idle_moves >= MOST_IDLE_MOVES:
            return False
    return not state.turn_seconds


def bot_may_play_from(state: AnyState, seat: Seat, pace: Pace) -> float | None:
    if seat.kind == "bot":
        waits_until = seat.listening.waits_until if seat.listening else 0
        return None if state.bots_wait else max(seat.opened_at, waits_until)
    if seat.kind == "open":
        covered_at = seat.opened_at + pace.grace
        by_choice = False in seat.claims.values()
        if by_choice and state.turn_seconds and seat.wait and not state.clock:
            return min(covered_at, max(seat.opened_at, seat.wait.since + state.turn_seconds))
        return covered_at
    # A timed decision has a clock and a default of its own.
    if state.turn_seconds and seat.wait and not state.clock:
        return seat.wait.since + state.turn_seconds
    if seat.idle_moves >= MOST_IDLE_MOVES and not state.clock:
        return state.moved_at + pace.grace
    return None


def bot_level(position: Position, seat: int) -> str:
    return position.state.seats[seat].bot or stand_in_level(position)


def stand_in_level(position: Position) -> str:
    return STAND_IN_LEVEL if STAND_IN_LEVEL in position.edition.game.bots else "random"


def countdowns(position: Position, pace: Pace, covered: set[int]) -> list[Countdown]:
    """They name the awaited seats: who still owes a sealed answer is a secret."""
    state, awaited = position.state, position.waiting_for
    if state.paused:
        return []
    if state.clock and position.timed:
        return [Countdown(position.timed.kind, awaited, position.timed.seconds, state.clock.ends)]
    if _at_leisure(state, awaited):
        return []
    groups: dict[tuple[str, float, float], list[int]] = defaultdict(list)
    for number in awaited:
        seat = state.seats[number]
        ends = bot_may_play_from(state, seat, pace)
        if ends is not None and seat.kind == "human" and state.turn_seconds:
            groups["turn", state.turn_seconds, ends].append(number)
        elif ends is not None and seat.kind == "open" and number not in covered:
            groups["cover", pace.grace, ends].append(number)
    return [Countdown(kind, seats, length, ends) for (kind, length, ends), seats in groups.items()]


def vote_countdown(position: Position, online: Set[str]) -> list[Countdown]:
    """Until those who are offline are passed over."""
    state, proposal = position.state, position.state.proposal
    if proposal is None or proposal.ends is None or state.paused or not position.playing:
        return []
    away = {guest for guest in state.yet_to_vote() if guest not in online}
    seats = [n for n, seat in enumerate(state.seats) if away & {seat.guest, *seat.claims}]
    return [Countdown("end_vote", seats, proposal.seconds, proposal.ends)] if away else []
