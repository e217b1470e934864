"""A small neural network that foretells each seat's final score, and how sure that is.

Every seat goes through the same weights, so one network serves any number of players. The first
layer looks at a seat and the table. The second also hears from the seats on its left and right.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from app.games.puerto_rico.bots.strong.model.features import Features
from app.games.puerto_rico.bots.strong.model.pieces import Array

WEIGHTS_FILE = Path(__file__).with_name("weights.npz")
NEIGHBOURS = (0, 1, -1)
"""The seats that the second layer hears from, counted clockwise."""


class Layers(NamedTuple):
    first: Array
    second: Array
    scores: Array
    """Each seat's final score, less the table's mean."""
    sharpness: Array
    """How much one VP of a lead adds to the logarithm of the odds of winning."""


class Network(NamedTuple):
    from_seat: Array
    from_table: Array
    first_bias: Array
    from_neighbours: Array
    second_bias: Array
    to_outputs: Array
    """To a seat's points to come, and to its share of the logarithm of the sharpness."""
    by_stage: Array
    """A direct worth in VP for each of a seat's features, at each stage of the game."""
    stage_sharpness: Array
    to_instincts: Array
    instinct_bias: Array

    @classmethod
    def load(cls, path: Path) -> "Network":
        with np.load(path) as weights:
            return cls(**weights)

    def run(self, features: Features) -> Layers:
        first = self.from_seat @ features.seats
        first += self.from_table @ features.table + self.first_bias
        np.maximum(first, 0, out=first)
        heard = zip(NEIGHBOURS, self.from_neighbours, strict=True)
        second = sum((from_seat_at(offset, w @ first) for offset, w in heard), self.second_bias)
        np.maximum(second, 0, out=second)
        to_come, sureness = (self.to_outputs @ second).swapaxes(0, 1)
        direct = (self.by_stage @ features.seats * features.stages).sum(axis=1)
        scores = features.points + to_come + direct
        log_sharpness = sureness.mean(axis=0) + self.stage_sharpness @ features.stages
        sharpness = np.exp(np.minimum(np.maximum(log_sharpness, -4), 2))
        return Layers(first, second, scores - scores.mean(axis=0), sharpness)

    def instincts(self, layers: Layers) -> Array:
        """By seat, the logarithm of the odds on each choice, should the next phase offer it."""
        hidden = np.concatenate([layers.first, layers.second], axis=1)
        instincts: Array = self.to_instincts @ hidden + self.instinct_bias
        return instincts


def from_seat_at(offset: int, by_seat: Array) -> Array:
    """For each seat, the entry of the one that sits so many places further clockwise."""
    return by_seat[(np.arange(len(by_seat)) + offset) % len(by_seat)] if offset else by_seat


def chances_of(scores: Array, sharpness: Array) -> Array:
    odds: Array = np.exp((scores - scores.max(axis=0)) * sharpness)
    odds /= odds.sum(axis=0)
    return odds


@cache
def trained_network() -> Network:
    return Network.load(WEIGHTS_FILE)
