"""How a game stands: its ranking, and the few figures that sum a table up."""

from collections.abc import Sequence
from typing import Any, Self

import msgspec


class Ranking(msgspec.Struct, frozen=True):
    """By seat. The first place is 1, and seats that the rules cannot part share a place."""

    scores: tuple[int, ...]
    places: tuple[int, ...]

    @classmethod
    def by(cls, scores: Sequence[int], merits: Sequence[Any]) -> Self:
        """`merits` holds, for each seat, a value that is higher for a better place."""
        places = (1 + sum(other > merit for other in merits) for merit in merits)
        return cls(tuple(scores), tuple(places))


class Gauge(msgspec.Struct, frozen=True):
    """One of a team's tracks. Its label is English, marked with `N_`."""

    label: str
    value: int
    most: int


class Glance(msgspec.Struct, frozen=True):
    """A running game as a passer-by sees it."""

    round: int | None = None
    """From 1. A round gives each player a turn."""
    scores: tuple[int, ...] | None = None
    """By seat, as far as they are public."""
    gauges: tuple[Gauge, ...] = ()
