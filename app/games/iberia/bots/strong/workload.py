"""The work that one disease still takes, from how its cards lie. It knows nothing of the map."""

from functools import lru_cache
from math import comb

from app.games.iberia.bots.strong.weights import Weights

Counts = tuple[int, ...]
"""How many cards of the colour each hand holds, the most first."""


class Workload:
    """At each point the team passes a card, builds, or waits for a draw: whichever costs least."""

    def __init__(self, weights: Weights, needed: int) -> None:
        self.weights = weights
        self.needed = needed
        self.known: dict[tuple[Counts, int, bool], float] = {}

    def expected(self, counts: Counts, in_deck: int, built: bool, in_time: float) -> float:
        """`in_time` is the odds that a card of the deck is drawn early enough to be used."""
        odds = _binomial(in_deck, in_time)
        return sum([p * self._cost(counts, coming, built) for coming, p in odds])

    def _cost(self, counts: Counts, coming: int, built: bool) -> float:
        key = (counts, coming, built)
        if key not in self.known:
            self.known[key] = self._cheapest(counts, coming, built)
        return self.known[key]

    def _cheapest(self, counts: Counts, coming: int, built: bool) -> float:
        w = self.weights
        if built and counts[0] >= self.needed:
            return w.research
        if (short := self.needed + (not built) - sum(counts) - coming) > 0:
            # Some hope remains: the Politician, an Event, a card that comes just in time.
            return w.dead_end + w.transfer * (short + max(0, self.needed - counts[0]))
        ways = []
        others = sum(counts[1:])
        for hand, count in enumerate(counts):
            if count and not built:
                ways.append(w.hospital + self._cost(_changed(counts, hand, -1), coming, True))
            if count and hand and counts[0] < self.needed:
                price = w.transfer * (1 + w.few_cards / others + w.late_transfer / (1 + coming))
                passed = _changed((counts[0] + 1, *counts[1:]), hand, -1)
                ways.append(price + self._cost(passed, coming, built))
        if coming:
            lost = self._cost(counts, coming - 1, built)
            draws = 0.0
            for hand, count in enumerate(counts):
                kept = self._cost(_changed(counts, hand, 1), coming - 1, built)
                draws += kept if count == counts[0] else kept + w.spill * (lost - kept)
            ways.append(w.wait + draws / len(counts))
        return min(ways)


def _changed(counts: Counts, hand: int, by: int) -> Counts:
    return tuple(sorted((*counts[:hand], counts[hand] + by, *counts[hand + 1 :]), reverse=True))


@lru_cache(maxsize=512)
def _binomial(trials: int, p: float) -> list[tuple[int, float]]:
    odds = [(k, comb(trials, k) * p**k * (1 - p) ** (trials - k)) for k in range(trials + 1)]
    return [(k, chance) for k, chance in odds if chance > 0]


workload = lru_cache(maxsize=4)(Workload)
