"""Which moments are worth a message, and how soon. Nothing here reads who `owes` an answer."""

from collections.abc import Set

from app.rooms.model.deadlines import COURTESY_DELAYS, Pace
from app.rooms.model.options import HOUR
from app.rooms.model.position import Position


def awaited_in_public(position: Position) -> dict[int, str]:
    """The people whom everyone knows the table to be waiting for, by seat."""
    state = position.state
    # A short clock has run out before anyone could be fetched.
    fleeting = state.clock and state.clock.ends - state.moved_at < HOUR
    seats = () if fleeting or state.paused else position.waiting_for
    return {seat: guest for seat in seats if (guest := state.seats[seat].guest)}


def is_hand_off(before: Position, after: Position) -> bool:
    """Whether someone has just come to be awaited, and not merely for their next action."""
    awaited = awaited_in_public(after)
    if after.seq == before.seq or not awaited:
        return False
    if not set(awaited.values()) <= set(awaited_in_public(before).values()):
        return True
    # Of several who were asked at once, some may have answered long ago and left.
    question = after.edition.rules.question
    return len(before.waiting_for) > 1 and any(
        question(before.state.game, seat) != question(after.state.game, seat) for seat in awaited
    )


def settling_seconds(pace: Pace) -> float:
    """Long enough for a decision that answers itself to do so, or for a slip to be undone."""
    return pace.bot_delay * COURTESY_DELAYS


def quiet_seconds(position: Position, online: Set[str], pace: Pace) -> float:
    """How long the game must stand still first. Those who are at the table can see their turn."""
    if not set(awaited_in_public(position).values()) <= online:
        return settling_seconds(pace)
    return pace.grace if position.state.slow else pace.patience


def seconds_between(position: Position, pace: Pace) -> float:
    """The least time from one message about a turn to the next."""
    return 0 if position.state.slow else pace.patience
