"""Answering the reaction window in advance, and being waited for at a slow table."""

from collections.abc import Callable, Collection

from app.games.interface import Move, Seat
from app.games.lab.moves import Pass, Scheme, TrimAtRandom
from app.games.lab.rules.fight_score import FightScore
from app.games.lab.rules.game import LabGame
from app.games.lab.state import State, Step
from app.games.orders import Later, Order, StandingOrders
from app.games.words import N_

SHORT_SECONDS = 3
"""A pass that came sooner from a hand with no scheme would show which hands have one."""

PASS = Order(
    "pass_without_scheme",
    "answer",
    N_("Pass when I hold no scheme"),
    N_(
        "You pass after 3 seconds whatever you hold, so that nobody can tell. "
        "With a scheme, play it or ask for more time before then. "
        "A winning cure always gets the full time."
    ),
)
STOP = Order(
    "stop_cure",
    "stop",
    N_("A cure"),
    N_("Before each rival’s cure, whatever you hold, so that nobody can tell."),
)
TRIM = Order(
    "stop_trim",
    "stop",
    N_("Trimming the round hand"),
    N_("If you are the first to be eliminated. Without this stop, you have 30 seconds."),
)


class LabOrders(StandingOrders[State, Move]):
    declared = (PASS, STOP, TRIM)

    def __init__(self, resume: Callable[[State], LabGame]) -> None:
        self._resume = resume

    def suggested(self, state: State, seat: Seat) -> str | None:
        return PASS.id if _in_window(state) and not self._can_scheme(state, seat) else None

    def later(self, state: State, seat: Seat, given: Collection[str]) -> Later[Move] | None:
        if TRIM.id in given and state.agenda[-1].do == Step.TRIM:
            return Later(TrimAtRandom(), None)
        if not _in_window(state):
            return None
        if STOP.id in given:
            return Later(Pass(), None)
        if PASS.id in given and not _could_win(self._resume(state)):
            seconds = min(SHORT_SECONDS, state.reaction_seconds or SHORT_SECONDS)
            return Later(Pass(), seconds, self._can_scheme(state, seat))
        return None

    def _can_scheme(self, state: State, seat: Seat) -> bool:
        return any(isinstance(move, Scheme) for move in self._resume(state).legal_moves(seat))


def _could_win(game: LabGame) -> bool:
    """Whether this cure would bring someone to the target, which no order should let slip by."""
    score = FightScore(game)
    earned = {seat: score.earns(seat) for seat in score.helpers}
    earned[score.patient] = score.patient_earns
    target = game.state.target
    return any(game.players[seat].cure + points >= target for seat, points in earned.items())


def _in_window(state: State) -> bool:
    return state.agenda[-1].do == Step.REACT
