"""A table as its organiser sees it from afar. It is made from what a spectator may know."""

from collections.abc import Set
from typing import Any

from msgspec import to_builtins

from app.rooms.model.position import Position, iso_time
from app.rooms.model.state import Seat
from app.rooms.viewers import closing
from app.storage.groups.records import Group

Part = dict[str, Any]

BRIEF_SECONDS = 30
"""A decision that answers itself within so long holds nobody up. A quiz is longer."""


def describe(position: Position, group: Group, online: Set[str], downtime: float) -> Part:
    state, outcome = position.state, position.state.outcome
    view, ahead = position.seat_view(None).state, state.paused_for + downtime
    glance = None if view is None else position.edition.rules.glance(view)
    scores = (outcome and outcome.scores) or (glance and glance.scores)
    brief = state.clock and position.timed and position.timed.seconds <= BRIEF_SECONDS
    awaited = () if state.paused or brief else position.waiting_for

    def describe_seat(number: int, seat: Seat) -> Part:
        member = group.row_of(seat.player) if seat.player else None
        wait = seat.wait if seat.guest and number in awaited else None
        return {
            "kind": seat.kind,
            "member": member and member.id,
            "name": member and member.name,
            "online": seat.guest is None or seat.guest in online,
            "awaited_since": wait and iso_time(wait.since + ahead),
            "score": scores[number] if scores else None,
            "won": outcome is not None and number in outcome.winners,
        }

    return {
        "status": "paused" if position.playing and state.paused else state.status,
        "round": glance and glance.round,
        "last_round": state.last_round is not None,
        "time_limit": closing.time_limit(position, ahead),
        "gauges": [to_builtins(gauge) for gauge in glance.gauges] if glance else [],
        "seats": [describe_seat(number, seat) for number, seat in enumerate(state.seats)],
    }


def unreadable(status: str) -> Part:
    """For a table whose room is deleted, or does not answer."""
    nothing = {"round": None, "last_round": False, "time_limit": None}
    return {"status": status, **nothing, "gauges": [], "seats": []}


def without_figures(table: Part) -> Part:
    """For one who plays the same deal: a table that is ahead would tell what the piles hold."""
    seats = [seat | {"score": None, "won": False} for seat in table["seats"]]
    return table | {"gauges": [], "seats": seats}
