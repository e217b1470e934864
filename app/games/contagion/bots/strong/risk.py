"""The harm that the cubes on the map are likely to do, and how far the team holds it off."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from app.games.contagion.bots.strong.assessment import Outlook, Traits
from app.games.contagion.bots.strong.batch import Batch, Features
from app.games.contagion.bots.strong.nodes import SearchNode
from app.games.contagion.bots.strong.numbered_map import Floats, NumberedMap
from app.games.contagion.components import COLOURS, Board
from app.games.contagion.rules.infection import FULL
from app.games.contagion.rules.odds import shares_drawn
from app.games.contagion.rules.turn import ACTIONS

HORIZONS = {"now": 1, "soon": 3, "late": 7}
"""The Infection phase with which each ends. This turn's is the first."""
BY_CUBES = (0.1, 0.15, 0.35, 1.0)
"""A rule of thumb for the harm in a city's card, by the cubes that are there."""


@lru_cache(maxsize=64)
def draw_odds(outlook: Outlook, cities: int) -> Floats:
    """How often each city's card comes up within each horizon, and after the one before.

    It allows for the next Epidemic's reshuffle. A last row has the chance that it strikes soon.
    """
    groups = [outlook.discards, *outlook.layers]
    sizes = [len(group) for group in groups]
    epidemic = list(outlook.next_epidemic(max(HORIZONS.values())))
    odds = np.zeros((len(groups), len(HORIZONS) + 1), np.float32)
    before: Floats | float = 0.0
    for column, horizon in enumerate(HORIZONS.values()):
        phases = min(horizon, outlook.turns_left)
        chances = np.array([*epidemic[:phases], 1 - sum(epidemic[:phases])], np.float32)
        times = [_times_drawn(outlook, sizes, calm, phases) for calm in range(phases + 1)]
        by_then = chances @ np.array(times, np.float32)
        odds[:, column], before = by_then - before, by_then
    odds[-1, -1] = sum(epidemic[: min(HORIZONS["soon"], outlook.turns_left)]) / max(1, sizes[-1])
    by_city = np.zeros((cities, odds.shape[1]), np.float32)
    by_city[[city for group in groups for city in group]] = odds.repeat(sizes, axis=0)
    return by_city.T


def _times_drawn(outlook: Outlook, sizes: Sequence[int], calm: int, phases: int) -> list[float]:
    """For the discards, then each layer, if the first Epidemic comes after so many calm phases."""
    skipped = outlook.rate() - outlook.infections
    before = max(0, calm * outlook.rate() - skipped)
    after = max(0, (phases - calm) * outlook.rate(1) - (0 if calm else skipped))
    reshuffled = sizes[0] + before + 1
    again = min(1.0, after / reshuffled)
    first = shares_drawn(sizes[1:], before)
    deeper = shares_drawn(sizes[1:], before + max(0, after - reshuffled))
    return [again, *(early * again + once for early, once in zip(first, deeper, strict=True))]


def harm_if_drawn(atlas: NumberedMap, node: SearchNode, city: int) -> float:
    """A rough measure, which only picks the choices that are worth evaluating."""
    row = atlas.spot(0, atlas.colour[city])
    count = min(FULL, node.cubes[row + city])
    chain = count == FULL and sum(node.cubes[row + other] == FULL for other in atlas.links[city])
    return BY_CUBES[count] + chain


