"""A command at work on a copy of the room's state."""

from dataclasses import dataclass, field

from app.rooms.edition import Edition
from app.rooms.events import Notice
from app.rooms.state import AnyState


@dataclass(frozen=True)
class Sender:
    id: str
    """A guest's id, or the name under which the room's clock or one of its bots acts."""
    seat: int | None = None
    """The seat that is meant when a command names none."""
    is_guest: bool = True


CLOCK = Sender("clock", is_guest=False)


def bot_at(seat: int) -> Sender:
    return Sender(f"bot:{seat}", seat, is_guest=False)


@dataclass
class Draft:
    edition: Edition
    state: AnyState
    sender: Sender
    now: float
    notices: list[Notice] = field(default_factory=list)
    sealed: bool = False
    revealing: bool = False
