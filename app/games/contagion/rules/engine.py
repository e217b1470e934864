"""The game interface, answered from the agenda."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property
from operator import attrgetter
from typing import ClassVar, Self, TypeVar, cast

from msgspec.structs import astuple

from app.games.contagion.components import Board
from app.games.contagion.events import Ending
from app.games.contagion.moves import Continue, Hold, PlayEvent, Release, TellCards
from app.games.contagion.options import ContagionOptions
from app.games.contagion.rules import decks
from app.games.contagion.rules.consent import Consent
from app.games.contagion.rules.game import ContagionGame, DecisionStep
from app.games.contagion.rules.infection import AddCubes, NextOutbreak
from app.games.contagion.rules.orders import ContagionOrders
from app.games.contagion.rules.setup import PickRole
from app.games.contagion.rules.sharing import Share
from app.games.contagion.rules.telling import has_news, tell_cards
from app.games.contagion.rules.turn import (
    BeginTurn,
    Draw,
    DrawInfection,
    EndTurn,
    Enter,
    Epidemic,
    HandLimit,
    Intensify,
    NextInfection,
)
from app.games.contagion.rules.windows import Pause, events_held, hold, holders, play_event, release
from app.games.contagion.state import ContagionState
from app.games.contagion.view import ContagionView
from app.games.decisions import Decision, DecisionRules, Effect
from app.games.interface import Move, Outcome, Seat, Timed

SharedStep = (
    PickRole
    | BeginTurn
    | Enter
    | Consent
    | Share
    | Pause
    | Draw
    | Epidemic
    | Intensify
    | HandLimit
    | NextInfection
    | DrawInfection
    | AddCubes
    | NextOutbreak
    | EndTurn
)

_ASIDES = (PlayEvent, Hold, Release, TellCards)
"""Moves that leave the question as it stands."""

B = TypeVar("B", bound=Board)
O = TypeVar("O", bound=ContagionOptions)  # noqa: E741
S = TypeVar("S", bound=ContagionState)
M = TypeVar("M", bound=Move)
V = TypeVar("V", bound=ContagionView)


class ContagionEngine(ContagionGame):
    """Adds what any seat may do while a question stands: play an Event, hold, or tell."""

    def offers(self, decision: Decision[Self], seat: Seat) -> Iterable[Move]:
        moves = [*decision.offers(self, seat)]
        if self.state.agenda[-1].allows_events:
            moves += map(PlayEvent, events_held(self, seat))
        return moves

    def judge(self, decision: Decision[Self], seat: Seat, move: Move) -> Effect:
        if type(move) is PlayEvent:
            return play_event(self, self.state.agenda[-1], seat, move.card)
        if type(move) is Hold:
            return hold(self, seat)
        if type(move) is Release:
            return release(self, seat)
        if type(move) is TellCards:
            return tell_cards(self, seat)
        # A step judges every seat's move, since an asker may withdraw a request.
        return decision.judge(self, seat, move)

    def note_answer(self, seat: Seat, move: Move) -> None:
        if not self.state.agenda[-1].repeats and not isinstance(move, _ASIDES):
            self.state.agenda.pop()


class ContagionRules(DecisionRules[B, O, S, M, V]):
    tentative: ClassVar[tuple[str, ...]] = ("agenda", "chance", "declined")
    """The state's fields that a half-made play or a request may change."""

    @abstractmethod
    def resume(self, state: S) -> ContagionEngine: ...

    def question(self, state: S, seat: Seat) -> str:
        game = self.resume(state)
        # Look beneath a teammate's Event or request, down to the question that it interrupted.
        for step in reversed(state.agenda):
            if isinstance(step, DecisionStep):
                # A pause is put to everyone: an Event meant for one must not land in the next.
                if seat == step.seat or type(step) is Pause or seat in step.awaited(game):
                    return _name(game, step)
                if step.allows_events:
                    break
        return str(state.turn)

    def legal_moves(self, state: S, seat: Seat) -> Sequence[M]:
        moves = list(self.resume(state).legal_moves(seat))
        if state.agenda:
            if has_news(state, seat):
                moves.append(TellCards())
            # One of these is always legal, so neither need be judged.
            moves.append(Release() if state.players[seat].holding else Hold())
        return cast("list[M]", moves)

    def courtesy(self, state: S, seat: Seat) -> M | None:
        return cast("M", TellCards()) if state.agenda and has_news(state, seat) else None

    def progress(self, state: S) -> object:
        players = [(player.city, player.role, player.hand) for player in state.players]
        return _all_but(type(state), "players", *self.tentative)(state), players

    def timed(self, state: S) -> Timed | None:
        pause = state.agenda[-1] if state.agenda else None
        if not isinstance(pause, Pause) or holders(game := self.resume(state)):
            return None
        return Timed(
            kind="pause",
            key=f"{_name(game, pause)}/{state.events_played}",
            seconds=state.pause_seconds,
            defaults={pause.seat: Continue()},
            courtesy_to=pause.wanted_by(game),
        )

    def may_interject(self, state: S) -> Sequence[Seat]:
        if (timed := self.timed(state)) is None:
            return ()
        game, seats = self.resume(state), timed.courtesy_to
        return [seat for seat in seats if seat not in timed.defaults and events_held(game, seat)]

    @cached_property
    def orders(self) -> ContagionOrders[S]:
        return ContagionOrders(self.resume)

    def outcome(self, state: S) -> Outcome | None:
        if state.ending is None:
            return None
        winners = range(len(state.players)) if state.ending is Ending.CURED else ()
        return Outcome(tuple(winners), None, state.ending.value)

    def hides_hands(self, state: S) -> bool:
        return not state.open_hands

    def reshuffle(self, state: S) -> None:
        decks.reshuffle(state)


@cache
def _all_but(kind: type[ContagionState], *left_out: str) -> Callable[[ContagionState], object]:
    return attrgetter(*(name for name in kind.__struct_fields__ if name not in left_out))


def _name(game: ContagionGame, decision: DecisionStep[ContagionGame]) -> str:
    state = game.state
    public = [str(part) for part in astuple(decision.prompt(game, None)) if part is not None]
    return f"{state.turn}/{state.epidemics}/{state.infections_drawn}/{'/'.join(public)}"
