"""What goes into and comes out of the database."""

from typing import NamedTuple

import msgspec


class Guest(msgspec.Struct, frozen=True):
    id: str
    name: str


class Summary(msgspec.Struct, frozen=True):
    """What can be asked of a room without opening it."""

    status: str
    due_at: float | None
    """When its clock runs out or its bot should play, in the service's time."""
    awaited: frozenset[str] = frozenset()
    """The guests who owe it a decision."""
    paused: bool = False
    seats: int = 0
    reason: str | None = None
    winners: tuple[int, ...] = ()
    tick: int = 0
    """Not stored. It changes often enough to keep `updated_at` within a minute of the last move."""

    def columns(self, now: float) -> dict[str, object]:
        return {
            "status": self.status,
            "due_at": self.due_at,
            "awaited": " ".join(self.awaited),
            "paused": self.paused,
            "seats": self.seats,
            "reason": self.reason,
            "winners": " ".join(map(str, self.winners)),
            "updated_at": now,
        }


class Membership(msgspec.Struct, frozen=True):
    """A room, in the list of a guest's games."""

    room: str
    game: str
    status: str
    awaited: bool
    updated_at: float
    others: list[str]


class Snapshot(msgspec.Struct, frozen=True):
    """A room's full state after entry `number`."""

    room: str
    number: int
    seq: int
    format: int
    state: str


class Entry(msgspec.Struct, frozen=True):
    """One accepted command, with the patch that it made to the room's full state."""

    room: str
    number: int
    seq: int
    """The count of entries so far that are not sealed."""
    format: int
    sender: str
    command_id: str
    command: str
    events: str
    patch: str
    revealing: bool
    at: float
    text: str | None = None
    """The chat line that goes with it, if any."""


class PublicEntry(NamedTuple):
    number: int
    seq: int
    sender: str
    command: str
    events: str
    at: float


class SeatResult(msgspec.Struct, frozen=True):
    seat: int
    guest: str | None
    """Whose seat it was at the end, even if a bot was covering for them."""
    member: str | None
    """Who they are in the group whose table it was."""
    bot: str | None
    """Its level, if the seat was nobody's."""
    score: int | None
    place: int | None
    """From 1. A team has none."""
    won: bool | None
    """None if the game was cut short. In a game that all have lost, it is False."""
    moves: int = 0
    bot_moves: int = 0
    notes: str | None = None
    """`Rules.notes`, as JSON."""
    name: str | None = None
    """Not stored: the guest's, as the result is read."""


class Result(msgspec.Struct, frozen=True):
    room: str
    game: str
    options: str
    """As JSON."""
    reason: str
    finished_at: float
    seats: list[SeatResult]
    resumed: bool = False
    """It was played on from another game's position."""
    imported: bool = False

    @property
    def cut_short(self) -> bool:
        return self.seats[0].won is None


class Write(msgspec.Struct, frozen=True):
    """An entry and what must be committed with it."""

    entry: Entry
    snapshot: Snapshot | None = None
    summary: Summary | None = None
    members: set[str] | None = None
    starts_game: bool = False
    result: Result | None = None


class StoredRoom(msgspec.Struct, frozen=True):
    game: str
    components: str
    """The digest of the components that the room is pinned to."""


class Taken(Exception):
    """The entry's number, or its sender's command id, is already stored."""


class DatabaseDown(Exception):
    """The database did not answer. A write may or may not have been committed."""

    headline = "The database does not answer"


class DiskFull(DatabaseDown):
    """The database has no room for more."""

    headline = "The database’s disk is full"
