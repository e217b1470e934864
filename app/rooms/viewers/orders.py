"""A seat's orders, as its own document shows them. No other document has them."""

from collections.abc import Sequence

from msgspec import Struct

from app.games.interface import Move
from app.rooms.model.delta import Json
from app.rooms.model.orders import offered, waited_for
from app.rooms.model.position import Position, iso_time
from app.rooms.model.state import Missed, SeatOrders

_NONE = SeatOrders()


class Ahead(Struct, frozen=True):
    question: str
    move: Json = None
    legal: Sequence[Move] | None = None
    """Worked out only for a seat that has asked, so that other tables pay nothing for it."""
    prompt: Struct | None = None


class OrdersView(Struct, frozen=True):
    offered: Sequence[str]
    given: Sequence[str]
    ask_stops: bool
    suggested: str | None
    clock: Json
    held: Json
    ahead: Ahead | None
    missed: Missed | None


def orders_view(position: Position, seat: int | None, time_ahead: float) -> OrdersView | None:
    """`time_ahead` turns table time into the server's."""
    state, rules = position.state, position.edition.rules
    if seat is None or not position.playing or not rules.orders.declared:
        return None
    own, on_offer = state.seats[seat].orders or _NONE, offered(rules, state)
    due, clock = position.answers_due.get(seat), None
    if due and due.fixed_seconds and not state.paused:
        ends = iso_time(due.at + time_ahead)
        clock = {"kind": "order", "seats": [seat], "seconds": due.fixed_seconds, "ends": ends}
    suggested = None if due else _suggested(position, seat)
    return OrdersView(
        offered=[order.id for order in on_offer],
        given=own.given,
        ask_stops=state.slow and not own.stops_chosen and any(o.kind == "stop" for o in on_offer),
        suggested=None if suggested in own.given else suggested,
        clock=clock,
        held=own.held.move if own.held else None,
        ahead=_ahead(position, seat, own),
        missed=own.missed,
    )


def _suggested(position: Position, seat: int) -> str | None:
    state, rules, timed = position.state, position.edition.rules, position.timed
    if timed and timed.courtesy_to and seat in (*position.owing, *waited_for(rules, state, timed)):
        return next((each.id for each in rules.orders.declared if each.kind == "waiver"), None)
    return rules.orders.suggested(state.game, seat) if seat in position.owing else None


def _ahead(position: Position, seat: int, own: SeatOrders) -> Ahead | None:
    game, orders = position.state.game, position.edition.rules.orders
    if seat in position.owing or (question := orders.ahead(game, seat)) is None:
        return None
    if own.queued is None:
        # A standing order will answer it.
        spared = own.given and orders.answer(orders.skipping_to(game, seat), seat, own.given)
        return None if spared else Ahead(question)
    preview = orders.preview(game, seat)
    return Ahead(question, own.queued.move, preview.legal, preview.prompt)
