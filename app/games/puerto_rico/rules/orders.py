"""Answering in advance: two standing orders, and one answer queued for the current phase."""

from collections.abc import Callable, Collection

from msgspec.structs import replace

from app.games.interface import Move, Seat
from app.games.orders import Order, Preview, StandingOrders
from app.games.puerto_rico.moves import Decline, Produce, TakeExtra, Welcome
from app.games.puerto_rico.rules.game import PuertoRicoGame
from app.games.puerto_rico.rules.roles.craftsman import capacity
from app.games.puerto_rico.rules.viewing import prompt_of
from app.games.puerto_rico.state import State, Step
from app.games.words import N_

PRODUCE = Order(
    "always_produce",
    "answer",
    N_("Always produce"),
    N_("You also take the craftsman’s extra barrel, if there is only one kind to take."),
)
COLONISTS = Order(
    "take_colonists",
    "answer",
    N_("Always take the free colonist"),
    N_("From the mayor, the colonist ship, the hospice and the university."),
)

_SPARED_BY = {Step.PRODUCE: PRODUCE.id, Step.WELCOME: COLONISTS.id}
_GOING_ROUND = frozenset({Step.SETTLE, Step.BUILD, Step.PRODUCE, Step.SELL, Step.LOAD})


class PuertoRicoOrders(StandingOrders[State, Move]):
    declared = (PRODUCE, COLONISTS)

    def __init__(self, resume: Callable[[State], PuertoRicoGame]) -> None:
        self._resume = resume

    def suggested(self, state: State, seat: Seat) -> str | None:
        return _SPARED_BY.get(state.step) if state.step else None

    def answer(self, state: State, seat: Seat, given: Collection[str]) -> Move | None:
        legal = self._resume(state).legal_moves(seat)
        if state.step is Step.PRODUCE and PRODUCE.id in given:
            return Produce()
        if state.step is Step.TAKE_EXTRA and PRODUCE.id in given:
            kinds = [move for move in legal if isinstance(move, TakeExtra)]
            return kinds[0] if len(kinds) == 1 else None
        if state.step is Step.WELCOME and COLONISTS.id in given:
            return Welcome(max(move.count for move in legal if isinstance(move, Welcome)))
        return None

    def ahead(self, state: State, seat: Seat) -> str | None:
        if state.step not in _GOING_ROUND or seat not in state.queue:
            return None
        player = state.players[seat]
        barrels = sum(player.goods.values())
        if state.step in (Step.SELL, Step.LOAD) and not barrels:
            return None
        if state.step is Step.PRODUCE and not capacity(self._resume(state).box, player):
            return None
        # Loading goes round several times, and a load that the rules force is a turn gone by.
        return f"{state.round}/{state.picks}/{state.step}/{barrels}"

    def skipping_to(self, state: State, seat: Seat) -> State:
        return replace(state, queue=state.queue[state.queue.index(seat) :])

    def preview(self, state: State, seat: Seat) -> Preview[Move]:
        game = self._resume(self.skipping_to(state, seat))
        # Declining a bonus answers nothing: the seat would only be asked again.
        legal = [move for move in game.legal_moves(seat) if not isinstance(move, Decline)]
        return Preview(legal, prompt_of(game))
