"""All that a game remembers. Mappings are unordered: storage may shuffle their keys."""

from enum import StrEnum
from typing import Annotated, Literal

import msgspec

from app.games.census import names
from app.games.interface import GameState, Seat
from app.games.puerto_rico.components import BuildingId, Good, Role, Tile

Bonus = Literal[
    "builder",
    "trader",
    "captain",
    "prospector",
    "quarry",
    "small_market",
    "large_market",
    "factory",
    "harbor",
]
"""What applies without being asked for: a role's privilege, the quarries, or a building."""


class Step(StrEnum):
    """The questions that the table asks."""

    PICK_ROLE = "pick_role"
    SETTLE = "settle"
    WELCOME = "welcome"
    PLACE = "place"
    BUILD = "build"
    PRODUCE = "produce"
    TAKE_EXTRA = "take_extra"
    SELL = "sell"
    LOAD = "load"
    STORE = "store"


SIMULTANEOUS = frozenset({Step.PLACE, Step.STORE})
"""The steps that everyone answers at once."""


class Ending(StrEnum):
    COLONISTS = "colonists"
    CITY = "city"
    VP_CHIPS = "vp_chips"
    ROUND_LIMIT = "round_limit"
    LAST_ROUND = "last_round"


class Player(msgspec.Struct):
    doubloons: int
    island: list[Tile]
    goods: dict[Good, int]
    """Every kind is present, at 0 if need be."""
    city: list[BuildingId] = []
    staff: dict[str, int] = {}
    """Colonists by kind of tile and by building, without zeros: to be in it is to be occupied."""
    san_juan: int = 0
    vp_chips: int = 0
    declined: list[Bonus] = []
    """What the player goes without, in the move that they are about to make."""

    def enjoys(self, building: Bonus) -> bool:
        return building in self.staff and building not in self.declined

    @property
    def colonists(self) -> int:
        return sum(self.staff.values()) + self.san_juan


class RoleCard(msgspec.Struct):
    card: str
    role: Role
    doubloons: int = 0
    taken_by: Seat | None = None


class Ship(msgspec.Struct):
    capacity: int
    good: Good | None = None
    barrels: int = 0


class Phase(msgspec.Struct):
    """The role being played, and what must be remembered until it is over."""

    role: Role
    picker: Seat
    haciendas_used: list[Seat] = []
    wharves_used: list[Seat] = []
    picker_produced: list[Good] = []
    picker_loaded: bool = False
    welcomed: list[Seat] = []
    """Who took each colonist that has left the ship, at a table where they may be declined."""
    done_welcoming: list[Seat] = []
    """Who took fewer than their share, and so is dealt no more."""


class State(GameState):
    players: list[Player]
    governor: Seat
    roles: list[RoleCard]
    costs: dict[BuildingId, int]
    stock: dict[BuildingId, int]
    supply: dict[Good, int]
    ships: list[Ship]
    quarries: int
    colonist_supply: int
    colonist_ship: int
    vp_left: Annotated[int, names("balance")]
    """Goes below zero, since loads earn in full after the chips run out."""
    plantation_deck: list[Good]
    plantations: list[Good] = msgspec.field(default_factory=list)
    plantation_discard: list[Good] = msgspec.field(default_factory=list)
    trading_house: list[Good] = msgspec.field(default_factory=list)
    round: int = 1
    picks: int = 0
    """Roles picked so far in this round."""
    phase: Phase | None = None
    step: Step | None = Step.PICK_ROLE
    """None once the game is over."""
    queue: list[Seat] = msgspec.field(default_factory=list)
    """The seats that have yet to answer this step, in order."""
    endings: list[Ending] = msgspec.field(default_factory=list)
    """Those that have been triggered, earliest first."""
    optional_bonuses: bool = False

    @property
    def asked(self) -> list[Seat]:
        """The seats that may answer now."""
        return self.queue[:] if self.step in SIMULTANEOUS else self.queue[:1]
