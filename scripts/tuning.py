"""Tune a bot's weights by self-play. Each `tune_*.py` brings its weights and its measure of a game.

Each trial nudges every weight at once, and plays one deal twice: with the nudges, and with their
opposites. The weights then drift towards the side that did better. Nudges are in proportion to a
weight, so none changes sign, and one that is 0 stays 0.
"""

import sys
from collections.abc import Callable, Collection, Mapping
from math import exp, sqrt
from random import Random
from statistics import fmean
from typing import Any, TypeVar

import msgspec
from msgspec.structs import asdict, replace

from app.games.chance import Chance
from app.games.interface import AnyGame, Bot, Situation, consult
from app.games.simulation import MOST_MOVES

W = TypeVar("W", bound=msgspec.Struct)


def self_play(
    game: AnyGame,
    bot: Bot[Any, Any, Any],
    seats: int,
    seed: str,
    options: Mapping[str, object] | None = None,
    effort: float = 1,
) -> Any:
    """The last state of a game with `bot` in every seat."""
    rules, random = game.rules(game.components), Random(seed)
    state, _ = rules.start(seats, game.options.read(dict(options or {})), Chance.seeded(seed))
    for _ in range(MOST_MOVES):
        if rules.outcome(state) or not (owing := rules.owing(state)):
            break
        seat = owing[0]
        view, legal = rules.view(state, seat), rules.legal_moves(state, seat)
        situation = Situation(game.components, seat, view, legal, random, effort)
        rules.play(state, seat, consult(bot, situation).move)
    return state


def tune(
    weights: W,
    score: Callable[[W, int], float],
    *,
    rounds: int,
    trials: int = 30,
    nudge: float = 0.25,
    pace: float = 0.1,
    fixed: Collection[str] = (),
    first_deal: int = 0,
) -> W:
    """Raise `score(weights, deal)` by moving the fields that are floats and not `fixed`.

    It plays `2 * rounds * trials` games. `nudge` is the share by which a trial changes a weight,
    and `pace` the share by which a round typically does. Luck keeps the weights wandering, so the
    result is their mean over the later half of the rounds.
    """
    random = Random(first_deal)
    names = [n for n, value in asdict(weights).items() if type(value) is float and n not in fixed]
    path = []
    for number in range(rounds):
        pull, scores, spread = dict.fromkeys(names, 0.0), [], 0.0
        for trial in range(trials):
            deal = first_deal + number * trials + trial
            signs = {name: random.choice((-1, 1)) for name in names}
            up, down = (score(_scaled(weights, signs, by), deal) for by in (nudge, -nudge))
            for name in names:
                pull[name] += signs[name] * (up - down)
            scores += [up, down]
            spread += (up - down) ** 2
        if spread:
            weights = _scaled(weights, pull, pace / sqrt(spread))
        print(f"Round {number + 1}: {fmean(scores):.3f}", show(weights), file=sys.stderr)
        path.append(weights)
    later = path[rounds // 2 :]
    return replace(weights, **{n: fmean(getattr(each, n) for each in later) for n in names})


def show(weights: msgspec.Struct) -> str:
    return " ".join(f"{n}={v:.3g}" for n, v in asdict(weights).items() if type(v) is float)


def _scaled(weights: W, amounts: Mapping[str, float], by: float) -> W:
    changes = {name: getattr(weights, name) * exp(by * amount) for name, amount in amounts.items()}
    return replace(weights, **changes)
