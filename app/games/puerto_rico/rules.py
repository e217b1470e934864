"""The game interface, answered by the decision that the table is waiting on."""

from collections.abc import Mapping, Sequence
from typing import Any

from app.games.chance import Chance
from app.games.interface import Outcome, Played, Rules, Seat
from app.games.puerto_rico import census
from app.games.puerto_rico.components import Box
from app.games.puerto_rico.moves import PuertoRicoMove
from app.games.puerto_rico.options import Options
from app.games.puerto_rico.picking import Picking
from app.games.puerto_rico.roles.builder import Buying
from app.games.puerto_rico.roles.captain import Loading, Storing
from app.games.puerto_rico.roles.craftsman import Producing, TakingExtra
from app.games.puerto_rico.roles.mayor import Placing
from app.games.puerto_rico.roles.settler import Settling
from app.games.puerto_rico.roles.trader import Selling
from app.games.puerto_rico.scoring import final_outcome
from app.games.puerto_rico.setup import set_table
from app.games.puerto_rico.state import State, Step
from app.games.puerto_rico.table import Decision, Table
from app.games.puerto_rico.view import View, view_of
from app.games.words import IllegalMove

DECISIONS: Mapping[Step, Decision[Any]] = {
    Step.PICK_ROLE: Picking(),
    Step.SETTLE: Settling(),
    Step.PLACE: Placing(),
    Step.BUILD: Buying(),
    Step.PRODUCE: Producing(),
    Step.TAKE_EXTRA: TakingExtra(),
    Step.SELL: Selling(),
    Step.LOAD: Loading(),
    Step.STORE: Storing(),
}


class PuertoRicoRules(Rules[Box, Options, State, PuertoRicoMove, View]):
    def start(self, seats: int, options: Options, chance: Chance) -> tuple[State, Played]:
        game = set_table(self.components, seats, options, chance)
        return game.state, Played(game.events)

    def waiting_for(self, state: State) -> Sequence[Seat]:
        return state.asked

    def question(self, state: State, seat: Seat) -> str:
        return f"{state.round}/{state.picks}/{state.step if seat in state.asked else 'wait'}"

    def legal_moves(self, state: State, seat: Seat) -> Sequence[PuertoRicoMove]:
        if state.step is None or seat not in state.asked:
            return []
        return list(DECISIONS[state.step].legal(Table(self.components, state), seat))

    def play(self, state: State, seat: Seat, move: PuertoRicoMove) -> Played:
        if state.step is None:
            raise IllegalMove("game_over", "The game is over.")
        if seat not in state.asked:
            raise IllegalMove("not_your_turn", "It is not your turn.")
        game, decision = Table(self.components, state), DECISIONS[state.step]
        if not isinstance(move, decision.answers):
            raise IllegalMove("wrong_step", decision.reminder)
        if refusal := decision.refusal(game, seat, move):
            raise refusal
        state.queue.remove(seat)
        decision.apply(game, seat, move)
        _advance(game)
        return Played(game.events)

    def view(self, state: State, seat: Seat | None) -> View:
        return view_of(Table(self.components, state), seat)

    def outcome(self, state: State) -> Outcome | None:
        return final_outcome(self.components, state) if state.step is None else None

    def open_view(self, state: State, seat: Seat | None) -> View:
        return view_of(Table(self.components, state), seat, all_chips=True)

    def reshuffle(self, state: State) -> None:
        state.chance.shuffle(state.plantation_deck)

    def check_pieces(self, state: State) -> None:
        census.check_pieces(self.components, state)


def _advance(game: Table) -> None:
    """Play on until someone has a real choice, or the game is over."""
    state = game.state
    game.automatic = True
    while state.step is not None:
        decision = DECISIONS[state.step]
        if not state.queue:
            decision.finish(game)
        elif not _answer_for_someone(game, decision):
            return


def _answer_for_someone(game: Table, decision: Decision[Any]) -> bool:
    for seat in game.state.asked:
        forced = decision.forced(game, seat)
        if forced is not None:
            game.state.queue.remove(seat)
            for move in forced:
                decision.apply(game, seat, move)
            return True
    return False
