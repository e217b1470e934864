"""A copy of a turn that holds only what one seat knows, and that ends with the turn's actions."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any, Self

from msgspec import msgpack
from msgspec.structs import replace

from app.games.chance import Chance
from app.games.contagion.components import Card
from app.games.contagion.moves import Accept, PlayEvent
from app.games.contagion.rules.consent import Consent, Request
from app.games.contagion.rules.decks import public_cuts
from app.games.contagion.rules.engine import ContagionEngine
from app.games.contagion.rules.game import ContagionGame, DecisionStep
from app.games.contagion.rules.plays import Rearrange
from app.games.contagion.rules.turn import ActionPhase
from app.games.contagion.state import ContagionState
from app.games.contagion.view import Prompt
from app.games.interface import Move, Seat
from app.games.planning import Stop
from app.games.words import IllegalMove

UNKNOWN: Card = "unknown"
"""Stands for a card that the author cannot see. No rule accepts it as payment."""

Resume = Callable[[Any], ContagionEngine]


def known_cards(state: ContagionState, holder: Seat, author: Seat) -> list[Card]:
    """Those of a player's cards that `author` knows them to hold."""
    player = state.players[holder]
    return [*(player.hand if state.open_hands or holder == author else player.told)]


def action_steps(state: ContagionState) -> list[Any]:
    """The agenda from the turn's actions up: nothing, once those are over."""
    for place, step in enumerate(state.agenda):
        if isinstance(step, ActionPhase):
            return state.agenda[place:]
    return []


class Stopped(DecisionStep[ContagionGame], frozen=True):
    """Takes the place of all that follows a plan, so that nothing is ever drawn."""

    why: Stop

    def prompt(self, game: ContagionGame, viewer: Seat | None) -> Prompt:
        return Prompt("stopped", self.seat)

    def choices(self, game: ContagionGame) -> Iterable[Move]:
        return ()


class Trial:
    def __init__(self, resume: Resume, state: ContagionState) -> None:
        self._resume = resume
        self.state = state
        self.game = resume(state)

    @classmethod
    def known_to(cls, author: Seat, resume: Resume, real: ContagionState) -> Self:
        """Secrets are left out rather than guarded, so that no rule can come to depend on one."""
        state = _copy(real)
        state.agenda = [Stopped(real.active, "actions"), *action_steps(real)]
        state.chance = Chance.seeded(0)
        for seat, player in enumerate(state.players):
            known = known_cards(real, seat, author)
            player.hand = known + [UNKNOWN] * (len(player.hand) - len(known))
        state.player_deck = [UNKNOWN] * len(state.player_deck)
        cuts, deck = public_cuts(state), state.infection_deck
        state.infection_deck = [city for a, b in pairwise(cuts) for city in sorted(deck[a:b])]
        return cls(resume, state)

    def fork(self) -> Self:
        """A copy, with no events yet."""
        return type(self)(self._resume, _copy(self.state))

    @property
    def stop(self) -> Stop | None:
        decision = self.game.decision
        if decision is None:
            return "ending"
        if isinstance(decision, Stopped):
            return decision.why
        return "consent" if isinstance(decision, Request) else None

    def legal_moves(self, kind: type[Move] = Move) -> list[Any]:
        """The answers to the question that stands, without what may be played out of turn."""
        game, seat = self.game, self.state.active
        if self.stop or game.decision is None:
            return []
        legal = []
        for move in game.decision.offers(game, seat):
            if isinstance(move, kind):
                with suppress(IllegalMove):
                    game.decision.judge(game, seat, move)
                    legal.append(move)
        return legal

    def play(self, *moves: Move) -> None:
        game, seat = self.game, self.state.active
        for move in moves:
            if self.stop or game.decision is None:
                raise IllegalMove(
                    "plan_stopped",
                    "A plan stops with the last action, or when a teammate is asked or a hidden "
                    "card is seen.",
                )
            if isinstance(move, PlayEvent):
                raise IllegalMove("not_an_action", "A plan holds actions only, and no Event.")
            game.decision.judge(game, seat, move)
            game.play(seat, move)
            game.advance()
            if isinstance(game.decision, Rearrange):
                game.push(Stopped(seat, "reveal"))

    def suppose_consent(self) -> None:
        """Go on as if the teammate who is being asked, if any, had said yes."""
        if isinstance(asked := self.game.decision, Consent):
            self.game.play(asked.seat, Accept())
            self.game.advance()

    def spent_since(self, hand: Sequence[Card]) -> list[Card]:
        return [card for card in hand if card not in self.game.player.hand]


def _copy(state: ContagionState) -> ContagionState:
    # Steps never change, and `Stopped` is no part of a stored state's type.
    copied = msgpack.decode(msgpack.encode(replace(state, agenda=[])), type=type(state))
    copied.agenda = state.agenda.copy()
    return copied
