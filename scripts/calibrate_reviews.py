"""Whether a review's chances of winning come true, in fresh games between bots.

Usage: python -m scripts.calibrate_reviews GAME GAMES [--level LEVEL] [--effort E] [--seed S]
"""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from statistics import fmean
from time import process_time
from typing import Any, NamedTuple

from app.archive.review.jobs import Bench
from app.games.interface import AnyGame, Move, Played, Situation
from app.games.registry import GAMES
from app.games.simulation import play_game
from app.rooms.model.edition import standard_edition

BANDS = 10
HARD = (5, 6)
"""Epidemics. With fewer, a team is too seldom in trouble to test the low chances."""
SAMPLED = 0.25
"""The share of a game's positions that is judged. Neighbours tell little more than one does."""


class Forecast(NamedTuple):
    game: int
    chance: float
    won: float


def forecasts(game: AnyGame, number: int, level: str, effort: float, seed: int) -> list[Forecast]:
    """Of one game. The seat counts, and a team's difficulties, take turns."""
    bench, random, said = Bench.of(standard_edition(game)), Random(number), list[Sequence[float]]()
    rules, bot = bench.rules(), game.bot(level)

    def play(_rules: object, state: Any, seat: int, move: Move) -> Played:
        if random.random() < SAMPLED and (chances := bench.chances(state)):
            said.append(chances[:1] if game.cooperative else chances)
        return rules.play(state, seat, move)

    def hurried(situation: Situation[Any, Any, Any]) -> Any:
        return bot(replace(situation, effort=effort))

    watched = replace(game, rules=type("Watched", (game.rules,), {"play": play}))
    seats = game.seats[number % len(game.seats)]
    given = {"epidemics": HARD[number // len(game.seats) % len(HARD)]} if game.cooperative else {}
    outcome = play_game(
        replace(watched, bots={level: hurried}),
        game.options.read(given),
        [level] * seats,
        f"{seed}/calibration/{number}",
        timer=process_time,
    ).outcome
    assert outcome is not None
    share = 1 if game.cooperative else 1 / (len(outcome.winners) or 1)
    return [
        Forecast(number, chance, share * (seat in outcome.winners))
        for chances in said
        for seat, chance in enumerate(chances)
    ]


def table(found: Sequence[Forecast]) -> Iterator[str]:
    for band in range(BANDS):
        if within := [each for each in found if min(int(each.chance * BANDS), BANDS - 1) == band]:
            said, came = fmean(f.chance for f in within), fmean(f.won for f in within)
            games = len({each.game for each in within})
            yield f"{said:4.0%} foretold, {came:4.0%} won: {len(within)} forecasts, {games} games"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("games", type=int)
    parser.add_argument("--level", default="strong")
    parser.add_argument("--effort", type=float, default=1)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    found = [
        forecast
        for number in range(given.games)
        for forecast in forecasts(GAMES[given.game], number, given.level, given.effort, given.seed)
    ]
    print(*table(found), f"{process_time():.0f} s", sep="\n")


if __name__ == "__main__":
    main()
