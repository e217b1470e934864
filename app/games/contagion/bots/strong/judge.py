"""The review's judge: the best plan, against the best one that starts as the player did."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from app.games.contagion.bots.strong.bot import AnySituation, StrongBot
from app.games.contagion.bots.strong.evaluate import chance
from app.games.contagion.bots.strong.explain import Explainer
from app.games.contagion.bots.strong.suggestions import follow
from app.games.interface import Move
from app.games.judging import Judge, Verdict

GLANCE = 0.3
"""The effort that finding the team's chance takes."""


@dataclass(frozen=True)
class ContagionJudge(Judge[Any, Move, Any]):
    bot: StrongBot
    stretch: float = 1
    shift: float = 0
    """These two correct a worth, as the bot plays better than those that trained its network."""

    def chances(self, situation: AnySituation) -> Sequence[float] | None:
        if situation.view.step.type != "actions":
            return None
        best = self.bot.choices(replace(situation, effort=GLANCE)).plans()[0]
        return [self._chance(best.worth)] * len(situation.view.players)

    def weigh(self, situation: AnySituation, played: Move) -> Verdict[Move] | None:
        if situation.view.step.type not in ("actions", "discard"):
            return None
        choices = self.bot.choices(situation)
        if not (plans := choices.plans()):
            return None
        best = plans[0]
        if choices.move(best) == played:
            return Verdict(played, 0)
        alike = [plan for plan in plans if choices.move(plan) == played]
        if situation.view.step.type == "actions":
            alike += follow(choices, [played])
        if not alike:
            return None
        cost = self._chance(best.worth) - self._chance(max(plan.worth for plan in alike))
        return Verdict(choices.move(best), cost, Explainer(choices.playbook, best).reason())

    def _chance(self, worth: float) -> float:
        return chance(self.stretch * worth + self.shift)
