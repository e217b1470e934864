"""Fitting the network to the lessons of self-play, by gradient descent with Adam."""

from collections import deque

import numpy as np

from app.games.puerto_rico.bots.strong.model.evaluate import CHANCE, LEAD
from app.games.puerto_rico.bots.strong.model.features import Features
from app.games.puerto_rico.bots.strong.model.network import (
    NEIGHBOURS,
    Network,
    chances_of,
    from_seat_at,
)
from app.games.puerto_rico.bots.strong.model.pieces import INSTINCTS, Array
from scripts.puerto_rico_trainer.self_play import Lessons

FIRST_LAYER, SECOND_LAYER = 128, 32
LEAD_ERROR = 5
"""An error of so many VP weighs as much as a unit of cross-entropy in the chances."""
INSTINCT_WEIGHT = 0.1
STEP_SIZE = 256
"""The positions behind each step."""
MEMORY = 16
"""The batches of games whose lessons are kept."""
MOMENTUM, SPREAD_MEMORY = 0.9, 0.995
DECAY = 0.02
AVERAGING = 0.01
"""The share of each step in the running mean of the weights, which is what plays."""


def blank_network(features: Features, random: np.random.Generator) -> Network:
    """It foretells that the points will stay as they are."""

    def noise(*shape: int) -> Array:
        return random.normal(0, shape[-1] ** -0.5, shape)

    seat, table, stages = features.seats.shape[1], len(features.table), len(features.stages)
    weights = Network(
        from_seat=noise(FIRST_LAYER, seat) / 3,
        from_table=noise(FIRST_LAYER, table) / 4,
        first_bias=np.zeros((FIRST_LAYER, 1)),
        from_neighbours=noise(len(NEIGHBOURS), SECOND_LAYER, FIRST_LAYER) / 2,
        second_bias=np.zeros((SECOND_LAYER, 1)),
        to_outputs=noise(2, SECOND_LAYER) / 10,
        by_stage=np.zeros((stages, seat)),
        stage_sharpness=np.linspace(-0.5, -2, stages),
        to_instincts=np.zeros((INSTINCTS, FIRST_LAYER + SECOND_LAYER)),
        instinct_bias=np.zeros((INSTINCTS, 1)),
    )
    return Network(*(each.astype(np.float32) for each in weights))


def gradient(network: Network, lessons: Lessons) -> Network:
    """Of the mean loss: cross-entropy for chances and instincts, and squared error for leads."""
    features, targets, choices = lessons
    first, second, scores, sharpness = layers = network.run(features)
    seats, count = scores.shape
    by_odds = (chances_of(scores, sharpness) - targets[CHANCE]) / count
    by_score = by_odds * sharpness + (scores - targets[LEAD]) / (LEAD_ERROR**2 * count)
    by_sharpness = (by_odds * scores).sum(axis=0) * sharpness
    by_output = np.stack([by_score, np.broadcast_to(by_sharpness / seats, scores.shape)], axis=1)
    instincts = network.instincts(layers)
    odds = np.exp(np.maximum(instincts - instincts.max(axis=1, keepdims=True), -40)) * (choices > 0)
    by_instinct = odds / (odds.sum(axis=1, keepdims=True) + 1e-30) - choices
    by_instinct *= INSTINCT_WEIGHT / count
    by_hidden = network.to_instincts.T @ by_instinct
    by_second = (network.to_outputs.T @ by_output + by_hidden[:, FIRST_LAYER:]) * (second > 0)
    by_heard = [from_seat_at(-offset, by_second) for offset in NEIGHBOURS]
    by_first = by_hidden[:, :FIRST_LAYER]
    for weights, by in zip(network.from_neighbours, by_heard, strict=True):
        by_first += weights.T @ by
    by_first *= first > 0

    def outer(by: Array, inputs: Array) -> Array:
        return (by @ inputs.swapaxes(1, 2)).sum(axis=0)

    return Network(
        from_seat=outer(by_first, features.seats),
        from_table=by_first.sum(axis=0) @ features.table.T,
        first_bias=by_first.sum(axis=(0, 2))[:, None],
        from_neighbours=np.stack([outer(by, first) for by in by_heard]),
        second_bias=by_second.sum(axis=(0, 2))[:, None],
        to_outputs=outer(by_output, second),
        by_stage=outer(by_score[:, None] * features.stages, features.seats),
        stage_sharpness=features.stages @ by_sharpness,
        to_instincts=np.hstack([outer(by_instinct, first), outer(by_instinct, second)]),
        instinct_bias=by_instinct.sum(axis=(0, 2))[:, None],
    )


