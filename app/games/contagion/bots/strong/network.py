"""The small neural network that turns a position's features into its odds of winning."""

from importlib.resources import files
from typing import NamedTuple, Self

import msgspec
import numpy as np

from app.games.contagion.bots.strong.numbered_map import Floats


class Inputs(NamedTuple):
    """The last axis of each runs by feature."""

    suits: Floats
    """By player, node and colour: what that player's cards of that colour are good for."""
    players: Floats
    """By player and node."""
    colours: Floats
    """By node and colour. The first feature is 1 until the colour is cured, and then 0."""
    overall: Floats
    """By node."""


class Layers(NamedTuple):
    """What each layer makes of some nodes. Tuning needs them all."""

    suits: Floats
    players: Floats
    by_colour: Floats
    """The most that any player's suit gave each unit, then the colour's own features."""
    colours: Floats
    summary: Floats
    last: Floats
    worth: Floats


class Weights(NamedTuple):
    """Every player is judged by the same weights, and so is every colour."""

    suit: Floats
    holder: Floats
    player: Floats
    colour: Floats
    context: Floats
    hidden: Floats
    output: Floats

    @classmethod
    def read(cls, package: str) -> Self:
        parts = msgspec.json.decode(files(package).joinpath("weights.json").read_bytes())
        return cls(*(np.array(parts[name], np.float32) for name in cls._fields))

    def layers(self, inputs: Inputs) -> Layers:
        suits = _dense(inputs.suits, self.suit) + _dense(inputs.players, self.holder)[:, :, None]
        players = _ramp(_dense(inputs.players, self.player))
        best = _ramp(suits.max(axis=0)) * inputs.colours[..., :1]
        by_colour = np.concatenate([best, inputs.colours], axis=2)
        colours = _ramp(_dense(by_colour, self.colour) + (inputs.overall @ self.context)[:, None])
        seen = _over_colours(colours), players.sum(axis=0), _over_colours(inputs.colours)
        summary = np.concatenate([*seen, inputs.overall], axis=1)
        last = np.concatenate([_ramp(summary @ self.hidden), summary], axis=1)
        return Layers(suits, players, by_colour, colours, summary, last, (last @ self.output)[:, 0])


def _dense(values: Floats, weights: Floats) -> Floats:
    """Several times quicker than `values @ weights`, which would take one node at a time."""
    return (values.reshape(-1, len(weights)) @ weights).reshape(*values.shape[:-1], -1)


def _ramp(values: Floats) -> Floats:
    return np.maximum(values, 0)


def _over_colours(values: Floats) -> Floats:
    total: Floats = np.einsum("ncf->nf", values)
    return total
