"""Weighing plans: each is played at the same dealt tables, so that luck favours none."""

from collections.abc import Sequence
from random import Random

import numpy as np

from app.games.lab.bots.basic.assessment import Assessment
from app.games.lab.bots.strong.candidates import Plan
from app.games.lab.bots.strong.dealing import Dealer
from app.games.lab.bots.strong.evaluate import chances
from app.games.lab.bots.strong.features import Array
from app.games.lab.bots.strong.model.cards import cards_of
from app.games.lab.bots.strong.rollouts import Rollouts

DEALS_AT_A_TIME = 18
DOUBT = 1.7
"""A plan is dropped once so many standard errors of luck would not make it the best…"""
TRIFLE = 0.001
"""…by this much chance of winning."""
DIGITS = 6
"""Chances are rounded, so that no choice hangs on how a processor sums floats."""


class Search:
    def __init__(self, assessment: Assessment, random: Random) -> None:
        self._seat, self._rollouts = assessment.seat, Rollouts(assessment)
        self._dealer = Dealer(cards_of(assessment.deck), assessment.view, assessment.seat, random)

    def chances(self, plans: Sequence[Plan], deals: int) -> Array:
        """The seat's chance of winning, by plan and deal."""
        dealt = list(self._dealer.deal(deals))
        tables = [self._rollouts.play(table, plan) for plan in plans for table in dealt]
        return chances(tables)[:, self._seat].reshape(len(plans), deals).round(DIGITS)

    def best_of(self, plans: Sequence[Plan], deals: int) -> Plan:
        """Every plan gets every deal, so the work depends only on how many there are."""
        return plans[_leader(self.chances(plans, deals))]

    def race(self, plans: Sequence[Plan], most_deals: int) -> Plan:
        """Spend the deals on the plans that may still be the best."""
        found = np.empty((len(plans), 0))
        while len(plans) > 1 and (left := most_deals - found.shape[1]) > 0:
            found = np.hstack([found, self.chances(plans, min(left, DEALS_AT_A_TIME))])
            leader = _leader(found)
            gaps = found - found[leader]
            hopes = gaps.mean(axis=1) + DOUBT * gaps.std(axis=1) / found.shape[1] ** 0.5
            running = [leader, *np.flatnonzero(hopes.round(DIGITS) > TRIFLE).tolist()]
            plans, found = [plans[place] for place in running], found[running]
        return plans[0]


def _leader(found: Array) -> int:
    return int(found.mean(axis=1).round(DIGITS).argmax())
