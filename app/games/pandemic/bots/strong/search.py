"""A beam search for the rest of a turn: after each action, only the most promising plans go on."""

from collections.abc import Iterable
from operator import attrgetter

import msgspec

from app.games.pandemic.bots.strong.appraisal import VICTORY
from app.games.pandemic.bots.strong.position import Layout
from app.games.pandemic.bots.strong.steps import Option, Step, Steps

NARROWEST, WIDEST = 2, 16
ALIKE = 2
"""The most plans kept that leave the pawns in the same cities."""
WITH_EVENTS = 3
"""How many of the best plans also try an Event."""


class Plan(msgspec.Struct, frozen=True, gc=False):
    worth: float
    layout: Layout
    steps: tuple[Step, ...] = ()


class Search:
    def __init__(self, steps: Steps, effort: float) -> None:
        self.steps = steps
        self.position, self.appraisal = steps.position, steps.appraisal
        self.width = NARROWEST + round(effort * (WIDEST - NARROWEST))
        self.start = Plan(self.appraisal.worth(self.position.layout), self.position.layout)
        self.seen: set[Layout] = set()

    def best(self) -> Plan:
        self.seen = {self.start.layout}
        return self._finish([self.start], self.position.actions)

    def best_after(self, openings: Iterable[Option], actions: int) -> Plan | None:
        """The best plan that begins with one of these steps, which take `actions` each."""
        self.seen = {self.start.layout}
        plans = self._extend(self.start, openings)
        return self._finish(plans, self.position.actions - actions) if plans else None

    def _finish(self, plans: list[Plan], actions: int) -> Plan:
        best = plans[0]
        for left in range(actions, -1, -1):
            beam = self._promising(plans, left)
            # An Event after the last action would have no turn left to be planned in.
            if left:
                events = [
                    played
                    for plan in beam[:WITH_EVENTS]
                    for played in self._extend(plan, self.steps.events(plan.layout))
                ]
                beam += self._promising(events, left)[: self.width // 3 + 1]
                plans += events
            best = max(best, *plans, key=attrgetter("worth"))
            if not left or best.worth >= VICTORY:
                break
            plans = [
                longer
                for plan in beam
                for longer in self._extend(plan, self.steps.actions(plan.layout, plan.steps))
            ]
            if not plans:
                break
        return best

    def _extend(self, plan: Plan, options: Iterable[Option]) -> list[Plan]:
        plans, seen, worth = [], self.seen, self.appraisal.worth
        for step, layout in options:
            if layout not in seen:
                seen.add(layout)
                plans.append(Plan(worth(layout), layout, (*plan.steps, step)))
        return plans

    def _promising(self, plans: list[Plan], left: int) -> list[Plan]:
        if not left:
            return []
        beam: list[Plan] = []
        alike: dict[tuple[int, ...], int] = {}
        for plan in sorted(plans, key=self._promise, reverse=True):
            count = alike[plan.layout.pawns] = alike.get(plan.layout.pawns, 0) + 1
            if count <= ALIKE:
                beam.append(plan)
                if len(beam) == self.width:
                    break
        return beam

    def _promise(self, plan: Plan) -> float:
        """A plan that has just reached some cubes has not been paid for them yet."""
        position, layout, promise = self.position, plan.layout, plan.worth
        for spot in position.spots_in.get(layout.pawns[position.seat], ()):
            if count := layout.cubes[spot]:
                harm = self.appraisal.threats.harm[spot]
                left = 0 if position.seat == position.medic else count - 1
                promise += (harm[count] - harm[left]) / 2
        return promise
