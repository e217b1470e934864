"""The game interface, answered by the decision that the table is waiting on."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Self

from app.games.chance import Chance
from app.games.decisions import Decision, DecisionRules, Effect
from app.games.interface import Move, Outcome, Played, Seat
from app.games.puerto_rico import validation
from app.games.puerto_rico.components import Box
from app.games.puerto_rico.moves import Decline, PuertoRicoMove
from app.games.puerto_rico.options import Options
from app.games.puerto_rico.rules.declining import declinable, judge_decline
from app.games.puerto_rico.rules.game import PuertoRicoGame, QueuedDecision
from app.games.puerto_rico.rules.orders import PuertoRicoOrders
from app.games.puerto_rico.rules.picking import Picking
from app.games.puerto_rico.rules.roles.builder import Buying
from app.games.puerto_rico.rules.roles.captain import Loading, Storing
from app.games.puerto_rico.rules.roles.craftsman import Producing, TakingExtra
from app.games.puerto_rico.rules.roles.mayor import Placing, Welcoming
from app.games.puerto_rico.rules.roles.settler import Settling
from app.games.puerto_rico.rules.roles.trader import Selling
from app.games.puerto_rico.rules.scoring import final_outcome, score_sheet
from app.games.puerto_rico.rules.setup import begin, first_state
from app.games.puerto_rico.rules.viewing import view_of
from app.games.puerto_rico.state import Ending, State, Step
from app.games.puerto_rico.things import public_things
from app.games.puerto_rico.view import View
from app.games.scoring import Glance, Ranking

DECISIONS: Mapping[Step, QueuedDecision] = {
    Step.PICK_ROLE: Picking(),
    Step.SETTLE: Settling(),
    Step.WELCOME: Welcoming(),
    Step.PLACE: Placing(),
    Step.BUILD: Buying(),
    Step.PRODUCE: Producing(),
    Step.TAKE_EXTRA: TakingExtra(),
    Step.SELL: Selling(),
    Step.LOAD: Loading(),
    Step.STORE: Storing(),
}


class PuertoRicoEngine(PuertoRicoGame):
    @property
    def decision(self) -> QueuedDecision | None:
        return None if self.state.step is None else DECISIONS[self.state.step]

    def offers(self, decision: Decision[Self], seat: Seat) -> Iterable[Move]:
        usual = super().offers(decision, seat)
        if self.state.optional_bonuses and self.decision and seat in self.state.asked:
            return *usual, *map(Decline, declinable(self, self.decision, seat))
        return usual

    def judge(self, decision: Decision[Self], seat: Seat, move: Move) -> Effect:
        if isinstance(move, Decline) and self.decision and seat in self.state.asked:
            return judge_decline(self, self.decision, seat, move)
        return super().judge(decision, seat, move)

    def play(self, seat: Seat, move: Move) -> None:
        super().play(seat, move)
        if not isinstance(move, Decline):
            self.players[seat].declined.clear()


class PuertoRicoRules(DecisionRules[Box, Options, State, PuertoRicoMove, View]):
    def resume(self, state: State) -> PuertoRicoEngine:
        return PuertoRicoEngine(self.components, state)

    def public_things(self, view: View) -> Iterable[str]:
        return public_things(self.components, view)

    def start(self, seats: int, options: Options, chance: Chance) -> tuple[State, Played]:
        game = self.resume(first_state(self.components, seats, options, chance))
        begin(game)
        return game.state, Played(game.events)

    def waiting_for(self, state: State) -> Sequence[Seat]:
        return state.asked

    def legal_moves(self, state: State, seat: Seat) -> Sequence[PuertoRicoMove]:
        # Every seat is asked after every move, and most have nothing to do.
        return super().legal_moves(state, seat) if seat in state.asked else []

    def question(self, state: State, seat: Seat) -> str:
        return f"{state.round}/{state.picks}/{state.step if seat in state.asked else 'wait'}"

    def view(self, state: State, seat: Seat | None) -> View:
        return view_of(self.resume(state), seat)

    @cached_property
    def orders(self) -> PuertoRicoOrders:
        return PuertoRicoOrders(self.resume)

    def outcome(self, state: State) -> Outcome | None:
        return final_outcome(self.components, state) if state.step is None else None

    def ranking(self, state: State) -> Ranking:
        sheet = score_sheet(self.components, state)
        return Ranking(tuple(line.total for line in sheet), tuple(line.rank for line in sheet))

    def glance(self, view: View) -> Glance:
        return Glance(view.round, tuple(player.score for player in view.players))

    def call_last_round(self, state: State) -> Played:
        game = self.resume(state)
        if not state.endings:
            game.trigger_end(Ending.LAST_ROUND)
        return Played(game.events)

    def open_view(self, state: State, seat: Seat | None) -> View:
        return view_of(self.resume(state), seat, all_chips=True)

    def reshuffle(self, state: State) -> None:
        state.chance.shuffle(state.plantation_deck)

    def check_pieces(self, state: State) -> None:
        validation.check_pieces(self.components, state)
