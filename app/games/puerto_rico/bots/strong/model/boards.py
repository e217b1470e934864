"""Many positions at the same point of a round, held in one array so that they are cheap to copy."""

from collections.abc import Sequence
from math import prod
from typing import Self

import numpy as np

from app.games.puerto_rico.bots.strong.model import pieces as p
from app.games.puerto_rico.bots.strong.model.pieces import Array, Pieces, total

EMPTY = -1
"""The cargo of a ship that has none."""
MOST_ROWS = 1024
"""More than all the fields need, those that go by building aside."""


class Boards:
    """Each field is a view of some rows of `cells`, and so is only ever changed in place.

    A round moves on as soon as a role is picked. Whoever chooses during the phase is therefore
    judged on the position as the next picker would find it.
    """

    def __init__(self, pieces: Pieces, cells: Array, governor: int, picks: int) -> None:
        self.pieces, self.governor, self.picks = pieces, governor, picks
        self.count: int = cells.shape[1]
        seats, buildings, ships = pieces.seats, len(pieces.buildings), len(pieces.capacities)
        used = 0

        def rows(*shape: int) -> Array:
            nonlocal used
            first, used = used, used + prod(shape)
            return cells[first:used].reshape(*shape, self.count)

        self.doubloons, self.chips, self.colonists, self.wharf_ready = rows(4, seats)
        self.goods, self.tiles = rows(seats, p.GOODS), rows(seats, p.TILES)
        self.city, self.traits = rows(seats, buildings), rows(seats, p.TRAITS)
        self.crew = rows(seats, len(p.JOBS))
        """How many times each job is filled."""
        self.output, self.working = self.crew[:, : p.GOODS], self.crew[:, p.TILES :]
        self.plants = self.traits[:, -p.GOODS :]
        self.building_vp, self.city_spaces, self.circles, self.guild_points, self.violets = (
            self.traits[:, : -p.GOODS].swapaxes(0, 1)
        )
        self.card_doubloons, self.card_free = rows(2, pieces.cards)
        self.row, self.deck, self.supply, self.house = rows(4, p.GOODS)
        """Counts by good. The deck includes the discards, and has no order."""
        self.stock = rows(buildings)
        self.cargoes, self.holds = rows(2, ships)
        """Each ship's good, and the room left on it."""
        self.quarries, self.colonist_ship, self.colonist_supply, self.vp_left = rows(4)
        self.last_round, self.game, self.origin = rows(3)
        """Boards of one `game` have the same luck. `origin` is a board's place before the pick."""
        self.cells = cells[:used]

    @classmethod
    def blank(cls, pieces: Pieces, governor: int, picks: int) -> Self:
        rows = MOST_ROWS + (pieces.seats + 1) * len(pieces.buildings)
        return cls(pieces, np.zeros((rows, 1), p.COUNT), governor, picks)

    @classmethod
    def joined(cls, parts: Sequence["Boards"]) -> Self:
        cells = np.concatenate([part.cells for part in parts], axis=1)
        return cls(parts[0].pieces, cells, parts[0].governor, parts[0].picks)

    def take(self, indices: Array) -> "Boards":
        """Copies of these boards."""
        return Boards(self.pieces, self.cells.take(indices, axis=1), self.governor, self.picks)

    def copy(self) -> "Boards":
        return Boards(self.pieces, self.cells.copy(), self.governor, self.picks)

    @property
    def over(self) -> Array:
        over: Array = np.logical_and(self.last_round, self.picks == self.pieces.picks_a_round)
        return over

    @property
    def picks_left(self) -> int:
        """In the round to which the next pick belongs."""
        return self.pieces.picks_a_round - self.picks % self.pieces.picks_a_round

    @property
    def picker(self) -> int:
        """The seat that picks next."""
        return (self.governor + self.picks % self.pieces.picks_a_round) % self.pieces.seats

    def clockwise(self, first: int) -> list[int]:
        return [(first + offset) % self.pieces.seats for offset in range(self.pieces.seats)]

    def close_round(self) -> None:
        """Ready the cards for the next round, if this one has had its last pick."""
        if self.picks == self.pieces.picks_a_round:
            self.card_doubloons += self.card_free
            self.card_free[:] = 1
            self.governor = (self.governor + 1) % self.pieces.seats

    def land(self) -> Array:
        """Each seat's free island spaces."""
        return self.pieces.box.island_spaces - total(self.tiles)

    def room(self) -> Array:
        """Each seat's free city spaces."""
        room: Array = self.pieces.box.city_spaces - self.city_spaces
        return room

    def jobs(self) -> Array:
        """The crew that each seat would have with colonists enough."""
        jobs = np.concatenate([self.tiles, self.city[:, : p.VIOLETS]], axis=1)
        crops = slice(p.CORN + 1, p.GOODS)
        jobs[:, crops] = np.minimum(jobs[:, crops], self.plants[:, crops])
        jobs[:, p.QUARRY] = np.minimum(jobs[:, p.QUARRY], p.USEFUL_QUARRIES)
        jobs[:, p.TILES :][:, p.SETTLING] *= self.land()[:, None] > 0
        return jobs

    def bonuses(self) -> Array:
        """What each large building would score for each seat."""
        residence = np.maximum(4, total(self.tiles) - 5)
        scores = self.guild_points, residence, self.colonists // 3, self.chips // 4, self.violets
        return np.stack(scores, axis=1)

    def points(self) -> Array:
        points: Array = self.building_vp + self.chips
        points += total(self.bonuses() * self.working[:, p.LARGE])
        return points

    def sale_prices(self) -> Array:
        """What each seat would get for each good, before the privilege; -1 if it cannot sell it."""
        working = self.working[:, :, None]
        wanted = (self.house == 0) | (working[:, p.OFFICE] > 0)
        wanted &= (self.goods > 0) & (total(self.house) < self.pieces.box.trading_house_spaces)
        markets = working[:, p.SMALL_MARKET] + 2 * working[:, p.LARGE_MARKET]
        prices: Array = (self.pieces.prices + markets + 1) * wanted - 1
        return prices
