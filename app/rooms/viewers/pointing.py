"""Who may point, and at what. Pointing is told to the table and never stored."""

from msgspec import Struct

from app.games.things import things
from app.games.words import Malformed
from app.refusals import Conflict
from app.rooms.model import rights
from app.rooms.model.commands import read_as
from app.rooms.model.position import Position

MOST_THINGS = 8


class _Point(Struct):
    things: list[str]


class Pointed(Struct, frozen=True, tag_field="type", tag="pointed"):
    seat: int
    things: list[str]


def is_point(message: object) -> bool:
    return isinstance(message, dict) and message.get("type") == "point"


def read_point(message: object) -> list[str]:
    names = read_as(_Point, message).things
    if not 0 < len(names) <= MOST_THINGS:
        raise Malformed("bad_point", "Point at 1 to {most} things.", most=MOST_THINGS)
    return names


def public_things(position: Position) -> set[str]:
    """From a spectator's view alone, so that neither a relay nor a refusal can tell a secret."""
    drawn = position.edition.rules.public_things(position.seat_view(None).state)
    return {*things("player", range(len(position.state.seats))), *drawn}


def judge(position: Position, guest: str, seat: int | None, names: list[str]) -> Pointed:
    """`seat` is the one that the guest's socket asked to look through."""
    state = position.state
    rights.check_not_removed(state, guest)
    pointer = rights.acting_seat(state, guest, None, seat)
    rights.check_not_muted(state, guest)
    if state.game is None:
        raise Conflict("not_started", "The game has not started yet.")
    if not public_things(position).issuperset(names):
        raise Conflict("not_public", "You can only point at what the whole table can see.")
    return Pointed(pointer, names)
