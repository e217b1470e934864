"""What a position promises each seat: a chance of winning, and a lead in VP."""

from dataclasses import dataclass

import numpy as np

from app.games.puerto_rico.bots.strong.model.boards import Boards
from app.games.puerto_rico.bots.strong.model.features import Features, describe
from app.games.puerto_rico.bots.strong.model.network import Network, chances_of
from app.games.puerto_rico.bots.strong.model.pieces import Array, total

CHANCE, LEAD = range(2)
"""The two parts of a *forecast*, each by seat. A lead is measured from the table's mean score."""
WIN = 25
"""In VP of lead. The lead still counts, so that a seat plays on when the game is won or lost."""
TIE_BREAK = 0.01
"""In VP, for each doubloon or barrel."""
CERTAIN = 1000
"""The sharpness of a finished game, at which even the tie-break settles it."""
DECIMALS = 3
"""Merits are rounded, so that a choice seldom hangs on how a processor adds floats."""
CHUNK = 192
"""More boards than this at a time overflow the processor's cache."""


@dataclass(frozen=True)
class Evaluator:
    network: Network
    doubt: float = 0
    """By about how many VP the scores on the boards may be wrong."""

    def forecast(self, boards: Boards) -> Array:
        features = describe(boards)
        scores, sharpness = np.empty_like(features.points), np.empty(boards.count, np.float32)
        for first in range(0, boards.count, CHUNK):
            part = np.s_[..., first : first + CHUNK]
            layers = self.network.run(Features(*(each[part] for each in features)))
            scores[part], sharpness[part] = layers.scores, layers.sharpness
        if (over := boards.over).any():
            final = features.points + TIE_BREAK * (boards.doubloons + total(boards.goods))
            scores[:, over] = (final - final.mean(axis=0))[:, over]
            sharpness[over] = CERTAIN
        return np.stack([chances_of(scores, 1 / np.hypot(1 / sharpness, self.doubt)), scores])

    def instincts(self, boards: Boards) -> Array:
        return self.network.instincts(self.network.run(describe(boards)))

    def merit(self, boards: Boards, seat: int) -> Array:
        return merit(self.forecast(boards), seat)


def merit(forecast: Array, seat: int) -> Array:
    merits: Array = WIN * forecast[CHANCE, seat] + forecast[LEAD, seat]
    return merits.round(DECIMALS)
