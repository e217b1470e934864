"""The map with numbers for names. A set of cards or cities is an integer with one bit for each."""

from collections.abc import Iterable
from functools import lru_cache

import msgspec
import numpy as np
from numpy.typing import NDArray

from app.games.contagion.components import COLOURS, Board, Card

Floats = NDArray[np.float32]
Integers = NDArray[np.integer]
Network = frozenset[int]
"""Cities that are all one action apart: the research stations, or those of one railway."""

FAR = 12
"""Longer distances are cut down to this, which also stands for having nowhere to go."""


@lru_cache(maxsize=8192)
def members(mask: int) -> tuple[int, ...]:
    return tuple(bit for bit in range(mask.bit_length()) if mask >> bit & 1)


class Works(msgspec.Struct, frozen=True, cache_hash=True):
    """What the team has built, and can travel by."""

    networks: frozenset[Network]
    sites: tuple[int, ...]
    """For each colour, the cities where it can be cured."""
    rails: frozenset[tuple[int, int]] = frozenset()
    ports: int = 0
    """Where a card pays for a ship. On a map without any, it pays for a flight."""


class NumberedMap:
    """Cities come first, colour by colour, and then Events. A card has its city's number."""

    def __init__(self, board: Board) -> None:
        cities = sorted(board.colour_of, key=lambda city: COLOURS.index(board.colour_of[city]))
        self.ids = (*cities, *board.event_ids)
        self.number = {card: number for number, card in enumerate(self.ids)}
        self.size = len(cities)
        self.city_cards = self.mask(cities)
        self.colour = tuple(COLOURS.index(board.colour_of[city]) for city in cities)
        self.suits = tuple(
            self.mask(city for city in cities if board.colour_of[city] is colour)
            for colour in COLOURS
        )
        self.links = tuple(self.numbers(board.neighbours[city]) for city in cities)
        self.adjacent = self.rows(map(self.mask, map(board.neighbours.__getitem__, cities)))
        self.in_suit = self.rows(self.suits)
        self.own_spots = np.array([self.spot(*each) for each in enumerate(self.colour)])
        self.roads = np.where(self.adjacent, 1, FAR).astype(np.uint8)
        np.fill_diagonal(self.roads, 0)
        for via in range(self.size):
            self.roads = np.minimum(self.roads, self.roads[via, :, None] + self.roads[via])

    def numbers(self, cards: Iterable[Card]) -> tuple[int, ...]:
        return tuple(self.number[card] for card in cards)

    def mask(self, cards: Iterable[Card]) -> int:
        return sum(1 << number for number in set(self.numbers(cards)))

    def rows(self, masks: Iterable[int]) -> Floats:
        """A row for each set of cities, with a 1 for each member."""
        return bits(np.fromiter(masks, np.uint64))[:, : self.size].astype(np.float32)

    def spot(self, city: int, colour: int) -> int:
        """Where a node keeps count of a city's cubes of one colour."""
        return colour * self.size + city


def bits(masks: NDArray[np.uint64]) -> NDArray[np.uint8]:
    """Spread each set along a new last axis."""
    octets = np.ascontiguousarray(masks, "<u8")[..., None].view(np.uint8)
    return np.unpackbits(octets, axis=-1, bitorder="little")


numbered = lru_cache(maxsize=8)(NumberedMap)


@lru_cache(maxsize=512)
def distances(atlas: NumberedMap, networks: frozenset[Network]) -> NDArray[np.uint8]:
    """The actions from each city to each other, spending no card."""
    if not networks:
        return atlas.roads
    last = max(networks, key=len)
    without = distances(atlas, networks - {last})
    # A shortest way rides each network at most once.
    boarding = without[list(last)].min(axis=0)
    ways: NDArray[np.uint8] = np.minimum(without, boarding[:, None] + (boarding + 1))
    return ways


@lru_cache(maxsize=512)
def journeys(atlas: NumberedMap, works: Works, own: Network | None = None) -> NDArray[np.uint8]:
    """`distances`, then those to each colour's nearest site. A pawn may have its `own` network."""
    ways = distances(atlas, works.networks | {own} if own else works.networks)
    table = np.full((atlas.size + len(COLOURS), atlas.size), FAR, np.uint8)
    table[: atlas.size] = ways
    for colour, sites in enumerate(works.sites):
        if sites:
            table[atlas.size + colour] = ways.take(members(sites), axis=0).min(axis=0)
    return table.T.copy()


@lru_cache(maxsize=4096)
def journeys_from(atlas: NumberedMap, works: Works, cities: int) -> bytes:
    """The `journeys` from whichever of these cities is nearest."""
    return bytes(journeys(atlas, works)[list(members(cities))].min(axis=0, initial=FAR))
