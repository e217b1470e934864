"""The moves that these games share. Their names and fields are public."""

from app.games.contagion.components import Card, CityId, Colour
from app.games.interface import Move, Seat


class ChooseRole(Move, frozen=True):
    role: str


class Treat(Move, frozen=True):
    colour: Colour


class GiveCard(Move, frozen=True):
    seat: Seat
    card: Card


class TakeCard(Move, frozen=True):
    seat: Seat
    card: Card


class EndActions(Move, frozen=True):
    pass


class Discard(Move, frozen=True):
    card: Card


class PlayEvent(Move, frozen=True):
    card: Card


class ChoosePawn(Move, frozen=True):
    pawn: Seat


class ChooseCity(Move, frozen=True):
    city: CityId


class ChooseCard(Move, frozen=True):
    card: Card


class Arrange(Move, frozen=True):
    cards: tuple[Card, ...]
    """Top card first."""


class Cancel(Move, frozen=True):
    """Give up a half-made play, or withdraw a request."""


class Accept(Move, frozen=True):
    pass


class Decline(Move, frozen=True):
    pass


class Continue(Move, frozen=True):
    """End the pause."""


class Hold(Move, frozen=True):
    """Make the table wait in this pause, or in the next."""


class Release(Move, frozen=True):
    pass


class TellCards(Move, frozen=True):
    """With closed hands, say aloud what one holds."""


SharedMove = (
    ChooseRole
    | Treat
    | GiveCard
    | TakeCard
    | EndActions
    | Discard
    | PlayEvent
    | ChoosePawn
    | ChooseCity
    | ChooseCard
    | Arrange
    | Cancel
    | Accept
    | Decline
    | Continue
    | Hold
    | Release
    | TellCards
)
