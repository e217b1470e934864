"""Many nodes as arrays, so that NumPy can measure them all at once."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from app.games.contagion.bots.strong.assessment import Traits
from app.games.contagion.bots.strong.nodes import SearchNode
from app.games.contagion.bots.strong.numbered_map import (
    NumberedMap,
    Works,
    bits,
    journeys,
    journeys_from,
)
from app.games.contagion.components import COLOURS
from app.games.interface import Seat

FLYING = 3
"""Whoever builds for free is never further than this from anywhere: a station, then a flight."""


class Features(NamedTuple):
    """Measures of the nodes, by name. Each is broadcast to its part of the network's `Inputs`."""

    suits: Mapping[str, ArrayLike]
    players: Mapping[str, ArrayLike]
    colours: Mapping[str, ArrayLike]
    overall: Mapping[str, ArrayLike]


class Batch:
    """Axes run by player, node, colour and city. Players are in the `order` of their next turns."""

    def __init__(
        self,
        atlas: NumberedMap,
        order: Sequence[Seat],
        traits: Sequence[Traits],
        nodes: Sequence[SearchNode],
    ) -> None:
        self.size = size = len(nodes)
        pawns = np.fromiter(chain.from_iterable([node.pawns for node in nodes]), np.intp)
        hands = np.fromiter(chain.from_iterable([node.hands for node in nodes]), np.uint64)
        self.pawns = pawns.reshape(size, -1).T.take(order, axis=0)
        self.hands = hands.reshape(size, -1).T.take(order, axis=0)
        self.holds = bits(self.hands).view(bool)
        suits = np.array(atlas.suits, np.uint64)
        self.counts = np.bitwise_count(self.hands[..., None] & suits).astype(np.intp)
        self.wanted = 1 - (np.array([node.cured for node in nodes])[:, None] >> _COLOURS & 1)
        self.cubes = _counts([node.cubes for node in nodes])
        self.tokens = _counts([node.tokens for node in nodes]).astype(np.float32)
        self.guarded = atlas.rows([node.guarded for node in nodes])
        self.outbreaks = np.array([node.outbreaks for node in nodes])

        # Few plans build, so most nodes share their distances.
        places: dict[Works, int] = {}
        self.built = np.array([places.setdefault(node.works, len(places)) for node in nodes])
        """Each node's place in `works` and in `maps`."""
        self.works = list(places)
        self.maps = np.array([journeys(atlas, works) for works in places])
        rows = self.built * atlas.size + self.pawns
        ways = np.concatenate(self.maps).take(rows, axis=0)
        for player, role in enumerate(traits):
            if role.network:
                own = np.concatenate([journeys(atlas, works, role.network) for works in places])
                ways[player] = own.take(rows[player], axis=0)
            if role.builds_freely:
                ways[player] = np.minimum(ways[player], FLYING)
                ways[player, :, atlas.size :] = ways[player, :, atlas.size :] > 0
        self.ways, self.to_site = ways[..., : atlas.size].copy(), ways[..., atlas.size :].copy()
        paid = np.minimum(ways, self._with_fares(atlas, nodes))
        self.paid_ways, self.paid_to_site = paid[..., : atlas.size], paid[..., atlas.size :]
        """The same if a card is spent, other than one of the longest suit that is still wanted."""

    def _with_fares(self, atlas: NumberedMap, nodes: Sequence[SearchNode]) -> np.ndarray:
        suits, ports = np.array(atlas.suits, np.uint64), nodes[0].works.ports
        kept = suits.take(np.where(self.wanted, self.counts, -1).argmax(axis=2))
        landings = self.hands & ~kept & atlas.city_cards
        if ports:
            landings = (landings[..., None] & suits > 0) @ (suits & ports)
        maps = [node.works for node in nodes] * len(landings)
        rows = map(partial(journeys_from, atlas), maps, landings.ravel().tolist())
        onward = _counts([*rows]).reshape(*landings.shape, -1)
        if ports:
            to_port = _counts([journeys_from(atlas, works, ports) for works in self.works])
            return np.asarray(to_port[self.built, self.pawns][..., None] + 1 + onward)
        # From a card's own city, a charter flight goes anywhere.
        return np.asarray(
            1 + np.minimum(onward, np.take_along_axis(onward, self.pawns[..., None], 2))
        )


_COLOURS = np.arange(len(COLOURS))


def _counts(rows: Sequence[bytes]) -> np.ndarray:
    return np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), len(rows[0]))
