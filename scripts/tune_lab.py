"""Train the network with which Le Lab's `strong` bot reckons each player's chance of winning.

    OPENBLAS_NUM_THREADS=1 .venv/bin/python scripts/tune_lab.py

It plays games in the bot's own quick model, at tables of every size and option, and learns from
the position before every turn by temporal differences: each position's chances are drawn towards
those of the positions that followed. It writes `weights.json`, and prints what the network has
learned: the prices of points, harm and cards, and how true its chances are in fresh games.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from app.games.chance import Chance
from app.games.lab import GAME
from app.games.lab.bots.strong import evaluate
from app.games.lab.bots.strong.dealing import table_of
from app.games.lab.bots.strong.evaluate import Layers, activations, result, softmax
from app.games.lab.bots.strong.features import Array, features
from app.games.lab.bots.strong.model import habits, turns
from app.games.lab.bots.strong.model.cards import cards_of
from app.games.lab.bots.strong.model.table import DIE_FACES, INFECTION, Table
from app.games.lab.state import ROUND_LIMIT, Step

WEIGHTS = Path(evaluate.__file__).with_name("weights.json")
RULES, CARDS = GAME.rules(GAME.components), cards_of(GAME.components)

HIDDEN = (64, 32)
GAMES_IN_A_BATCH = 16
SEATS = (3, 4, 4, 4, 5, 6)
TARGETS = (3, 5, 7, 10, 10, 10, 10, 10)
WITH_CHARACTERS, EXPERT, SHREWD = 0.25, 0.2, 0.35
"""The shares of tables with each option, and of players who are shrewd."""
TRACE = 0.5
"""The λ of TD(λ): how much of a position's target comes from beyond the next position."""
FIRST_STEP, MOMENTUM, MEMORY = 0.003, 0.9, 0.999
"""Adam's settings. The step shrinks to nothing as training goes on."""
DECAY = 0.1
"""Weights that no game supports fade, and with them the noise in the prices."""


@dataclass(frozen=True)
class Batch:
    """The positions of some games at one table, game after game."""

    described: NDArray[np.float16]
    alive: NDArray[np.bool_]
    lengths: list[int]
    results: Array


def empty_table(random: Random) -> Table:
    """A table of some size and options, as the rules lay it, but with no card dealt."""
    options = GAME.options(
        boards="characters" if random.random() < WITH_CHARACTERS else "generic",
        expert=random.random() < EXPERT,
        target=random.choice(TARGETS),
    )
    state, _ = RULES.start(random.choice(SEATS), options, Chance.seeded(random.random()))
    while state.agenda[-1].do == Step.CHARACTER:
        seat = state.agenda[-1].seat
        RULES.play(state, seat, random.choice(RULES.legal_moves(state, seat)))
    return table_of(CARDS, RULES.view(state, None))


def play(table: Table, random: Random) -> Iterator[Table]:
    """Play a game on this table, and give its position before each turn and after each round."""
    table.shrewd = [random.random() < SHREWD for _ in table.cure]
    table.dice = [random.randrange(1, DIE_FACES) for _ in table.cure]
    for _ in range(ROUND_LIMIT):
        turns.start_round(table)
        while table.to_come:
            yield table.copy()
            turns.take_turn(table)
            if table.winners is not None:
                return
        yield table.copy()
        for seat in table.living:
            for card in habits.discards(table, seat):
                table.hands[seat].remove(card)
    table.end()


def play_batch(random: Random) -> Batch:
    empty = empty_table(random)
    tables = [empty.copy() for _ in range(GAMES_IN_A_BATCH)]
    games = [list(play(table, random)) for table in tables]
    described, alive = features([position for game in games for position in game])
    results = np.array([result(table) for table in tables])
    return Batch(described.astype(np.float16), alive, [len(game) for game in games], results)


def targets(batch: Batch, chances: Array) -> Array:
    """For each position, a blend of the chances at the later ones and of the game's result."""
    wanted = np.empty_like(chances)
    lengths = np.array(batch.lengths)
    ends, ahead = np.cumsum(lengths), batch.results.copy()
    for back in range(1, lengths.max() + 1):
        games = lengths >= back
        places = ends[games] - back
        wanted[places] = ahead[games]
        ahead[games] = TRACE * ahead[games] + (1 - TRACE) * chances[places]
    return wanted