class Scaling:
    """Descent is quicker when every feature has a mean of 0 and a like spread.

    The scaling folds into the first layer, so the bot needs none and a run can resume from it.
    """

    def __init__(self, features: Features) -> None:
        self.seat_mean = features.seats.mean(axis=(0, 2))[:, None]
        self.seat_spread = np.maximum(0.4, features.seats.std(axis=(0, 2)))[:, None]
        self.table_mean = features.table.mean(axis=1)[:, None]
        self.table_spread = np.maximum(0.4, features.table.std(axis=1))[:, None]

    def of_features(self, features: Features) -> Features:
        return features._replace(
            seats=(features.seats - self.seat_mean) / self.seat_spread,
            table=(features.table - self.table_mean) / self.table_spread,
        )

    def for_scaled(self, network: Network) -> Network:
        return network._replace(
            from_seat=network.from_seat * self.seat_spread.T,
            from_table=network.from_table * self.table_spread.T,
            by_stage=network.by_stage * self.seat_spread.T,
            first_bias=network.first_bias + self._shift(network),
        )

    def for_raw(self, network: Network) -> Network:
        raw = network._replace(
            from_seat=network.from_seat / self.seat_spread.T,
            from_table=network.from_table / self.table_spread.T,
            by_stage=network.by_stage / self.seat_spread.T,
        )
        return raw._replace(first_bias=raw.first_bias - self._shift(raw))

    def _shift(self, raw: Network) -> Array:
        return raw.from_seat @ self.seat_mean + raw.from_table @ self.table_mean


class Learner:
    def __init__(self, network: Network, sample: Features, random: np.random.Generator) -> None:
        self.random, self.scaling = random, Scaling(sample)
        self.weights = Network(*map(np.copy, self.scaling.for_scaled(network)))
        self.mean = Network(*map(np.copy, self.weights))
        self.momenta = [np.zeros_like(each) for each in network]
        self.spreads = [np.zeros_like(each) for each in network]
        self.steps = 0
        self.memory: deque[list[Lessons]] = deque(maxlen=MEMORY)

    @property
    def network(self) -> Network:
        return self.scaling.for_raw(self.mean)

    def remember(self, lessons: Lessons) -> int:
        """Shuffle a batch's lessons into parts of one step each, and return how many they make."""
        scaled = lessons._replace(features=self.scaling.of_features(lessons.features))
        order = self.random.permutation(lessons.forecasts.shape[-1])
        parts = [scaled.take(part) for part in np.array_split(order, -(-len(order) // STEP_SIZE))]
        self.memory.append(parts)
        return len(parts)

    def study(self, steps: int, rate: float) -> None:
        parts = [part for batch in self.memory for part in batch]
        for index in self.random.integers(len(parts), size=steps):
            self._step(gradient(self.weights, parts[index]), rate)

    def _step(self, slopes: Network, rate: float) -> None:
        self.steps += 1
        pace = rate * (1 - SPREAD_MEMORY**self.steps) ** 0.5
        for weights, mean, momentum, spread, slope in zip(
            self.weights, self.mean, self.momenta, self.spreads, slopes, strict=True
        ):
            # The small constant keeps a dead unit's momentum clear of slow subnormal floats.
            momentum += (1 - MOMENTUM) * (slope - momentum) + 1e-20
            spread += (1 - SPREAD_MEMORY) * (slope * slope + 1e-12 - spread)
            weights -= pace * momentum / np.sqrt(spread) + rate * DECAY * weights
            mean += AVERAGING * (weights - mean)
