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
_CHAIN = np.array([0, 0, 0.25, 1], np.float32)
"""What a neighbour adds to an outbreak, by its cubes of that colour."""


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
        self.odds = draw_odds(outlook, atlas.size)
        self._ever = self.odds[:-1].sum(axis=0)
        heat = self.odds[1] + self.odds[2] + 0.1
        self.heat = heat / heat.sum()
        """Each city's share of the trouble to come."""
        self._spill = (atlas.in_suit[:, None, :] * atlas.adjacent).reshape(-1, atlas.size)
        self._spot_colour = np.eye(len(COLOURS), dtype=np.float32).repeat(atlas.size, axis=0)
        # A token may be used up by another city of its region first.
        rivals = (regions @ self._ever)[:, None] - self._ever
        self._shelter = regions / (1 + np.maximum(rivals, 0) / 3)
        cover = [role.healing * 0.6 ** (wait + 1) for wait, role in enumerate(traits)]
        self._cover = np.array(cover, np.float32)
        self._cover[outlook.turns_left :] = 0

    def features(self, batch: Batch) -> Features:
        atlas, (now, soon, late, struck), spots = self.atlas, self.odds, batch.cubes
        own = np.minimum(spots.take(atlas.own_spots, axis=1), FULL).astype(np.float32)
        one, two, full = ((own == count).astype(np.float32) for count in (1, 2, FULL))
        # About the outbreaks that each city's card would cause.
        blast = full * (1 + _CHAIN.take(spots, mode="clip") @ self._spill)

        shelter, ahead = batch.tokens @ self._shelter, soon + late / 2
        exposed = now * (1 - batch.guarded) / np.square(1 + 3 * shelter)
        later = (1 - batch.guarded / 3) / np.square(1 + shelter / 2)
        pressing, threat = own * own * later * (self._ever / 9), blast * later * ahead
        ways, paid = batch.ways.astype(np.float32), batch.paid_ways.astype(np.float32)
        near = _nearness(ways)
        attended = (self._cover @ near.reshape(len(near), -1)).reshape(own.shape)
        unattended = later / np.square(1 + attended)
        players = {
            "near_cubes": _dot(near, pressing),
            "near_blasts": _dot(near, threat),
            "blasts_in_reach": _dot((ways < ACTIONS).astype(np.float32), threat),
            "beside_cubes": _dot(np.maximum(2 - ways, 0), pressing) / 2,
            "remoteness": ways @ self.heat / 3,
            "paid_near_blasts": _dot(_nearness(paid), threat),
            "paid_blasts_in_reach": _dot((paid < ACTIONS).astype(np.float32), threat),
            "paid_remoteness": paid @ self.heat / 3,
        }

        total, in_suit = spots.astype(np.float32) @ self._spot_colour, atlas.in_suit.T
        supply, cured = self.board.cubes_per_colour - total, 1 - batch.wanted
        bursts = (blast * (exposed + unattended * ahead)) @ in_suit
        arriving = (exposed * (1 + 3 * blast)) @ in_suit
        colours = {
            "cubes": total / 8,
            "shortage": np.square(np.maximum(1 - supply / 12, 0)),
            "shortage_now": np.minimum(np.maximum(arriving - supply + 4, 0), 6) / 4,
            "gone": cured * (total == 0),
            "nearly_gone": cured * np.maximum(1 - total / 5, 0),
            "full": full @ in_suit / 2,
            "bursts": bursts,
            "pressing": pressing @ in_suit,
        }

        spare = (self.board.outbreak_limit - batch.outbreaks).clip(1).astype(np.float32)
        fatal, blast_now = (blast >= spare[:, None]).astype(np.float32), _dot(blast, exposed)
        overall = {
            "full_now": _dot(full, exposed),
            "blast_now": blast_now,
            "blast_soon": (blast * later) @ soon,
            "blast_soon_unattended": (blast * unattended) @ soon,
            "blast_soon_out_of_reach": (blast * later * (paid[0] >= ACTIONS)) @ soon,
            "blast_late": blast @ late,
            "blast_late_unattended": (blast * unattended) @ late,
            "two_now": _dot(two, exposed),
            "two_soon": (two * unattended) @ soon,
            "two_late": (two * later) @ late / 2,
            "one_ever": (one * later) @ self._ever / 4,
            "struck": ((own > 0) * later) @ struck,
            "spared_now": (now - exposed).sum(axis=1),
            "spared_later": (1 - later) @ ahead / 2,
            "fatal_now": _dot(fatal, exposed),
            "fatal_soon": (fatal * unattended) @ soon,
            "cubes_attended": _dot(near.max(axis=0), pressing) / 2,
            "strain": np.sqrt(np.abs(bursts.sum(axis=1)) / spare),
            "strain_now": blast_now / spare,
            "outbreaks": batch.outbreaks / 4,
            "last_outbreak": 1 / spare,
            "tokens": batch.tokens.sum(axis=1) / 4,
        }
        return Features({}, players, colours, overall)


def _nearness(ways: Floats) -> Floats:
    return np.square(np.maximum(1 - ways / 6, 0))


def _dot(values: Floats, others: Floats) -> Floats:
    """Over the cities."""
    sums: Floats = np.einsum("...c,...c->...", values, others)
    return sums