def gradients(layers: Layers, batch: Batch) -> list[Array]:
    """Of the cross-entropy between the chances and their targets."""
    outputs = activations(layers, batch.described.astype(np.float32))
    chances = softmax(outputs[-1], batch.alive)
    wanted = targets(batch, chances)
    # A game that nobody wins has no chances to share out.
    error = chances * wanted.sum(axis=1, keepdims=True) - wanted
    error = error.reshape(-1, 1).astype(np.float32)
    found = []
    for layer, inputs in zip(layers[::-1], outputs[-2::-1], strict=True):
        found.append(np.vstack([inputs.T @ error, error.sum(axis=0)]))
        error = (error @ layer[:-1].T) * (inputs > 0)
    return found[::-1]


def train(batches: list[Batch], passes: int, random: Random) -> Layers:
    noise = np.random.default_rng(random.getrandbits(32))
    sizes = [batches[0].described.shape[-1], *HIDDEN, 1]
    layers = [
        noise.normal(0, inputs**-0.5, (inputs + 1, outputs)).astype(np.float32)
        for inputs, outputs in pairwise(sizes)
    ]
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    lessons = [batch for _ in range(passes) for batch in random.sample(batches, len(batches))]
    for done, batch in enumerate(lessons):
        step = FIRST_STEP * (1 - done / len(lessons)) * (1 - MEMORY ** (done + 1)) ** 0.5
        slopes = gradients(layers, batch)
        for layer, slope, mean, square in zip(layers, slopes, means, squares, strict=True):
            mean += (1 - MOMENTUM) * (slope - mean)
            square += (1 - MEMORY) * (slope**2 - square)
            layer -= step * (mean / (np.sqrt(square) + 1e-6) + DECAY * layer)
    return layers


def save(layers: Layers) -> None:
    """One row of a matrix on each line."""
    matrices = (",\n".join(map(json.dumps, m.astype(float).round(4).tolist())) for m in layers)
    WEIGHTS.write_text("[\n" + ",\n".join(f"[\n{rows}\n]" for rows in matrices) + "\n]\n")


def print_calibration(batches: list[Batch]) -> None:
    said, won = [], []
    for batch in batches:
        scores = activations(evaluate.shipped_layers(), batch.described.astype(float))[-1]
        said.append(softmax(scores, batch.alive).ravel())
        won.append(np.repeat(batch.results, batch.lengths, axis=0).ravel())
    chances, wins = np.concatenate(said), np.concatenate(won)
    print(f"Brier score in fresh games: {np.mean((chances - wins) ** 2):.5f}")
    tenths = np.minimum(chances * 10, 9).astype(int)
    for tenth in np.unique(tenths):
        print(
            f"  said {chances[tenths == tenth].mean():.1%}, won {wins[tenths == tenth].mean():.1%}"
        )


def print_prices(random: Random, tables: int = 60) -> None:
    """For a shrewd player whose turn is to come: the change in their chance of winning."""
    changes: dict[str, list[float]] = {}
    for _ in range(tables):
        positions = [each for each in play(empty_table(random), random) if each.to_come]
        positions = [replace(each, shrewd=[True, *each.shrewd[1:]]) for each in positions]
        positions = [each for each in positions if 0 in each.to_come]
        before = evaluate.chances(positions)[:, 0]
        for change in ("point lost", "infection", *(c.id for c in GAME.components.treatments)):
            changed = [position.copy() for position in positions]
            for table in changed:
                if change == "point lost":
                    table.cure[0] = max(0, table.cure[0] - 1)
                elif change == "infection":
                    table.harm[0] = min(table.harm[0] + INFECTION, table.setting.fatal - 1)
                else:
                    table.hands[0].append(change)
            changes.setdefault(change, []).extend(evaluate.chances(changed)[:, 0] - before)
    for change, amounts in changes.items():
        print(f"{change:20} {np.mean(amounts):+.2%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=128_000)
    parser.add_argument("--passes", type=int, default=6, help="how often it studies each game")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    random = Random(given.seed)
    batches = [play_batch(random) for _ in range(given.games // GAMES_IN_A_BATCH)]
    print("Played. Training…", file=sys.stderr)
    save(train(batches, given.passes, random))
    fresh = Random(f"fresh {given.seed}")
    print_calibration([play_batch(fresh) for _ in range(min(len(batches), 200))])
    print_prices(fresh)


if __name__ == "__main__":
    main()
