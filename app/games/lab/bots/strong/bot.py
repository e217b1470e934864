"""The `strong` bot: it deals the unseen cards many times, and tries each move at every deal.

It answers a window or a request after the same number of rollouts whatever it holds, since a
quick pass would betray its hand. Like `basic`, it never passes in advance.
"""

from itertools import cycle, islice

from app.games.advice import Advice
from app.games.judging import Judge
from app.games.lab.bots.basic.assessment import Assessment, LabSituation
from app.games.lab.bots.basic.bot import basic_bot
from app.games.lab.bots.strong.candidates import Plan, candidates, raids
from app.games.lab.bots.strong.explain import explain
from app.games.lab.components import Deck
from app.games.lab.moves import LabMove
from app.games.lab.state import Step
from app.games.lab.view import View

DEALS = {
    Step.PICK: 324,
    Step.TARGET: 144,
    Step.FIGHT: 144,
    Step.HELP: 72,
    Step.REACT: 48,
    Step.DONATE: 72,
    Step.DISCARD: 144,
}
"""The most for one decision, at full effort."""
LEAST_EFFORT = 0.2
"""With less, a search would be mostly luck, and it plays as `basic` does."""
ANSWERS_TRIED = {Step.HELP: 5, Step.REACT: 4}
"""Exactly so many: with fewer to choose from, it tries some again."""


def strong_bot(situation: LabSituation) -> Advice[LabMove]:
    assessment, move = Assessment(situation), basic_bot(situation)
    assert assessment.view.prompt is not None
    step = assessment.view.prompt.type
    if step in DEALS and situation.effort >= LEAST_EFFORT:
        move = best_plan(assessment, situation, step)[0]
    return Advice(move, explain(assessment, move))


def best_plan(assessment: Assessment, situation: LabSituation, step: Step) -> Plan:
    from app.games.lab.bots.strong.search import Search  # A server starts without NumPy.

    search, deals = Search(assessment, situation.random), round(DEALS[step] * situation.effort)
    plans: list[Plan] = [(move,) for move in dict.fromkeys(candidates(assessment))]
    if step in ANSWERS_TRIED:
        return search.best_of(list(islice(cycle(plans), ANSWERS_TRIED[step])), deals)
    best = search.race(plans, deals)
    if step is Step.PICK:
        return search.race([best, *((raid, *best) for raid in raids(assessment))], deals // 6)
    return best


def load_judge() -> Judge[Deck, LabMove, View]:
    from app.games.lab.bots.strong.judge import LabJudge

    return LabJudge()
