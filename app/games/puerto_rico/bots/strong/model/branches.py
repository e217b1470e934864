"""Trying several options on every board at once."""

import numpy as np

from app.games.puerto_rico.bots.strong.model.boards import Boards
from app.games.puerto_rico.bots.strong.model.pieces import Array


class Branches:
    """A copy of each board for each option that is allowed on it. Every board must have one."""

    def __init__(self, boards: Boards, allowed: Array) -> None:
        self.allowed = allowed
        self.option, self.parent = np.nonzero(allowed)
        self.boards = boards.take(self.parent)

    def by_option(self, merits: Array) -> Array:
        """The copies' merits, laid out like `allowed`."""
        table = np.full(self.allowed.shape, -np.inf, np.float32)
        table[self.option, self.parent] = merits
        return table

    def best(self, merits: Array) -> Array:
        """For each board, the place of its best copy."""
        return self._places(self.by_option(merits).argmax(axis=0))

    def shortlist(self, merits: Array, most: int, margin: float) -> Array:
        """The places of each board's best few copies, without those that trail by the margin."""
        table = self.by_option(merits)
        ranks = np.argsort(-table, axis=0, kind="stable").argsort(axis=0)
        kept = (ranks < most) & (table >= table.max(axis=0) - margin)
        return np.flatnonzero(kept[self.option, self.parent])

    def _places(self, options: Array) -> Array:
        places = np.zeros(self.allowed.shape, np.intp)
        places[self.option, self.parent] = np.arange(len(self.parent))
        chosen: Array = places[options, np.arange(len(options))]
        return chosen


def or_pass(allowed: Array, *, freely: bool) -> Array:
    """Add a last option of doing nothing: everywhere, or only where there is no other."""
    return np.vstack([allowed, ~allowed.any(axis=0) | freely])
