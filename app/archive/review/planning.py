"""Which of a game's steps a review looks at, and for whom."""

from itertools import pairwise
from math import ceil

from app.archive.history import INTERRUPTIONS, GameHistory, Moment, without_detours
from app.archive.review.jobs import Bench, StepJob
from app.games.interface import AnyRules

MOST_STEPS = 600
"""They take about 20 s. Of a longer game, it looks at every second or third step."""
JUDGES_OWN_LEVEL = "strong"


def plan(history: GameHistory) -> list[StepJob]:
    rules, bench = history.edition.rules, Bench.of(history.edition)
    steps = list(pairwise(without_detours(history)))
    steps = steps[: -1 : ceil(len(steps) / MOST_STEPS) or 1] + steps[-1:]
    return [StepJob(bench, *step, _choosers(rules, *step)) for step in steps]


def _choosers(rules: AnyRules, before: Moment, after: Moment) -> list[int]:
    """A move that a bot made for a late or absent person is not theirs to answer for."""
    if any(event["type"] in INTERRUPTIONS for event in after.events):
        return []
    return [
        seat
        for seat in rules.owing(before.state)
        if (holder := after.holders[seat]).bot != JUDGES_OWN_LEVEL
        and not holder.former
        and len(rules.legal_moves(before.state, seat)) > 1
    ]
