"""Many nodes as arrays, so that NumPy can measure them all at once."""

from collections.abc import Sequence
from itertools import chain

import numpy as np
from numpy.typing import ArrayLike

from app.games.contagion.bots.strong.assessment import Traits
from app.games.contagion.bots.strong.nodes import SearchNode
from app.games.contagion.bots.strong.numbered_map import NumberedMap, Works, bits, journeys
from app.games.contagion.components import COLOURS
from app.games.interface import Seat

Features = dict[str, ArrayLike]
"""Measures of a position, by name. Each is broadcast over the nodes, or the nodes and colours."""

FLYING = 3
"""Whoever builds for free is never further than this from anywhere: a station, then a flight."""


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


_COLOURS = np.arange(len(COLOURS))


def _counts(rows: Sequence[bytes]) -> np.ndarray:
    return np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), len(rows[0]))