class Risk:
    def __init__(
        self,
        board: Board,
        atlas: NumberedMap,
        outlook: Outlook,
        traits: Sequence[Traits],
        regions: Floats,
    ) -> None:
        self.board, self.atlas = board, atlas
        self.odds = odds = draw_odds(outlook, atlas.size)
        self._by_colour = odds[:, :, None] * atlas.in_suit.T
        self._draws = odds[:-1].sum(axis=0)
        self._same_colour = atlas.adjacent * (atlas.in_suit.T @ atlas.in_suit)
        self._spill = (atlas.in_suit[:, None, :] * atlas.adjacent).reshape(-1, atlas.size)
        self._spot_colour = np.eye(len(COLOURS), dtype=np.float32).repeat(atlas.size, axis=0)
        # A token may be used up by another city of its region first.
        rivals = (regions @ self._draws)[:, None] - self._draws
        self._shelter = regions / (1 + np.maximum(rivals, 0) / 3)
        self._cover = np.array(
            [
                role.healing * 0.6 ** (wait + 1) * (wait < outlook.turns_left)
                for wait, role in enumerate(traits)
            ],
            np.float32,
        )

    def features(self, batch: Batch) -> tuple[Features, Features]:
        """Those of each colour, and those of the whole position."""
        atlas, (now, soon, late, struck) = self.atlas, self._by_colour
        spots = batch.cubes
        own = spots.take(atlas.own_spots, axis=1).astype(np.float32)
        every_full = (spots >= FULL).astype(np.float32)
        one, two = ((own == count).astype(np.float32) for count in (1, 2))
        full = (own >= FULL).astype(np.float32)
        chain = every_full @ self._spill
        blast = full * (1 + chain + two @ self._same_colour / 4)

        shelter = batch.tokens @ self._shelter
        open_now = (1 - batch.guarded) * np.exp(-2.5 * shelter)
        open_later = (1 - batch.guarded / 3) * np.exp(-0.7 * shelter)
        near = np.exp(np.float32(-0.5) * batch.ways)
        unattended = open_later * np.exp(
            -(self._cover @ near.reshape(len(near), -1)).reshape(own.shape)
        )
        out_of_reach = open_later * (batch.ways[0] >= ACTIONS)

        total = spots.astype(np.float32) @ self._spot_colour
        supply = self.board.cubes_per_colour - total
        bursts_now, bursts_soon = blast * open_now, blast * unattended
        arriving = open_now + 3 * bursts_now
        by_colour: Features = {
            "cubes": total / 8,
            "shortage": np.exp(-supply / 4),
            "shortage_now": np.exp(np.minimum(0, arriving @ now - supply) / 2),
            "gone": (total == 0) & (batch.wanted == 0),
            "nearly_gone": np.exp(-total / 2) * (1 - batch.wanted),
            "full": every_full @ self._spot_colour,
            "full_now": (full * open_now) @ now,
            "blast_now": bursts_now @ now,
            "blast_soon": (blast * open_later) @ soon,
            "blast_soon_unattended": bursts_soon @ soon,
            "blast_soon_out_of_reach": (blast * out_of_reach) @ soon,
            "blast_late": blast @ late,
            "blast_late_unattended": bursts_soon @ late,
            "two_now": (two * open_now) @ now,
            "two_soon": (two * unattended) @ soon,
            "two_late": (two * open_later) @ late,
            "one_ever": (one * open_later) @ (now + soon + late),
            "struck": ((own > 0) * open_later) @ struck,
            "spared_now": (1 - open_now) @ now,
            "spared_later": (1 - open_later) @ (soon + late / 2),
        }
        spare = (self.board.outbreak_limit - batch.outbreaks).astype(np.float32)
        fatal = 1 + chain >= spare[:, None]
        immediate = bursts_now @ self.odds[0]
        expected = immediate + bursts_soon @ (self.odds[1] + self.odds[2] / 2)
        pressing = own * self._draws
        overall: Features = {
            "outbreaks": batch.outbreaks / 4,
            "last_outbreak": 1 / spare,
            "fatal_now": (full * open_now * fatal) @ self.odds[0],
            "fatal_soon": (full * unattended * fatal) @ self.odds[1],
            "strain_now": immediate / spare,
            "strain": np.sqrt(np.abs(expected) / spare),
            "next_player_near_cubes": np.einsum("nc,nc->n", near[0], pressing) / 4,
            "last_player_near_cubes": np.einsum("nc,nc->n", near[-1], pressing) / 4,
            "cubes_attended": np.einsum("nc,nc->n", near.max(axis=0), pressing) / 8,
            "tokens": batch.tokens.sum(axis=1) / len(COLOURS),
        }
        return by_colour, overall
