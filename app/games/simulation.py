"""Whole games between bots, with no room around them, and what they add up to."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import sqrt
from random import Random
from statistics import NormalDist, fmean
from typing import Any, Self

from app.games.advice import Advice
from app.games.chance import Chance
from app.games.interface import AnyGame, Move, Outcome, Rules, Seat, Situation, consult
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


class Interjectors:
    """Hands out the seats that may play out of turn, each once for each timed decision."""

    def __init__(self, rules: Rules[Any, Any, Any, Any, Any]) -> None:
        self._rules = rules
        self._asked: set[tuple[str, Seat]] = set()

    def next(self, state: object) -> Seat | None:
        for seat in self._rules.may_interject(state):
            timed = self._rules.timed(state)
            if timed and (timed.key, seat) not in self._asked:
                self._asked.add((timed.key, seat))
                return seat
        return None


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
    interjectors = Interjectors(rules)
    # As in a room, bots tell their cards if anyone at the table can make use of that.
    courteous = range(len(levels)) if game.interjections.keys() & levels else ()
    moves, slowest = 0, 0.0

    def ask(seat: Seat, bot: Callable[[Any], Advice[Move] | None]) -> Advice[Move] | None:
        nonlocal slowest
        view, legal = rules.view(state, seat), rules.legal_moves(state, seat)
        started = timer()
        advice = bot(Situation(game.components, seat, view, legal, randoms[seat]))
        slowest = max(slowest, timer() - started)
        return advice

    while moves < most_moves and rules.outcome(state) is None:
        for teller in courteous:
            if telling := rules.courtesy(state, teller):
                rules.play(state, teller, telling)
        if (seat := interjectors.next(state)) is not None:
            interjection = game.interjections.get(levels[seat])
            advice = ask(seat, interjection) if interjection else None
        elif owing := rules.owing(state):
            seat = quickest.choice(owing)
            advice = ask(seat, partial(consult, bots[seat]))
        elif (timed := rules.timed(state)) and timed.seconds and timed.defaults:
            seat, move = next(iter(timed.defaults.items()))
            advice = Advice(move)
        else:
            break
        if advice:
            rules.play(state, seat, advice.move)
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
