"""The goods, the roles, the buildings and what each number of players starts with."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cached_property
from importlib.resources import files
from typing import Annotated, Final, Literal, get_args

import msgspec

from app.games.census import names
from app.games.interface import Components
from app.games.words import Term

Good = Literal["corn", "indigo", "sugar", "tobacco", "coffee"]
Tile = Literal["corn", "indigo", "sugar", "tobacco", "coffee", "quarry"]
BuildingId = Annotated[str, names("building")]

GOODS: tuple[Good, ...] = get_args(Good)
"""Cheapest first."""
TILES: tuple[Tile, ...] = get_args(Tile)
CORN: Final = "corn"
QUARRY: Final = "quarry"

SMALL_MARKET = "small_market"
HACIENDA = "hacienda"
CONSTRUCTION_HUT = "construction_hut"
SMALL_WAREHOUSE = "small_warehouse"
HOSPICE = "hospice"
OFFICE = "office"
LARGE_MARKET = "large_market"
LARGE_WAREHOUSE = "large_warehouse"
FACTORY = "factory"
UNIVERSITY = "university"
HARBOR = "harbor"
WHARF = "wharf"
GUILD_HALL = "guild_hall"
RESIDENCE = "residence"
FORTRESS = "fortress"
CUSTOMS_HOUSE = "customs_house"
CITY_HALL = "city_hall"


class Role(StrEnum):
    SETTLER = "settler"
    MAYOR = "mayor"
    BUILDER = "builder"
    CRAFTSMAN = "craftsman"
    TRADER = "trader"
    CAPTAIN = "captain"
    PROSPECTOR = "prospector"


class Kind(StrEnum):
    SMALL_PRODUCTION = "small_production"
    LARGE_PRODUCTION = "large_production"
    SMALL_VIOLET = "small_violet"
    LARGE_VIOLET = "large_violet"


class Named(msgspec.Struct, frozen=True):
    id: str
    name: str


class Crop(msgspec.Struct, frozen=True):
    id: Good
    name: str
    price: int
    barrels: int
    barrels_2p: int
    plantation_tiles: int
    plantation_tiles_2p: int


class Building(Named, frozen=True):
    kind: Kind
    cost: int
    vp: int
    circles: int
    size: int
    quarry_column: int
    """The most quarries that can lower its price."""
    copies: int
    copies_2p: int
    good: Good | None


class Setup(msgspec.Struct, frozen=True):
    players: int
    doubloons: int
    starting_plantations: tuple[Good, ...]
    """From the first governor, clockwise."""
    face_up_plantations: int
    quarries: int
    colonist_ship: int
    colonist_supply: int
    vp_chips: int
    cargo_ships: tuple[int, ...]
    prospectors: int
    picks_each: int


class Box(Components, frozen=True):
    island_spaces: int
    city_spaces: int
    trading_house_spaces: int
    factory_doubloons: tuple[int, ...]
    """By the number of kinds produced."""
    swapped_costs: dict[BuildingId, int]
    corn_start_penalty: int
    goods: tuple[Crop, ...]
    roles: tuple[Named, ...]
    buildings: tuple[Building, ...]
    quarry: Named
    setups: tuple[Setup, ...]

    @cached_property
    def good(self) -> Mapping[Good, Crop]:
        return {good.id: good for good in self.goods}

    @cached_property
    def building(self) -> Mapping[BuildingId, Building]:
        return {building.id: building for building in self.buildings}

    @cached_property
    def plants(self) -> Mapping[Good, tuple[BuildingId, ...]]:
        """The production buildings of each good. Corn needs none."""
        return {
            good: tuple(building.id for building in self.buildings if building.good == good)
            for good in GOODS
        }

    @cached_property
    def setup(self) -> Mapping[int, Setup]:
        return {setup.players: setup for setup in self.setups}

    @cached_property
    def term(self) -> Mapping[str, Term]:
        """The name of a good, tile, role or building, for a sentence."""
        named: list[Crop | Named] = [*self.goods, *self.roles, *self.buildings, self.quarry]
        return {thing.id: Term(thing.name) for thing in named}


BOX = msgspec.json.decode(files(__package__).joinpath("components.json").read_bytes(), type=Box)
