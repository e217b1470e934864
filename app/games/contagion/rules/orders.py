"""Doing without the pauses, or at a slow table, being waited for at some of them.

A stop is an ordinary `hold`, played for the seat. It rests on what a spectator knows, and is
skipped when a spectator could tell that the seat has no Event to play.
"""

from collections.abc import Callable, Collection
from typing import TypeVar

from app.games.contagion.moves import Hold, Release
from app.games.contagion.rules.decks import public_cuts
from app.games.contagion.rules.game import ContagionGame, DecisionStep
from app.games.contagion.rules.infection import FULL
from app.games.contagion.rules.turn import Intensify
from app.games.contagion.rules.windows import Pause, possible_events
from app.games.contagion.state import ContagionState
from app.games.contagion.view import Moment, Phase
from app.games.interface import Move, Seat
from app.games.orders import Later, Order, StandingOrders
from app.games.words import N_

NO_PAUSES = Order(
    "no_pauses",
    "waiver",
    N_("Don’t pause for me"),
    N_("Not even in an Epidemic. You can still play Events, or ask the table to wait."),
)
EPIDEMIC = Order(
    "stop_epidemic",
    "stop",
    N_("An Epidemic"),
    N_("Before the Infection cards that follow it, and during it if an Event allows."),
)
OUTBREAK = Order(
    "stop_outbreak",
    "stop",
    N_("An outbreak"),
    N_("When this turn’s Infection cards could cause one, and before the next card after one."),
)
CURE = Order(
    "stop_cure", "stop", N_("A disease cured"), N_("After a teammate’s, before the next card.")
)
DRAW = Order(
    "stop_draw",
    "stop",
    N_("Every draw"),
    N_("Before the Player cards and before each Infection card. This slows the game a lot."),
)


S = TypeVar("S", bound=ContagionState)


class ContagionOrders(StandingOrders[S, Move]):
    declared = (NO_PAUSES, EPIDEMIC, OUTBREAK, CURE, DRAW)

    def __init__(self, resume: Callable[[S], ContagionGame]) -> None:
        self._resume = resume

    def later(self, state: S, seat: Seat, given: Collection[str]) -> Later[Move] | None:
        stopped = isinstance(state.agenda[-1], Pause) and state.players[seat].holding
        return Later(Release(), None) if stopped and {*given} - {NO_PAUSES.id} else None

    def interjection(self, before: S, state: S, seat: Seat, given: Collection[str]) -> Move | None:
        game = self._resume(state)
        if state.players[seat].holding or not _may_want_a_stop(game, seat):
            return None
        reasons = _reasons(self._resume(before), game, seat)
        return Hold() if any(reason.id in given for reason in reasons) else None


def _may_want_a_stop(game: ContagionGame, seat: Seat) -> bool:
    state, step = game.state, game.decision
    if isinstance(step, Pause):
        return seat in step.wanted_by(game)
    acting = seat == state.active and state.phase is Phase.ACTIONS
    return not acting and not _intensifying(state) and bool(possible_events(game, seat))


def _reasons(before: ContagionGame, game: ContagionGame, seat: Seat) -> list[Order]:
    old, state, step = before.state, game.state, game.decision
    reached = None
    if isinstance(step, Pause) and _pause_in_hand(state) != _pause_in_hand(old):
        reached = step.before
    resolved = state.epidemics - _intensifying(state) > old.epidemics - _intensifying(old)
    threatened = reached is Moment.INFECTION and not state.infections_drawn and _threatened(game)
    happened = {
        EPIDEMIC: (resolved and not state.infections_drawn) or reached is Moment.INTENSIFY,
        OUTBREAK: threatened or state.outbreaks > old.outbreaks,
        CURE: game.cures > before.cures and seat != old.active,
        DRAW: reached is not None,
    }
    return [order for order, so in happened.items() if so]


def _intensifying(state: ContagionState) -> bool:
    """Whether an Epidemic is half resolved."""
    return any(isinstance(step, Intensify) for step in state.agenda)


def _pause_in_hand(state: ContagionState) -> object:
    """What tells the current pause from any other, even while an Event interrupts it."""
    for step in reversed(state.agenda):
        if isinstance(step, Pause):
            return state.turn, state.epidemics, state.infections_drawn, step.before
        if not isinstance(step, DecisionStep) or step.allows_events:
            break
    return None


def _threatened(game: ContagionGame) -> bool:
    """Whether a full city may be among this turn's Infection cards, for all that anyone knows."""
    deck = game.state.infection_deck
    deepest = max(0, len(deck) - game.infections_left())
    layer = max(cut for cut in public_cuts(game.state) if cut <= deepest)
    return any(game.cubes(city, game.board.colour_of[city]) == FULL for city in deck[layer:])
