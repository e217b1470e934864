"""A seat's chance of winning, from everyone's tracks and the order of the turns to come."""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

from app.games.interface import Seat
from app.games.lab.rules.checkpoint import DONOR_CURE
from app.games.lab.state import COMPLICATIONS_PER_INFECTION
from app.games.lab.view import View

INFECTION = COMPLICATIONS_PER_INFECTION
"""Harm is counted in complications."""
BLOOD_GIVEN = 0.85
"""How often a dying player is saved, if anyone could."""


class Form(NamedTuple):
    """What makes a player likely to win. `scripts/tune_lab.py` fits the weights."""

    cure: float
    cure_cubed: float
    frailty: float
    token: float
    turn_to_come: float
    soon_and_close: float


WEIGHTS = Form(0.17, 1.97, -2.59, 0.14, 0.25, 2.38)


def harm_of(view: View) -> list[int]:
    return [INFECTION * player.infection + player.complication for player in view.players]


class Race:
    def __init__(
        self, view: View, seat: Seat, *, round_over: bool = False, before_pick: bool = False
    ) -> None:
        self.seat = seat
        self.target = view.cure_to_win
        self.cure = [player.cure for player in view.players]
        self.harm = harm_of(view)
        self.fatal = INFECTION * view.threshold
        self.tokens = [player.token for player in view.players]
        seats = len(view.players)
        order = [(view.patient_zero + step) % seats for step in range(seats)]
        self.living = [each for each in order if view.players[each].alive]
        played = len(self.living)
        if view.active in self.living and not round_over:
            played = self.living.index(view.active) + (not before_pick)
        self.to_come = self.living[played:]
        """Those who have yet to pick in this round."""
        self._turns = [*self.to_come, *self.living[1:], self.living[0]]
        self._strengths: dict[tuple[Seat, int, int], float] = {}

    def form(self, seat: Seat, cure: int, harm: int) -> Form:
        near = (cure / self.target) ** 3
        return Form(
            cure=cure,
            cure_cubed=near,
            frailty=INFECTION / (INFECTION + max(0, self.fatal - harm)),
            token=self.tokens[seat],
            turn_to_come=seat in self.to_come,
            soon_and_close=near / (1 + self._turns.index(seat)),
        )

    def chance(self, cure: Sequence[int], harm: Sequence[int]) -> float:
        """With these tracks, at a checkpoint."""
        return self._chance(cure, harm, self.living)

    def gain(self, seat: Seat, points: int = 1) -> float:
        """How the chance changes if `seat` wins so many cure points."""
        cure = self.cure[:]
        cure[seat] = max(0, cure[seat] + points)
        return self.chance(cure, self.harm) - self.chance(self.cure, self.harm)

    @property
    def point(self) -> float:
        """What an ordinary cure point is worth to this seat: not the winning one."""
        return (
            self.gain(self.seat)
            if self.cure[self.seat] < self.target - 1
            else -self.gain(self.seat, -1)
        )

    def _chance(self, cure: Sequence[int], harm: Sequence[int], living: Sequence[Seat]) -> float:
        if self.seat not in living:
            return 0.0
        if winners := [seat for seat in living if cure[seat] >= self.target]:
            ranks = {seat: (-(harm[seat] // INFECTION), self.tokens[seat]) for seat in winners}
            return float(ranks.get(self.seat) == max(ranks.values()))
        for seat in living:
            if harm[seat] >= self.fatal:
                return self._dying(seat, cure, harm, living)
        strengths = [self._strength(seat, cure[seat], harm[seat]) for seat in living]
        return strengths[living.index(self.seat)] / sum(strengths)

    def _dying(
        self, patient: Seat, cure: Sequence[int], harm: Sequence[int], living: Sequence[Seat]
    ) -> float:
        others = [seat for seat in living if seat != patient]
        without = self._chance(cure, harm, others)
        donors = [seat for seat in others if self.tokens[seat] and harm[seat] < self.fatal]
        if not donors or len(others) == 1:
            return without
        cure, harm = list(cure), list(harm)
        cure[min(donors, key=cure.__getitem__)] += DONOR_CURE
        harm[patient] = self.fatal - INFECTION + harm[patient] % INFECTION
        return BLOOD_GIVEN * self._chance(cure, harm, living) + (1 - BLOOD_GIVEN) * without

    def _strength(self, seat: Seat, cure: int, harm: int) -> float:
        key = seat, cure, harm
        if key not in self._strengths:
            amounts = zip(WEIGHTS, self.form(seat, cure, harm), strict=True)
            self._strengths[key] = exp(sum(weight * amount for weight, amount in amounts))
        return self._strengths[key]
