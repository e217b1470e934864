"""The review's judge: the `strong` bot's forecasts, for the move that was played as well."""

from collections.abc import Sequence

from app.games.interface import Situation
from app.games.judging import Judge, Verdict
from app.games.puerto_rico.bots.basic.assessment import Assessment
from app.games.puerto_rico.bots.strong.explain import reason
from app.games.puerto_rico.bots.strong.model.evaluate import CHANCE, Evaluator
from app.games.puerto_rico.bots.strong.model.network import trained_network
from app.games.puerto_rico.bots.strong.search import BREADTHS, choose, foresee
from app.games.puerto_rico.bots.strong.sketch import sketch
from app.games.puerto_rico.bots.strong.trial import Trial
from app.games.puerto_rico.components import Box
from app.games.puerto_rico.moves import Decline, PuertoRicoMove, Welcome
from app.games.puerto_rico.state import Step
from app.games.puerto_rico.view import View

Seen = Situation[Box, PuertoRicoMove, View]

CONFIDENCE = 0.8
"""The network learnt from strong players, who keep a lead better than others do."""


class PuertoRicoJudge(Judge[Box, PuertoRicoMove, View]):
    def chances(self, situation: Seen) -> Sequence[float] | None:
        """The network knows only the positions between two phases."""
        if not (situation.view.step and situation.view.step.type is Step.PICK_ROLE):
            return None
        board = sketch(Assessment(situation.components, situation.view, situation.seat))
        tempered = Evaluator(trained_network()).forecast(board)[CHANCE, :, 0] ** CONFIDENCE
        found: list[float] = (tempered / tempered.sum()).tolist()
        return found

    def weigh(self, situation: Seen, played: PuertoRicoMove) -> Verdict[PuertoRicoMove] | None:
        assessment = Assessment(situation.components, situation.view, situation.seat)
        random, effort = situation.random, situation.effort
        best = choose(assessment, situation.legal, random, effort)
        if best.move == played:
            return Verdict(played, 0)
        if isinstance(played, Welcome | Decline) or isinstance(best.move, Welcome):
            return None
        # Afresh, or the luck that made the best move look best would count against the other.
        trial = Trial(assessment, random, effort)
        boards = trial.after([best.move, played])
        forecast = foresee(boards, trial.policy.evaluator.forecast(boards), trial.policy, BREADTHS)
        better, worse = forecast[CHANCE, situation.seat].tolist()
        return Verdict(best.move, better - worse, reason(assessment, best))
