"""Each player's chance of winning between two turns, by a small neural network.

The network gives every living player a score from their features, and the chances are the softmax
of those scores. `scripts/tune_lab.py` trains it and writes `weights.json`.
"""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from app.games.lab.bots.strong.features import Array, features
from app.games.lab.bots.strong.model.table import Table

Layers = Sequence[Array]
"""A matrix for each layer, whose last row holds the biases."""

DEAD = -1000
"""A score that leaves no chance."""


@cache
def shipped_layers() -> Layers:
    saved = json.loads(files(__package__).joinpath("weights.json").read_bytes())
    return [np.array(layer) for layer in saved]


def activations(layers: Layers, described: Array) -> list[Array]:
    """The input and each layer's output, with a row for each player."""
    outputs = [described.reshape(-1, described.shape[-1])]
    for number, layer in enumerate(layers, 1):
        output = outputs[-1] @ layer[:-1] + layer[-1]
        outputs.append(np.maximum(output, 0) if number < len(layers) else output)
    return outputs


def softmax(scores: Array, alive: NDArray[np.bool_]) -> Array:
    scores = np.where(alive, scores.reshape(alive.shape), DEAD)
    strengths = np.exp(scores - scores.max(axis=1, keepdims=True))
    shares: Array = strengths / strengths.sum(axis=1, keepdims=True)
    return shares


def result(table: Table) -> list[float]:
    """Each seat's share of the win in a finished game."""
    winners = table.winners or ()
    return [1 / len(winners) if seat in winners else 0 for seat in range(len(table.cure))]


def chances(tables: Sequence[Table]) -> Array:
    """By table and seat. The tables share one `Setting`."""
    described, alive = features(tables)
    found = softmax(activations(shipped_layers(), described)[-1], alive)
    for number, table in enumerate(tables):
        if table.winners is not None:
            found[number] = result(table)
    return found
