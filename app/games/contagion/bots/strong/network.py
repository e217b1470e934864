"""The small neural network that turns a position's features into its odds of winning."""

from importlib.resources import files
from typing import NamedTuple, Self

import msgspec
import numpy as np

from app.games.contagion.bots.strong.numbered_map import Floats


class Inputs(NamedTuple):
    by_colour: Floats
    """By node, colour and feature."""
    overall: Floats
    """By node and feature."""


class Layers(NamedTuple):
    """What each layer makes of some nodes. Tuning needs them all."""

    colours: Floats
    summary: Floats
    hidden: Floats
    worth: Floats


class Weights(NamedTuple):
    """One layer looks at each colour in turn, and a second at their sum and the whole position.

    The worth is a weighted sum of all that the second layer sees and all that it yields.
    """

    colour: Floats
    context: Floats
    colour_bias: Floats
    hidden: Floats
    hidden_bias: Floats
    direct: Floats
    output: Floats
    bias: Floats

    @classmethod
    def read(cls, package: str) -> Self:
        parts = msgspec.json.decode(files(package).joinpath("weights.json").read_bytes())
        return cls(*(np.array(parts[name], np.float32) for name in cls._fields))

    def layers(self, inputs: Inputs) -> Layers:
        by_colour, overall = inputs
        nodes, count, features = by_colour.shape
        seen = (by_colour.reshape(-1, features) @ self.colour).reshape(nodes, count, -1)
        colours = ramp(seen + (overall @ self.context + self.colour_bias)[:, None])
        sums = (np.einsum("ncf->nf", part) for part in (colours, by_colour))
        summary = np.concatenate([*sums, overall], axis=1)
        hidden = ramp(summary @ self.hidden + self.hidden_bias)
        worth = summary @ self.direct + hidden @ self.output + self.bias
        return Layers(colours, summary, hidden, worth)


def ramp(values: Floats) -> Floats:
    """A smooth `max(0, value)`, known as squareplus."""
    return (values + np.sqrt(values * values + 1)) * np.float32(0.5)
