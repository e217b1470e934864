"""What the table is told. These names are public, and every event is for everyone.

`automatic` marks a decision that had one possible answer, and so played itself.
"""

from typing import Literal

from app.games.interface import Event, Seat
from app.games.puerto_rico.components import BuildingId, Good, Role, Tile
from app.games.puerto_rico.state import Bonus, Ending, Step

Source = Literal["supply", "ship"]


class RoundStarted(Event, frozen=True):
    round: int
    governor: Seat
    sweetened: tuple[str, ...]
    """The role cards that have just gained a doubloon."""


class RolePicked(Event, frozen=True):
    seat: Seat
    card: str
    role: Role
    doubloons: int
    """Those that lay on the card."""


class Passed(Event, frozen=True):
    seat: Seat
    step: Step
    automatic: bool


class Declined(Event, frozen=True):
    seat: Seat
    bonus: Bonus


class Settled(Event, frozen=True):
    seat: Seat
    tile: Tile
    hacienda: bool
    colonist: Source | None
    """Where the hospice found a colonist for it."""


class PlantationsShuffled(Event, frozen=True):
    count: int


class PlantationsRevealed(Event, frozen=True):
    tiles: tuple[Good, ...]
    discarded: tuple[Good, ...]


class ColonistsArrived(Event, frozen=True):
    seat: Seat
    count: int
    privilege: bool
    """Whether one of them is the mayor's, from the supply. The others are from the ship."""


class ColonistsDeclined(Event, frozen=True):
    seat: Seat
    count: int
    """Those of the seat's share that it left on the ship."""


class ColonistsPlaced(Event, frozen=True):
    seat: Seat
    island: dict[Tile, int]
    city: dict[BuildingId, int]
    san_juan: int
    automatic: bool


class ColonistShipFilled(Event, frozen=True):
    count: int
    needed: int


class Built(Event, frozen=True):
    seat: Seat
    building: BuildingId
    paid: int
    colonist: Source | None
    """Where the university found a colonist for it."""


class Produced(Event, frozen=True):
    seat: Seat
    goods: dict[Good, int]
    short: dict[Good, int]
    """What the supply could not give."""
    doubloons: int
    """From the factory."""


class ExtraTaken(Event, frozen=True):
    seat: Seat
    good: Good


class Sold(Event, frozen=True):
    seat: Seat
    good: Good
    doubloons: int


class TradingHouseEmptied(Event, frozen=True):
    goods: tuple[Good, ...]


class Loaded(Event, frozen=True):
    seat: Seat
    good: Good
    barrels: int
    ship: int | None
    """Its capacity, or None for the wharf."""
    vp: int
    """All that the load earned, the next two included."""
    privilege: bool
    harbor: bool
    automatic: bool


class Stored(Event, frozen=True):
    """Told only of a player who could not keep everything, or was free to keep less."""

    seat: Seat
    kept: dict[Good, int]
    lost: dict[Good, int]
    automatic: bool


class ShipSailed(Event, frozen=True):
    ship: int
    good: Good


class Prospected(Event, frozen=True):
    seat: Seat
    doubloons: int


class EndTriggered(Event, frozen=True):
    """This round is the last."""

    reason: Ending
    seat: Seat | None
    """Whose city or load did it."""


class GameEnded(Event, frozen=True):
    reason: Ending
    winners: tuple[Seat, ...]
    scores: tuple[int, ...]


PuertoRicoEvent = (
    RoundStarted
    | RolePicked
    | Passed
    | Declined
    | Settled
    | PlantationsShuffled
    | PlantationsRevealed
    | ColonistsArrived
    | ColonistsDeclined
    | ColonistsPlaced
    | ColonistShipFilled
    | Built
    | Produced
    | ExtraTaken
    | Sold
    | TradingHouseEmptied
    | Loaded
    | Stored
    | ShipSailed
    | Prospected
    | EndTriggered
    | GameEnded
)
