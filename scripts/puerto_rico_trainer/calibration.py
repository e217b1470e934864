"""Whether the network's chances of winning come true, on fresh games in the model."""

from collections.abc import Iterator

import numpy as np

from app.games.puerto_rico.bots.strong.model.evaluate import CHANCE, Evaluator, merit
from app.games.puerto_rico.bots.strong.model.network import trained_network
from app.games.puerto_rico.bots.strong.model.phases import pick
from app.games.puerto_rico.bots.strong.model.policy import Instinctive, Policy
from app.games.puerto_rico.bots.strong.model.staffing import rotas
from app.games.puerto_rico.options import Options
from scripts.puerto_rico_trainer.self_play import MOST_ROUNDS, openings

BANDS = 10


def calibration(seats: int, options: Options, games: int, seed: int) -> Iterator[str]:
    """Every seat takes the role that looks best at a glance, and follows its instincts."""
    random, evaluator = np.random.default_rng(seed), Evaluator(trained_network())
    policy = Policy(evaluator, rotas(random), random)
    boards = openings(seats, options, games, random)
    results, foretold, whose = np.zeros((seats, games)), [], []
    while boards.count:
        roles = pick(boards, boards.card_free > 0, Instinctive(policy, evaluator.instincts(boards)))
        forecast = evaluator.forecast(roles.boards)
        best = roles.best(merit(forecast, boards.picker))
        boards, chances = roles.boards.take(best), forecast[CHANCE][:, best]
        over = boards.over
        results[:, boards.game[over]] = chances[:, over]
        boards = boards.take(np.flatnonzero(~over))
        foretold.append(chances[:, ~over])
        whose.append(boards.game)
        boards.last_round |= len(foretold) >= MOST_ROUNDS * boards.pieces.picks_a_round
    chances, won = np.hstack(foretold), results[:, np.hstack(whose)]
    bands = np.minimum(chances * BANDS, BANDS - 1).astype(int)
    for band in np.unique(bands):
        within = bands == band
        said, came = chances[within].mean(), won[within].mean()
        yield f"{said:.0%} foretold, {came:.0%} won ({within.sum()} forecasts)"
