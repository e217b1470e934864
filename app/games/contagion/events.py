"""What these games report. Each event is enough to write its own line of the log."""

from enum import StrEnum

from app.games.contagion.components import Card, CityId, Colour
from app.games.interface import Event, Seat


class Cause(StrEnum):
    SETUP = "setup"
    INFECTION = "infection"
    EPIDEMIC = "epidemic"
    OUTBREAK = "outbreak"
    SPREAD = "spread"
    """A disease's own way of reaching further."""


class Ending(StrEnum):
    CURED = "cured"
    OUTBREAKS = "outbreaks"
    CUBES = "cubes"
    CARDS = "cards"


class RoleTaken(Event, frozen=True):
    seat: Seat
    role: str


class CardsDealt(Event, frozen=True):
    seat: Seat
    count: int
    cards: tuple[Card, ...] | None


class TurnStarted(Event, frozen=True):
    seat: Seat
    turn: int


class PawnMoved(Event, frozen=True):
    seat: Seat
    """Who moved it."""
    pawn: Seat
    origin: CityId
    to: CityId
    by: str
    """The type of the move, or the Event card."""
    card: Card | None
    """The City card that paid for it."""


class Treated(Event, frozen=True):
    seat: Seat
    city: CityId
    colour: Colour
    count: int
    automatic: bool = False


class CardShared(Event, frozen=True):
    giver: Seat
    receiver: Seat
    card: Card


class CardsTold(Event, frozen=True):
    seat: Seat
    cards: tuple[Card, ...]
    """The whole hand."""
    new: tuple[Card, ...]
    """Those that the table did not know."""


class ConsentAsked(Event, frozen=True):
    seat: Seat
    asker: Seat
    request: str
    card: Card | None
    city: CityId | None
    by: str | None


class ConsentDeclined(Event, frozen=True):
    seat: Seat
    asker: Seat


class ConsentWithdrawn(Event, frozen=True):
    seat: Seat
    asker: Seat


class ActionsEnded(Event, frozen=True):
    seat: Seat
    unused: int


class EventPlayed(Event, frozen=True):
    seat: Seat
    card: Card
    leaves_game: bool = False


class Held(Event, frozen=True):
    seat: Seat


class Released(Event, frozen=True):
    seat: Seat


class CardsDrawn(Event, frozen=True):
    seat: Seat
    count: int
    """How many joined the hand."""
    cards: tuple[Card, ...] | None
    epidemics: int


class Discarded(Event, frozen=True):
    seat: Seat
    card: Card


class EpidemicStruck(Event, frozen=True):
    number: int
    infection_rate: int


class InfectionDrawn(Event, frozen=True):
    city: CityId
    colour: Colour
    cause: Cause


class Infected(Event, frozen=True):
    city: CityId
    colour: Colour
    count: int
    total: int
    cause: Cause
    source: CityId | None
    """The city whose outbreak sent the cube."""


class InfectionPrevented(Event, frozen=True):
    city: CityId
    colour: Colour
    reason: str
    source: CityId | None


class Outbreak(Event, frozen=True):
    city: CityId
    colour: Colour
    number: int
    source: CityId | None
    carried: bool = False
    """The cube came from `source` in some other way than by an outbreak there: it is no chain."""


class Intensified(Event, frozen=True):
    count: int


class GameEnded(Event, frozen=True):
    won: bool
    reason: Ending
    colour: Colour | None
    """The colour whose cubes ran out."""


SharedEvent = (
    RoleTaken
    | CardsDealt
    | TurnStarted
    | PawnMoved
    | Treated
    | CardShared
    | CardsTold
    | ConsentAsked
    | ConsentDeclined
    | ConsentWithdrawn
    | ActionsEnded
    | EventPlayed
    | Held
    | Released
    | CardsDrawn
    | Discarded
    | EpidemicStruck
    | InfectionDrawn
    | Infected
    | InfectionPrevented
    | Outbreak
    | Intensified
    | GameEnded
)
