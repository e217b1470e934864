"""The answer to each kind of question, in turn and out of turn."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from app.games.advice import Advice, Saying, say
from app.games.contagion.bots.strong import requests, rollouts
from app.games.contagion.bots.strong.choices import Choices
from app.games.contagion.bots.strong.explain import Explainer
from app.games.contagion.bots.strong.playbook import AnyPlaybook
from app.games.contagion.bots.strong.suggestions import heed
from app.games.contagion.bots.tactics import carry_on
from app.games.contagion.moves import Arrange, Cancel, ChooseCity, ChooseRole, PlayEvent
from app.games.contagion.rules.turn import ACTIONS
from app.games.contagion.view import Moment, Phase
from app.games.interface import Move, Seat, Situation

AnySituation = Situation[Any, Any, Any]

ALARM = 3
"""With no more outbreaks than these to spare, Events are weighed before every Infection card."""


@dataclass(frozen=True)
class StrongBot:
    playbook: Callable[[Any, Any, Seat], AnyPlaybook]
    basic: Callable[[AnySituation], Move]
    """It answers what no plan covers: roles, starting cities, patients, the order of outbreaks."""

    def choices(self, situation: AnySituation) -> Choices:
        book = self.playbook(situation.components, situation.view, situation.seat)
        return Choices(book, situation.legal, situation.effort)

    def advise(self, situation: AnySituation) -> Advice[Any]:
        view, legal = situation.view, situation.legal
        if view.step.type == "pause":
            passing = Advice(carry_on(legal), say("Carry on: no Event is needed now."))
            return self.interject(situation) or passing
        if view.step.type == "consent":
            if view.step.request in requests.COSTLY:
                return requests.answer(self.choices(situation))
            return requests.agreement(view.step)

        choices = self.choices(situation)
        book, plans = choices.playbook, choices.plans()
        if not plans:
            move = self.basic(situation)
            return Advice(move, _rule_of_thumb(book, move))
        acting = view.active == situation.seat and view.phase is Phase.ACTIONS
        plan, reply = None, None
        if acting and situation.suggestions:
            plan, reply = heed(choices, plans[0], situation.suggestions)
        if not plan and view.step.type == "actions":
            # A turn's first action settles most of the others, so it alone is worth rollouts.
            effort = situation.effort * (view.actions_left == ACTIONS)
            plan = rollouts.best_of(book, plans, situation.random, effort)
            if plan.node.cured == book.root.cured and (request := book.blind_request(legal)):
                return Advice(request.move, request.reason, reply=reply)
        plan = plan or plans[0]
        explainer = Explainer(book, plan)
        aim = explainer.aim() if view.step.type == "actions" else None
        return Advice(choices.move(plan), explainer.reason(), aim, reply)

    def interject(self, situation: AnySituation) -> Advice[Any] | None:
        """In a pause, play an Event that gains more than it is worth keeping."""
        if _is_moment_for_events(situation):
            choices = self.choices(situation)
            if (plan := choices.plans()[0]).steps:
                return Advice(choices.move(plan), Explainer(choices.playbook, plan).reason())
        return None


def _is_moment_for_events(situation: AnySituation) -> bool:
    """Most are best played knowing the turn's Player cards, and before its Infection cards."""
    view = situation.view
    events = {move.card for move in situation.legal if isinstance(move, PlayEvent)}
    if view.step.before is Moment.INFECTION:
        alarmed = situation.components.outbreak_limit - view.outbreaks <= ALARM
        return bool(events) and (alarmed or view.infections_left == view.infection_rate)
    return bool(events) if view.step.before is Moment.INTENSIFY else "one_more_day" in events


def _rule_of_thumb(book: AnyPlaybook, move: Move) -> Saying:
    terms = book.board.terms
    match move:
        case ChooseRole():
            return say("Choose {role}: it helps any team.", role=terms[move.role])
        case ChooseCity() if book.view.phase is Phase.SETUP:
            return say("Start in {city}: it has most cubes nearby.", city=terms[move.city])
        case ChooseCity():
            return say("Choose {city}, to limit the harm.", city=terms[move.city])
        case Arrange():
            return say("Put the cards in this order, so that each reaches the right hand.")
        case Cancel():
            return say("Cancel: this gains nothing for now.")
    return say("Finish what was begun: no choice here bears on a cure or an outbreak.")
