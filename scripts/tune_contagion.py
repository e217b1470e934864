"""Tune the `strong` bot of Pandemic or Iberia: `python -m scripts.tune_contagion GAME ROUNDS`.

It starts from random weights. Each round plays some games against itself, and fits the weights to
the latest rounds. It needs a C++20 compiler, and rewrites the game's `weights.json` as it goes.
"""

import sys
from collections import Counter, deque
from collections.abc import Iterator
from pathlib import Path
from time import process_time

import msgspec
import numpy as np

from app.games.contagion.bots.strong.network import Weights
from app.games.interface import AnyGame
from app.games.registry import GAMES
from scripts.contagion_trainer.fitting import Fitting, untrained
from scripts.contagion_trainer.simulator import Settings, Simulator

TURNS = {"pandemic": {2: 280, 3: 400, 4: 520}, "iberia": {2: 340, 3: 360, 4: 400, 5: 100}}
"""Those of a round, by the number of seats."""
EPIDEMICS = (5, 5, 4, 5, 5, 6, 5, 5)
SEARCH = {"width": 4, "fork_turns": 3, "glances": 10, "temperature": 0.12, "trace": 0.6}
CONSOLATION, CONSOLED_ROUNDS = 0.22, {"pandemic": 30, "iberia": 80}
"""At first no game is won, so a lost one counts for its cures. That fades over so many rounds."""
REMEMBERED = 0.2
"""The share of the rounds so far that are fitted to."""
STEPS, REUSE = 32, 5
"""A round's steps of fitting, and about how many times in all each turn is learned from."""
FIRST_PACE, LAST_PACE, SLOWING = 0.003, 0.00015, {"pandemic": 900, "iberia": 800}
"""The size of a step falls over so many rounds."""
REPORTS = 30


def tune(game: AnyGame, simulator: Simulator, rounds: int) -> Iterator[tuple[Weights, str]]:
    """Now and then, the weights so far and how their games with 5 Epidemics have gone."""
    random, turns = np.random.default_rng(0), TURNS[game.id]
    fitting = Fitting(untrained(simulator.overall_features, random))
    memory = {seats: deque[np.ndarray]() for seats in turns}
    endings = {seats: Counter[str]() for seats in turns}
    for number in range(rounds):
        simulator.use(fitting.smoothed)
        consolation = CONSOLATION * max(0, 1 - number / CONSOLED_ROUNDS[game.id])
        for seats, played in memory.items():
            epidemics = EPIDEMICS[(number + seats) % len(EPIDEMICS)]
            settings = Settings(seats, epidemics, consolation=consolation, **SEARCH)
            rows, ended = simulator.play(settings, int(random.integers(2**63)), turns[seats])
            endings[seats].update(ended if epidemics == 5 else ())
            played.append(rows)
            if len(played) > 4 + REMEMBERED * number:
                played.popleft()
        pace = FIRST_PACE * (LAST_PACE / FIRST_PACE) ** min(1, number / SLOWING[game.id]) ** 1.5
        for _ in range(STEPS):
            batches = {n: _sample(memory[n], turns[n] * REUSE // STEPS, random) for n in turns}
            fitting.step(batches, pace)
        if (number + 1) % REPORTS == 0 or number + 1 == rounds:
            rates = (f"{n}: {ends['cured']} of {ends.total()}" for n, ends in endings.items())
            yield fitting.smoothed, f"Round {number + 1}, wins by seats: {', '.join(rates)}"
            endings = {seats: Counter() for seats in turns}


def _sample(played: deque[np.ndarray], count: int, random: np.random.Generator) -> np.ndarray:
    chosen = (played[each] for each in random.integers(len(played), size=count).tolist())
    turns = b"".join(rows[int(random.random() * len(rows))].view(np.uint8) for rows in chosen)
    return np.frombuffer(turns, played[0].dtype).reshape(count, -1)


def _encoded(weights: Weights) -> bytes:
    parts = {key: part.astype(float).round(4).tolist() for key, part in weights._asdict().items()}
    return msgspec.json.encode(parts)


def print_weights(name: str, rounds: str) -> None:
    game = GAMES[name]
    *_, (weights, _report) = tune(game, Simulator(game), int(rounds))
    print(_encoded(weights).decode())


def main(name: str, rounds: str) -> None:
    game, path = GAMES[name], Path(f"app/games/{name}/bots/strong/weights.json")
    for weights, report in tune(game, Simulator(game), int(rounds)):
        path.write_bytes(_encoded(weights) + b"\n")
        print(f"{report} ({process_time():.0f} s)", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
