"""Fit the network of `tune_contagion.py` to its games, by temporal differences."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from app.games.contagion.bots.strong.network import Inputs, Weights
from app.games.contagion.bots.strong.numbered_map import Floats
from app.games.contagion.components import COLOURS

LOST, WON = -2, -1
"""These stand for rows, where a game's result is known."""

COLOUR_UNITS, HIDDEN_UNITS = 16, 16
GAME_TRACE, ROLLOUT_TRACE = 0.75, 0.4
"""The λ of TD(λ): how much a position learns from those beyond the next."""
CONTRAST = 5.0
"""How much more the differences between rivals count than their level."""
PRIOR = 200.0
"""How many turns' evidence holds each weight to its starting value."""
PASSES, STEPS, BATCH = 5, 80, 64
"""Each pass sets new targets, and takes so many steps of Adam on so many turns each."""
PACE, MOMENTUM, MEMORY, SMOOTHING = 0.002, 0.9, 0.99, 0.985


@dataclass
class Experience:
    rows: list[Inputs] = field(default_factory=list)
    """Each is a position in which a plan ends."""
    comparisons: list[np.ndarray] = field(default_factory=list)
    """Each has a column for a plan and for each rival: its row, then those of the replies to it."""
    games: list[tuple[list[int], bool]] = field(default_factory=list)
    """The row of each turn's best plan, and whether the game was won."""

    def add(self, inputs: Inputs) -> int:
        self.rows.append(inputs)
        return len(self.rows) - 1

    def inputs(self) -> Inputs:
        return Inputs(*map(np.array, zip(*self.rows, strict=True)))

    def levels(self, chances: Floats) -> tuple[np.ndarray, Floats]:
        """The rows of the games' turns, and a target for each."""
        games = [np.array([*rows, WON if won else LOST]) for rows, won in self.games]
        return _targets(games, chances, GAME_TRACE)

    def contrasts(self, chances: Floats) -> tuple[np.ndarray, Floats]:
        """The same for each stage of the comparisons, with a column for each rival."""
        return _targets(self.comparisons, chances, ROLLOUT_TRACE)


def _targets(
    lines: Sequence[np.ndarray], chances: Floats, trace: float
) -> tuple[np.ndarray, Floats]:
    """A position's target is a blend of the chances of those that followed it."""
    targets = []
    for line in lines:
        blend = chances[line[1:]]
        for step in reversed(range(len(blend) - 1)):
            blend[step] += trace * (blend[step + 1] - blend[step])
        targets.append(blend)
    return np.concatenate([line[:-1] for line in lines]), np.concatenate(targets)


def linear(
    by_colour: Sequence[str], overall: Sequence[str], values: Mapping[str, float]
) -> Weights:
    """A network that is only a weighted sum of its features, as its units have no say yet."""
    direct = [0.0] * COLOUR_UNITS + [values.get(name, 0.0) for name in (*by_colour, *overall)]
    shapes = Weights(
        colour=np.zeros((len(by_colour), COLOUR_UNITS)),
        context=np.zeros((len(overall), COLOUR_UNITS)),
        colour_bias=np.zeros(COLOUR_UNITS),
        hidden=np.zeros((len(direct), HIDDEN_UNITS)),
        hidden_bias=np.zeros(HIDDEN_UNITS),
        direct=np.array(direct),
        output=np.zeros(HIDDEN_UNITS),
        bias=np.array([values["bias"]]),
    )
    return Weights(*map(np.float32, shapes))


