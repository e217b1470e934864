"""The training loop: play a batch of games, learn from it, and save the weights."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from time import process_time

import numpy as np

from app.games.puerto_rico.bots.strong.model import pieces as p
from app.games.puerto_rico.bots.strong.model.boards import Boards
from app.games.puerto_rico.bots.strong.model.features import describe
from app.games.puerto_rico.bots.strong.model.network import Network
from app.games.puerto_rico.options import Options
from scripts.puerto_rico_trainer.learning import Learner, blank_network
from scripts.puerto_rico_trainer.self_play import Lessons, openings, play

TABLES = (3, 4, 3, 2, 3, 3, 5, 3)
"""The number of players in each batch, in turn."""
BALANCED = 0.3
"""The share of batches with each balance option."""
WARM_UP = 3
"""The batches that a resumed run only remembers."""
REVIEWS = 4
"""How many times a position is studied, on average."""


@dataclass(frozen=True)
class Run:
    seed: int
    batches: int
    size: int
    """The players in a batch, over all its games."""
    gifted: float
    """The share of them who are handed a building."""
    rates: tuple[float, float]
    """Of learning, in the first batch and in the last."""


def train(weights: Path, run: Run, jobs: int) -> Iterator[str]:
    """Improve the weights in a file, or start them if it is missing. Yields a line a batch."""
    random = np.random.default_rng(run.seed)
    resumes = weights.exists()
    if resumes:
        network = Network.load(weights)
    else:
        network = blank_network(describe(openings(TABLES[0], Options(), 1, random)), random)
    learner, rates = None, np.geomspace(*run.rates, run.batches).tolist()
    with ProcessPoolExecutor(jobs) as pool:
        play_all = pool.map if jobs > 1 else map
        for first in range(0, run.batches, jobs):
            numbers = range(first, min(run.batches, first + jobs))
            played = play_all(partial(_batch, network, run), numbers)
            for number, (lessons, report) in zip(numbers, played, strict=True):
                learner = learner or Learner(network, lessons.features, random)
                steps = REVIEWS * learner.remember(lessons)
                # A trained network would unlearn the tables that it has not met again yet.
                if not resumes or number >= WARM_UP:
                    learner.study(steps, rates[number])
                yield f"{number + 1} ({process_time():.0f} s): {report}"
            assert learner
            network = learner.network
            _save(network, weights)


def _batch(network: Network, run: Run, number: int) -> tuple[Lessons, str]:
    random, seats = np.random.default_rng([run.seed, number]), TABLES[number % len(TABLES)]
    swap, penalty = (random.random(2) < BALANCED).tolist()
    options = Options(swap_factory_university=swap, corn_start_penalty=penalty)
    boards = openings(seats, options, run.size // seats, random)
    lessons, endings = play(network, boards, run.gifted, random)
    return lessons, _report(lessons, endings)


def _report(lessons: Lessons, endings: Boards) -> str:
    winning, picks = (
        endings.points().max(axis=0).mean(),
        lessons.forecasts.shape[-1] / endings.count,
    )
    chips, wharves = endings.chips.mean(), endings.city[:, p.WHARF].sum() / endings.count
    return (
        f"{endings.pieces.seats} players, {picks:.0f} picks, {winning:.1f} VP to win, "
        f"{chips:.1f} chips each, {wharves:.2f} wharves"
    )


def _save(network: Network, weights: Path) -> None:
    """A run that is stopped leaves a whole file."""
    draft = weights.with_suffix(".part.npz")
    np.savez(draft, **network._asdict())
    draft.replace(weights)
