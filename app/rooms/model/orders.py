"""What each seat has settled in advance, and when that answers for it. It is the seat's secret."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from app.games.interface import AnyRules, Move, Timed
from app.games.orders import Order
from app.rooms.model.edition import Edition
from app.rooms.model.state import AnyState, Seat


class Due(NamedTuple):
    """An answer that the room will give for a seat."""

    move: Move
    at: float
    stop: bool = False
    """The table is waiting for this very seat, which is to be alerted."""
    fixed_seconds: float | None = None
    """The seat takes just so long, whenever it answers."""
    has_choice: bool = True


def offered(rules: AnyRules, state: AnyState) -> list[Order]:
    return [order for order in rules.orders.declared if order.kind != "stop" or state.slow]


def waives(rules: AnyRules, given: Collection[str]) -> bool:
    return any(order.kind == "waiver" and order.id in given for order in rules.orders.declared)


def waited_for(rules: AnyRules, state: AnyState, timed: Timed) -> list[int]:
    """The people who are still owed this wait."""
    seats = ((number, state.seats[number]) for number in timed.courtesy_to)
    return [n for n, seat in seats if seat.kind == "human" and not waives(rules, seat.given)]


def is_stopped(rules: AnyRules, state: AnyState, owing: Sequence[int]) -> bool:
    """Whether a timed decision must do without its clock, and wait for someone."""
    given = ((number, state.seats[number].given) for number in owing)
    laters = (rules.orders.later(state.game, number, ids) for number, ids in given if ids)
    return any(later and later.seconds is None for later in laters)


def answers_due(
    edition: Edition, state: AnyState, owing: Sequence[int], timed: Timed | None
) -> dict[int, Due]:
    due = {}
    for number in owing:
        seat = state.seats[number]
        if seat.orders and (answer := _by_order(edition, state, number, seat)):
            due[number] = answer
    if timed and timed.seconds and state.clock is None and state.slow:
        # A stop has lifted the clock. The others keep their usual time, or as long as it lasts.
        stops = [answer.at for answer in due.values() if answer.stop]
        for number, move in timed.defaults.items():
            if number not in due and (wait := state.seats[number].wait):
                due[number] = Due(move, max([wait.since + timed.seconds, *stops]))
    return due


def _by_order(edition: Edition, state: AnyState, number: int, seat: Seat) -> Due | None:
    orders, wait = seat.orders, seat.wait
    if orders is None or wait is None:
        return None
    if orders.held:
        return Due(edition.game.read_move(orders.held.move), orders.held.until, has_choice=False)
    later = edition.rules.orders.later(state.game, number, orders.given)
    if later is None:
        return None
    if later.seconds is None:
        return None if state.clock else Due(later.move, wait.since + state.turn_seconds, stop=True)
    if orders.suspended == wait.question:
        return None
    # Others who share the device see which of its seats are asked.
    has_choice = later.has_choice or len(state.seats_of(seat.guest)) > 1
    return Due(later.move, wait.since + later.seconds, False, later.seconds, has_choice)
