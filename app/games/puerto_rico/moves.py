"""What a seat can send. These names are public."""

import msgspec

from app.games.interface import Move
from app.games.puerto_rico.components import BuildingId, Good, Tile
from app.games.puerto_rico.state import Bonus


class PickRole(Move, frozen=True):
    card: str
    """A role's id, or `prospector_2` for the second prospector."""
    decline_colonist: bool = False
    """For the mayor: go without the extra colonist."""
    decline_doubloon: bool = False
    """For a prospector, with `optional_bonuses`: go without the privilege."""


class UseHacienda(Move, frozen=True):
    """Draw the top plantation, then go on to the usual choice."""


class Settle(Move, frozen=True):
    tile: Tile
    hospice: bool = False
    """Have the hospice put a colonist on it."""


class Welcome(Move, frozen=True):
    """Take colonists from the ship: one's share, or fewer. Only with `optional_bonuses`."""

    count: int


class Place(Move, frozen=True):
    """A whole arrangement of colonists. Those left over wait in San Juan."""

    island: dict[Tile, int] = msgspec.field(default_factory=dict)
    city: dict[BuildingId, int] = msgspec.field(default_factory=dict)


class Build(Move, frozen=True):
    building: BuildingId
    university: bool = False
    """Have the university put a colonist in it."""


class Produce(Move, frozen=True):
    pass


class TakeExtra(Move, frozen=True):
    """The craftsman's privilege."""

    good: Good


class Sell(Move, frozen=True):
    good: Good


class Load(Move, frozen=True):
    good: Good
    ship: int
    """A ship is known by its capacity."""


class UseWharf(Move, frozen=True):
    good: Good


class Store(Move, frozen=True):
    """All the barrels to keep. The rest return to the supply."""

    keep: dict[Good, int]


class Decline(Move, frozen=True):
    """Go without a bonus, then go on to the usual choice. Only with `optional_bonuses`."""

    bonus: Bonus


class Pass(Move, frozen=True):
    pass


PuertoRicoMove = (
    PickRole
    | UseHacienda
    | Settle
    | Welcome
    | Place
    | Build
    | Produce
    | TakeExtra
    | Sell
    | Load
    | UseWharf
    | Store
    | Decline
    | Pass
)