class Fitting:
    """It works on features of mean 0 and spread 1, and hands back weights for the raw ones."""

    def __init__(self, start: Weights, experience: Experience) -> None:
        by_colour, overall = experience.inputs()
        self.centre = Inputs(by_colour.mean(axis=(0, 1)), overall.mean(axis=0))
        self.spread = Inputs(by_colour.std(axis=(0, 1)) + 0.1, overall.std(axis=0) + 0.1)
        self.random = np.random.default_rng(0)
        centre, spread = self._of_summary()
        self.start = start._replace(
            direct=start.direct * spread, bias=start.bias + start.direct @ centre
        )
        self.start = Weights(*(part.copy() for part in self.start))
        for part in self.start.colour, self.start.context, self.start.hidden:
            part += self.random.normal(0, 0.05, part.shape)
        self.weights = Weights(*(part.copy() for part in self.start))
        self.smoothed = Weights(*(part.copy() for part in self.weights))
        self.pull = [np.zeros_like(part) for part in start]
        self.size = [np.ones_like(part) / 100 for part in start]

    def fit(self, experience: Experience) -> Weights:
        inputs = self.standard(experience.inputs())
        for _ in range(PASSES):
            chances = np.append(sigmoid(self.smoothed.layers(inputs).worth), np.float32([0, 1]))
            turns, returns = experience.levels(chances)
            rivals, replies = experience.contrasts(chances)
            for _ in range(STEPS):
                some, others = (self.random.integers(len(n), size=BATCH) for n in (turns, rivals))
                rows = np.column_stack([turns[some], rivals[others]])
                targets = np.column_stack([returns[some], replies[others]])
                batch = Inputs(*(part[rows.ravel()] for part in inputs))
                self._step(_gradient(self.weights, batch, targets, rows >= 0), len(turns))
        return self.raw(self.smoothed)

    def standard(self, inputs: Inputs) -> Inputs:
        parts = zip(inputs, self.centre, self.spread, strict=True)
        return Inputs(*((values - centre) / spread for values, centre, spread in parts))

    def _step(self, gradient: Weights, turns: int) -> None:
        parts = self.weights, gradient, self.start, self.pull, self.size, self.smoothed
        for weight, slope, start, pull, size, smoothed in zip(*parts, strict=True):
            if weight is not self.weights.bias:
                slope += PRIOR / turns * (weight - start)
            pull += (1 - MOMENTUM) * (slope - pull)
            size += (1 - MEMORY) * (slope * slope - size)
            weight -= PACE * pull / (np.sqrt(size) + 1e-6)
            smoothed += (1 - SMOOTHING) * (weight - smoothed)

    def _of_summary(self) -> tuple[Floats, Floats]:
        """The centre and the spread of what the second layer sees."""
        units = np.ones(COLOUR_UNITS, np.float32)
        centre = [0 * units, len(COLOURS) * self.centre.by_colour, self.centre.overall]
        return np.concatenate(centre), np.concatenate([units, *self.spread])

    def raw(self, weights: Weights) -> Weights:
        centre, spread = self._of_summary()
        colour = weights.colour / self.spread.by_colour[:, None]
        context = weights.context / self.spread.overall[:, None]
        hidden, direct = weights.hidden / spread[:, None], weights.direct / spread
        return Weights(
            colour,
            context,
            weights.colour_bias - self.centre.by_colour @ colour - self.centre.overall @ context,
            hidden,
            weights.hidden_bias - centre @ hidden,
            direct,
            weights.output,
            weights.bias - centre @ direct,
        )


def sigmoid(worths: Floats) -> Floats:
    return (1 + np.tanh(worths / 2)) / 2


def _gradient(weights: Weights, inputs: Inputs, targets: Floats, undecided: np.ndarray) -> Weights:
    """That of the first column's cross-entropy, and of the squared errors between the others."""
    layers = weights.layers(inputs)
    chances = sigmoid(layers.worth).reshape(targets.shape)
    slopes = chances - targets
    rivals = undecided[:, 1:].astype(np.float32)
    shares = rivals / rivals.sum(axis=1, keepdims=True)
    errors, doubt = slopes[:, 1:], chances[:, 1:] * (1 - chances[:, 1:])
    contrast = errors - (shares * errors).sum(axis=1, keepdims=True)
    usual_doubt = (shares * doubt).sum(axis=1, keepdims=True) + 0.02
    slopes[:, 1:] = CONTRAST * rivals * contrast * doubt / usual_doubt
    at_worth = slopes.ravel() / len(targets)
    at_hidden = np.outer(at_worth, weights.output) * _slope(layers.hidden)
    units = slice(COLOUR_UNITS)
    at_sum = np.outer(at_worth, weights.direct[units]) + at_hidden @ weights.hidden[units].T
    at_colours = at_sum[:, None] * _slope(layers.colours)
    at_context = np.einsum("ncu->nu", at_colours)
    return Weights(
        colour=np.tensordot(inputs.by_colour, at_colours, ((0, 1), (0, 1))),
        context=inputs.overall.T @ at_context,
        colour_bias=at_context.sum(axis=0),
        hidden=layers.summary.T @ at_hidden,
        hidden_bias=at_hidden.sum(axis=0),
        direct=at_worth @ layers.summary,
        output=at_worth @ layers.hidden,
        bias=at_worth.sum(keepdims=True),
    )


def _slope(ramped: Floats) -> Floats:
    """That of `ramp`, from its result."""
    squares = ramped * ramped
    return squares / (squares + 0.25)
