"""A room's components as numbers."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from app.games.puerto_rico import components as ids
from app.games.puerto_rico.components import Box, Building, BuildingId, Kind
from app.games.puerto_rico.rules.scoring import GUILD_POINTS

Array = NDArray[Any]
"""Counts are 16-bit integers and estimates are 32-bit floats, both for speed."""
COUNT = np.int16

GOODS = len(ids.GOODS)
TILES = len(ids.TILES)
EACH_GOOD = np.arange(GOODS, dtype=COUNT)[:, None]
"""The goods' numbers, cheapest first."""
CORN, QUARRY = ids.TILES.index(ids.CORN), ids.TILES.index(ids.QUARRY)
SETTLER, MAYOR, BUILDER, CRAFTSMAN, TRADER, CAPTAIN, PROSPECTOR = range(len(ids.Role))
"""A role card's place in the row. The second prospector comes after the first."""

SETTLING_IDS = (ids.HACIENDA, ids.CONSTRUCTION_HUT, ids.HOSPICE)
LARGE_IDS = (ids.GUILD_HALL, ids.RESIDENCE, ids.FORTRESS, ids.CUSTOMS_HOUSE, ids.CITY_HALL)
VIOLET_IDS = (
    *SETTLING_IDS,
    *(ids.SMALL_MARKET, ids.LARGE_MARKET, ids.OFFICE, ids.FACTORY, ids.UNIVERSITY),
    *(ids.SMALL_WAREHOUSE, ids.LARGE_WAREHOUSE, ids.HARBOR, ids.WHARF),
    *LARGE_IDS,
)
"""The buildings whose powers the model knows. They come first wherever buildings are listed."""
VIOLETS = len(VIOLET_IDS)
SETTLING, LARGE = slice(len(SETTLING_IDS)), slice(VIOLETS - len(LARGE_IDS), VIOLETS)
HACIENDA, HUT, HOSPICE, SMALL_MARKET, LARGE_MARKET, OFFICE, FACTORY, UNIVERSITY = range(8)
SMALL_WAREHOUSE, LARGE_WAREHOUSE, HARBOR, WHARF = range(8, LARGE.start)

JOBS = (*ids.TILES, *VIOLET_IDS)
"""What colonists can do: make a barrel of a good, work a quarry, or occupy a violet building."""
HANDS = np.array([[2 if job in ids.GOODS and job != ids.CORN else 1] for job in JOBS], COUNT)
"""The colonists that each job takes."""
USEFUL_QUARRIES = 4

ROTAS = 5
# The network has an *instinct* for each thing that a seat may choose during a phase.
INSTINCTS = 1 + TILES + ROTAS + VIOLETS + 2 * GOODS
PASS_INSTINCT = 0
TILE_INSTINCTS, ROTA_INSTINCTS, VIOLET_INSTINCTS, PLANT_INSTINCTS = np.split(
    np.arange(1, INSTINCTS), np.cumsum([TILES, ROTAS, VIOLETS])
)

_ABSENT = Building("", "", Kind.SMALL_VIOLET, 0, 0, 0, 0, 0, 0, 0, None)


class Pieces:
    """Any building is known by its price, points, size, circles and good, whatever its name."""

    def __init__(self, box: Box, seats: int, costs: Mapping[BuildingId, int]) -> None:
        self.box, self.seats, self.setup = box, seats, box.setup[seats]
        self.picks_a_round = seats * self.setup.picks_each
        self.cards = PROSPECTOR + self.setup.prospectors
        self.capacities = column([*self.setup.cargo_ships])
        self.prices = column([box.good[good].price for good in ids.GOODS])
        self.factory_pay = np.array(box.factory_doubloons, COUNT)
        self.buildings = [*VIOLET_IDS, *(name for name in box.building if name not in VIOLET_IDS)]
        buildings = [box.building.get(name, _ABSENT) for name in self.buildings]
        self.costs = column([costs.get(name, 0) for name in self.buildings])
        self.sizes = column([building.size for building in buildings])
        self.quarry_columns = column([building.quarry_column for building in buildings])
        self.traits = np.array([_traits(building) for building in buildings], COUNT).T
        """What each building adds to `Boards.traits`."""
        self.instincts = np.array([*VIOLET_INSTINCTS, *map(_instinct, buildings[VIOLETS:])])


def _instinct(building: Building) -> int:
    """A violet building that the model does not know tempts it no more than passing does."""
    if building.good is None:
        return PASS_INSTINCT
    return int(PLANT_INSTINCTS[2 * ids.GOODS.index(building.good) + (building.circles > 1)])


def _traits(building: Building) -> list[int]:
    plants = [building.circles * (building.good == good) for good in ids.GOODS]
    guild_points, violet = GUILD_POINTS.get(building.kind, 0), building.good is None
    return [building.vp, building.size, building.circles, guild_points, violet, *plants]


TRAITS = len(_traits(_ABSENT))


def column(counts: list[int]) -> Array:
    """The same counts for every board."""
    return np.array(counts, COUNT)[:, None]


def total(counts: Array) -> Array:
    """The sum over goods, tiles or whatever else comes just before the boards."""
    summed: Array = np.add.reduce(counts, axis=-2, dtype=COUNT)
    return summed


def one_hot(chosen: Array, among: int) -> Array:
    """A row for each thing that could be chosen. A choice out of range marks none."""
    marks: Array = np.arange(among)[:, None] == chosen
    return marks
