"""The planner that these games share."""

from collections.abc import Sequence
from typing import Any, ClassVar

from app.games.contagion.events import ActionsEnded
from app.games.contagion.planning.routes import RouteSearch
from app.games.contagion.planning.trial import Trial, action_steps
from app.games.contagion.rules.engine import ContagionRules
from app.games.contagion.rules.game import DecisionStep
from app.games.contagion.state import ContagionState
from app.games.interface import Move, Played, Seat
from app.games.planning import Route, Sketch, Summary, Turn
from app.games.words import IllegalMove


class ContagionPlanner:
    travel: ClassVar[type[Move]]
    """What the moves that take a pawn `to` a city have in common."""
    follow_ups: ClassVar[tuple[type[DecisionStep[Any]], ...]]
    """The questions in the middle of an action from which a plan may start."""

    def __init__(self, rules: ContagionRules[Any, Any, Any, Any, Any]) -> None:
        self._rules = rules

    def turn(self, state: ContagionState) -> Turn | None:
        steps = action_steps(state)
        if not (steps and state.turn):
            return None
        own = (isinstance(s, self.follow_ups) and s.seat == state.active for s in steps[1:])
        return Turn(state.turn, state.active, interrupted=not all(own))

    def sketch(self, state: ContagionState, author: Seat, moves: Sequence[Move]) -> Sketch:
        trial = self._begin(state, author)
        hand = trial.game.player.hand.copy()
        _play(trial, author, moves)
        view, legal, stop = self._rules.view(trial.state, author), trial.legal_moves(), trial.stop
        trial.suppose_consent()
        events = Played(trial.game.events).seen_by(None)
        unused = sum(event.unused for event in events if isinstance(event, ActionsEnded))
        # A request that takes more than a yes, as for a card of their choice, is still standing.
        asking = trial.stop == "consent"
        actions = state.actions_left - trial.state.actions_left - unused + asking
        return Sketch(Summary(events, actions, trial.spent_since(hand), stop), view, legal)

    def routes(
        self, state: ContagionState, author: Seat, moves: Sequence[Move], to: str
    ) -> Sequence[Route]:
        trial = self._begin(state, author)
        _play(trial, author, moves)
        return RouteSearch(trial, self.travel, to).routes()

    def _begin(self, state: ContagionState, author: Seat) -> Trial:
        turn = self.turn(state)
        if turn is None:
            raise IllegalMove("nothing_to_plan", "Nobody has actions to take just now.")
        if turn.interrupted:
            raise IllegalMove("plan_interrupted", "A choice must be made first. Try again then.")
        return Trial.known_to(author, self._rules.resume, state)


def _play(trial: Trial, author: Seat, moves: Sequence[Move]) -> None:
    try:
        trial.play(*moves)
    except IllegalMove as refusal:
        if refusal.code != "missing_card" or author == trial.state.active:
            raise
        raise IllegalMove(
            "missing_card", "As far as you know, your teammate does not hold that card."
        ) from None
