"""The plans between which a seat can choose at the question that stands, each with its worth."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from app.games.contagion.bots.strong.assessment import known_hand
from app.games.contagion.bots.strong.evaluate import Evaluator
from app.games.contagion.bots.strong.nodes import Kind, Plan, PlanStep
from app.games.contagion.bots.strong.playbook import AnyPlaybook
from app.games.contagion.bots.strong.search import Judge, Search, ranked, width_for
from app.games.contagion.moves import EndActions, PlayEvent
from app.games.contagion.view import Moment, Phase
from app.games.interface import Move

RELUCTANCE = 0.03
"""What an Event must gain in a pause: among its many uses, one is bound to be overrated."""


class Choices:
    def __init__(self, playbook: AnyPlaybook, legal: Sequence[Move], effort: float) -> None:
        self.playbook, self.legal, self.width = playbook, legal, width_for(effort)
        view = playbook.view
        self.prompt = view.step
        self._hand = known_hand(playbook.players[playbook.seat])
        self.root = Plan((), playbook.root, view.actions_left * (view.phase is Phase.ACTIONS))

    @cached_property
    def evaluator(self) -> Evaluator:
        return Evaluator(self.playbook, self.playbook.outlook)

    def plans(self) -> list[Plan]:
        """The best first. One without steps ends the actions or the pause."""
        if self.prompt.type == "pause":
            return self._in_pause()
        plans = self.search(self.starts())
        if self.prompt.type == "discard" and not self.root.actions_left:
            return ranked([*plans, *self._deck_plays(self._hand)])
        return plans

    def starts(self) -> list[Plan]:
        book = self.playbook
        if self.prompt.type == "actions":
            return [self.root]
        if self.prompt.type == "discard":
            # Playing an Event makes room as well as discarding does.
            return self.opened((*book.discards(), *book.events(book.root, self._hand)))
        starts = self.opened(book.answers(self.prompt, self.legal))
        if len({(plan.node.pawns, plan.node.hands, plan.node.works) for plan in starts}) == 1:
            # Which cube or token is best does not depend on what the turn does next.
            starts = [Plan(plan.steps, plan.node, 0) for plan in starts]
        return starts

    def search(self, starts: Iterable[Plan], judge: Judge | None = None) -> list[Plan]:
        actor = self.playbook.view.active
        search = Search(self.playbook, judge or self.evaluator.worths, actor, self.width)
        return search.plans(starts)

    def opened(self, steps: Iterable[PlanStep]) -> list[Plan]:
        legal = set(self.legal)
        # The legal moves hold only one of the orders in which cards can be arranged.
        return [
            self.root.then(step)
            for step in steps
            if step.moves[0] in legal or step.kind is Kind.PUT_OFF
        ]

    def move(self, plan: Plan) -> Move:
        return plan.moves[0] if plan.steps else EndActions()

    def _in_pause(self) -> list[Plan]:
        events = [move.card for move in self.legal if isinstance(move, PlayEvent)]
        steps = self.playbook.events(self.root.node, events)
        if self.prompt.before in (Moment.PATIENTS, Moment.DRAW):
            starts, others = self.opened(step for step in steps if step.actions < 0), []
        else:
            starts, others = self.opened(steps), [*self._deck_plays(events)]
        plans = [*self.search([self.root, *starts]), *others] if starts or others else [self.root]
        for plan in plans:
            plan.worth -= RELUCTANCE * bool(plan.steps)
        return ranked(plans)

    def _deck_plays(self, cards: Iterable[str]) -> Iterator[Plan]:
        book = self.playbook
        for card in cards:
            for moves, outlook in book.deck_uses(card):
                number = book.atlas.number[card]
                node = book.toggled(self.root.node, book.seat, 1 << number)
                step = PlanStep(Kind.PUT_OFF, (PlayEvent(card), *moves), node, 0, card=number)
                yield Plan((step,), node, 0, Evaluator(book, outlook).worths([node])[0])
