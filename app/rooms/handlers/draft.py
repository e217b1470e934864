"""A command at work on a copy of the room's state."""

from collections.abc import Collection

from msgspec import Struct

from app.games.interface import Event
from app.games.words import Malformed
from app.refusals import Conflict
from app.rooms.model import rights
from app.rooms.model.deadlines import Pace
from app.rooms.model.edition import Edition
from app.rooms.model.events import AddressedEvent
from app.rooms.model.position import Awaited, Position
from app.rooms.model.state import AnyState, Seat


class Sender(Struct, frozen=True):
    id: str
    """A guest's id, or the name under which the room's clock or one of its bots acts."""
    seat: int | None = None
    """The seat that is meant when a command names none."""
    is_guest: bool = True


CLOCK = Sender("clock", is_guest=False)
OWNER = Sender("owner", is_guest=False)
GROUP = Sender("group", is_guest=False)


def bot_at(seat: int) -> Sender:
    return Sender(f"bot:{seat}", seat, is_guest=False)


class CommandContext(Struct, frozen=True):
    """All that a command depends on besides the room's state."""

    service_time: float
    pace: Pace
    known: Collection[str]
    """Ids that are known to be guests'."""
    replaceable: Collection[int]
    earlier: Position | None = None
    """For an undo or a rewind: the room as it was at the moment to go back to."""
    online: Collection[str] = ()
    gone: Collection[str] = ()
    """For a count of votes: who is here, and who is known not to be."""


class Draft(Struct):
    before: Position
    state: AnyState
    sender: Sender
    context: CommandContext
    events: list[AddressedEvent] = []
    sealed: bool = False
    revealing: bool = False
    idle: bool = False
    """It is a move that brings the game no further."""
    others_decided: bool = False
    """It has set off someone else's queued answer."""
    goes_back: bool = False
    """It is an undo or a rewind."""
    awaited: Awaited | None = None
    """That of the game, once it has moved."""

    @property
    def edition(self) -> Edition:
        return self.before.edition

    @property
    def now(self) -> float:
        return self.state.table_time(self.context.service_time)

    def tell(self, event: Event, about: str | None = None) -> None:
        self.events.append(AddressedEvent(event, guest=about))

    def seat(self, number: int) -> Seat:
        if number >= len(self.state.seats):
            raise Malformed("no_such_seat", "This table has no such seat.")
        return self.state.seats[number]

    def own_seats(self, named: int | None = None) -> list[int]:
        return rights.own_seats(self.state, self.sender.id, named)

    def acting_seat(self, named: int | None) -> int:
        return rights.acting_seat(self.state, self.sender.id, named, self.sender.seat)

    def check_host(self) -> None:
        rights.check_host(self.state, self.sender.id)

    def check_organiser(self) -> None:
        rights.check_organiser(self.state, self.sender.id)

    def check_organiser_if_any(self) -> None:
        """For what a player may do at a table of friends, but not at a meeting's."""
        if self.state.meeting:
            self.check_organiser()

    def check_not_daily(self) -> None:
        if self.state.daily and self.state.daily.is_try:
            raise Conflict("daily_is_set", "The daily deal’s seats and rules are the same for all.")

    def check_player_or_host(self) -> None:
        if not self.state.is_host(self.sender.id):
            self.own_seats()

    def check_in_lobby(self) -> None:
        if self.state.status != "waiting":
            raise Conflict("already_started", "The game has already started.")

    def check_playing(self) -> None:
        if self.state.status == "waiting":
            raise Conflict("not_started", "The game has not started yet.")
        self.check_not_finished()

    def check_not_finished(self) -> None:
        if self.state.status == "finished":
            raise Conflict("game_over", "The game is over.")

    def check_running(self) -> None:
        self.check_playing()
        if self.state.paused:
            raise Conflict("paused", "The game is paused. Resume it first.")


def stale() -> Conflict:
    return Conflict("stale", "The game has moved on. Look at the table, then choose again.")
