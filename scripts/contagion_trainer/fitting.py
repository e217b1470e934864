"""Fit the bot's network to what followed the positions of self-play."""

import numpy as np

from app.games.contagion.bots.strong.network import Inputs, Weights
from app.games.contagion.bots.strong.numbered_map import Floats
from scripts.contagion_trainer.simulator import (
    COLOUR_FEATURES,
    PLAYER_FEATURES,
    SUIT_FEATURES,
    UNITS,
)

CONTRAST = 12.0
"""How much more the differences between the lines of a fork count than their level."""
MOMENTUM, MEMORY, DECAY = 0.9, 0.99, 0.02
SMOOTHING = 30
"""The weights that play are an average over the latest steps: one in so many of all so far."""
TURNING = 50
"""The steps between two choices of axes."""


def untrained(overall_features: int, random: np.random.Generator) -> Weights:
    summary = 2 * UNITS + COLOUR_FEATURES + overall_features
    rows = SUIT_FEATURES, PLAYER_FEATURES, PLAYER_FEATURES, UNITS + COLOUR_FEATURES
    layers = (
        random.standard_normal((size, UNITS), np.float32) * (0.5 / size**0.5)
        for size in (*rows, overall_features, summary)
    )
    return Weights(*layers, np.zeros((UNITS + summary, 1), np.float32))


class Fitting:
    """Adam, along the axes on which each layer's gradients are independent. It is known as SOAP."""

    def __init__(self, start: Weights) -> None:
        self.weights, self.smoothed = (Weights(*(part.copy() for part in start)) for _ in range(2))
        self._pull = [np.zeros_like(part) for part in start]
        self._size = [np.zeros_like(part) for part in start]
        self._spread = [np.zeros((len(part), len(part)), np.float32) for part in start]
        self._axes = [np.eye(len(part), dtype=np.float32) for part in start]
        self._steps = 0

    def step(self, batches: dict[int, np.ndarray], pace: float) -> None:
        """`batches` has some rows of `Simulator.play` for each number of seats."""
        gradients = [_gradient(self.weights, rows, seats) for seats, rows in batches.items()]
        self._steps += 1
        for layer, parts in enumerate(zip(*gradients, strict=True)):
            slope, weights, smoothed = sum(parts), self.weights[layer], self.smoothed[layer]
            self._spread[layer] += (1 - MEMORY) * (slope @ slope.T - self._spread[layer])
            if self._steps % TURNING == 2:
                axes = np.linalg.eigh(self._spread[layer]).eigenvectors
                self._size[layer] = (axes.T @ self._axes[layer]) ** 2 @ self._size[layer]
                self._axes[layer] = axes
            axes, pull, size = self._axes[layer], self._pull[layer], self._size[layer]
            pull += (1 - MOMENTUM) * (slope - pull)
            size += (1 - MEMORY) * ((axes.T @ slope) ** 2 - size)
            usual = np.sqrt(size / (1 - MEMORY**self._steps)) + 1e-3
            weights -= pace * (axes @ (axes.T @ pull / usual) + DECAY * weights)
            smoothed += SMOOTHING / (SMOOTHING + self._steps) * (weights - smoothed)


def _slopes(worths: Floats, targets: Floats, counts: Floats) -> Floats:
    """Those of each line's cross-entropy, and of the squared errors between a fork's lines."""
    chances = (1 + np.tanh(worths / 2)) / 2
    errors, doubt = chances - targets, chances * (1 - chances)
    shares = counts / counts.sum(axis=1, keepdims=True)
    contrast = errors - (shares * errors).sum(axis=1, keepdims=True)
    usual_doubt = (shares * doubt).sum(axis=1, keepdims=True) + 0.02
    return counts * (errors + CONTRAST * contrast * doubt / usual_doubt)


def inputs_of(rows: np.ndarray, seats: int) -> Inputs:
    flat = rows.ravel()
    suits, players = (flat[part][:, :seats].swapaxes(0, 1).copy() for part in ("suits", "players"))
    return Inputs(suits, players, flat["colours"].copy(), flat["overall"].copy())


def _gradient(weights: Weights, rows: np.ndarray, seats: int) -> Weights:
    inputs = inputs_of(rows, seats)
    layers = weights.layers(inputs)
    at_worth = _slopes(layers.worth.reshape(rows.shape), rows["target"], rows["weight"])
    at_worth = at_worth.reshape(-1, 1)
    at_last = at_worth * weights.output[: 3 * UNITS].T
    at_hidden = at_last[:, :UNITS] * (layers.last[:, :UNITS] > 0)
    at_summary = at_last[:, UNITS:] + at_hidden @ weights.hidden[: 2 * UNITS].T
    at_colours = at_summary[:, None, :UNITS] * (layers.colours > 0)
    at_players = at_summary[:, UNITS:] * (layers.players > 0)
    best = layers.by_colour[..., :UNITS]
    at_best = (at_colours.reshape(-1, UNITS) @ weights.colour[:UNITS].T).reshape(best.shape)
    at_suits = (at_best * (best > 0)) * (layers.suits == best)
    return Weights(
        suit=_outer(inputs.suits, at_suits),
        holder=_outer(inputs.players, np.einsum("pncu->pnu", at_suits)),
        player=_outer(inputs.players, at_players),
        colour=_outer(layers.by_colour, at_colours),
        context=_outer(inputs.overall, np.einsum("ncu->nu", at_colours)),
        hidden=_outer(layers.summary, at_hidden),
        output=_outer(layers.last, at_worth),
    )


def _outer(inputs: Floats, slopes: Floats) -> Floats:
    return inputs.reshape(-1, inputs.shape[-1]).T @ slopes.reshape(-1, slopes.shape[-1])
