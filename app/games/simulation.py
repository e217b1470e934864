"""Whole games between bots, with no room around them, and what they add up to."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import sqrt
from random import Random
from statistics import NormalDist, fmean
from typing import Self

from app.games.chance import Chance
from app.games.interface import AnyGame, Outcome, Situation, consult
from app.games.options import GameOptions
from app.games.words import Malformed

MOST_MOVES = 20_000
"""Far beyond any real game: bots that get this far are going round in circles."""


@dataclass(frozen=True)
class Result:
    outcome: Outcome | None
    """None if the game was left unfinished."""
    moves: int
    slowest_decision_seconds: float


def play_rotated(
    play: Callable[[Sequence[str]], Result], levels: Sequence[str], turns: int
) -> Result:
    """Move each bot on by so many seats, and give the result by its place in `levels`."""
    seats = range(len(levels))
    result = play([levels[(seat - turns) % len(levels)] for seat in seats])
    if (outcome := result.outcome) is None:
        return result
    sat = [(place + turns) % len(levels) for place in seats]
    winners = tuple(place for place in seats if sat[place] in outcome.winners)
    scores = outcome.scores and tuple(outcome.scores[seat] for seat in sat)
    return replace(result, outcome=Outcome(winners, scores, outcome.reason))


def seat_levels(game: AnyGame, seats: int, levels: Sequence[str]) -> tuple[str, ...]:
    """Each seat's bot level, from one level for all or one for each."""
    game.check_seats(seats)
    for level in levels:
        game.bot(level)
    if len(levels) not in (1, seats):
        raise Malformed(
            "bad_bot_count",
            "Name one bot level for all seats, or one for each of the {seats}.",
            seats=seats,
        )
    return tuple(levels) * (seats // len(levels))


def play_game(
    game: AnyGame,
    options: GameOptions,
    levels: Sequence[str],
    seed: int | str,
    *,
    timer: Callable[[], float],
    most_moves: int = MOST_MOVES,
) -> Result:
    """Play one game. The seed settles the deal and every choice; `timer` only measures."""
    rules = game.rules(game.components)
    bots = [game.bot(level) for level in levels]
    randoms = [Random(f"{seed}/seat {seat}") for seat in range(len(levels))]
    # No seat is always the first to answer when several are asked at once.
    quickest = Random(f"{seed}/order")
    state, _ = rules.start(len(levels), options, Chance.seeded(seed))
    moves, slowest = 0, 0.0
    while moves < most_moves and rules.outcome(state) is None:
        if owing := rules.owing(state):
            seat = quickest.choice(owing)
            view, legal = rules.view(state, seat), rules.legal_moves(state, seat)
            started = timer()
            situation = Situation(game.components, seat, view, legal, randoms[seat])
            move = consult(bots[seat], situation).move
            slowest = max(slowest, timer() - started)
        elif (timed := rules.timed(state)) and timed.seconds and timed.defaults:
            seat, move = next(iter(timed.defaults.items()))
        else:
            break
        rules.play(state, seat, move)
        moves += 1
    return Result(rules.outcome(state), moves, slowest)


@dataclass(frozen=True)
class Summary:
    games: int
    finished: int
    wins: tuple[int, ...]
    """A count for each seat. A team's win counts for every seat."""
    mean_winning_score: float | None
    moves: int
    slowest_decision_seconds: float
    endings: dict[str, int]
    """How many games ended for each reason, the most common first."""

    @classmethod
    def of(cls, results: Sequence[Result], seats: int) -> Self:
        outcomes = [result.outcome for result in results if result.outcome]
        winning_scores = [
            max(outcome.scores[seat] for seat in outcome.winners)
            for outcome in outcomes
            if outcome.scores and outcome.winners
        ]
        wins = Counter(seat for outcome in outcomes for seat in outcome.winners)
        return cls(
            games=len(results),
            finished=len(outcomes),
            wins=tuple(wins[seat] for seat in range(seats)),
            mean_winning_score=fmean(winning_scores) if winning_scores else None,
            moves=sum(result.moves for result in results),
            slowest_decision_seconds=max(
                (result.slowest_decision_seconds for result in results), default=0.0
            ),
            endings=dict(Counter(outcome.reason for outcome in outcomes).most_common()),
        )


def win_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson interval of a win rate, which stays honest near 0% and 100%."""
    z = NormalDist().inv_cdf(0.975)
    centre = (wins + z**2 / 2) / (games + z**2)
    margin = z * sqrt(wins * (games - wins) / games + z**2 / 4) / (games + z**2)
    return max(0.0, centre - margin), min(1.0, centre + margin)
