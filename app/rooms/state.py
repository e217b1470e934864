"""A room's full state, as snapshots and patches store it. It holds every secret of its game."""

from typing import Any, Generic, Literal, TypeVar

import msgspec

from app.games.interface import Outcome

S = TypeVar("S")
Status = Literal["waiting", "playing", "finished"]


class Seat(msgspec.Struct):
    guest: str | None = None
    bot: str | None = None
    """The level of the bot that plays it."""
    moves: int = 0
    """Only ever goes up, so that no two of the seat's decisions have the same name."""

    @property
    def kind(self) -> Literal["open", "human", "bot"]:
        return "bot" if self.bot else "human" if self.guest else "open"


class Clock(msgspec.Struct):
    """The deadline of the game's timed decision."""

    key: str
    ends: float


class RoomState(msgspec.Struct, Generic[S]):
    host: str
    options: dict[str, Any]
    seats: list[Seat]
    game: S | None = None
    clock: Clock | None = None
    outcome: Outcome | None = None
    """Kept as it was announced, whatever later rules would make of the last position."""
    moved_at: float = 0
    """When everyone last saw the game move. Bots pace themselves from it."""

    @property
    def status(self) -> Status:
        return "waiting" if self.game is None else "finished" if self.outcome else "playing"

    def seats_of(self, guest: str | None) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if guest and seat.guest == guest]

    def guests(self) -> set[str]:
        return {self.host, *(seat.guest for seat in self.seats if seat.guest)}


AnyState = RoomState[Any]
