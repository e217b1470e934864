"""The `strong` bot: it plays each move out in a model of the game, then the next few picks."""

from collections.abc import Sequence

from app.games.advice import Advice
from app.games.interface import Situation
from app.games.puerto_rico.bots.basic.assessment import Assessment
from app.games.puerto_rico.bots.basic.bot import basic_bot
from app.games.puerto_rico.bots.strong.explain import reason
from app.games.puerto_rico.bots.strong.model import phases, shipping
from app.games.puerto_rico.bots.strong.model.board import Board
from app.games.puerto_rico.bots.strong.model.evaluate import trained_evaluator
from app.games.puerto_rico.bots.strong.model.pieces import BUILDING_IDS
from app.games.puerto_rico.bots.strong.model.search import foresee, standing
from app.games.puerto_rico.bots.strong.sketch import estate_of, placement, sketch
from app.games.puerto_rico.components import GOODS, TILES, Box, Role
from app.games.puerto_rico.moves import (
    Build,
    Decline,
    Load,
    Pass,
    PickRole,
    Place,
    Produce,
    PuertoRicoMove,
    Sell,
    Settle,
    Store,
    TakeExtra,
    UseHacienda,
    UseWharf,
    Welcome,
)
from app.games.puerto_rico.state import Step
from app.games.puerto_rico.view import View

PICKS_AHEAD = 3
SHORTLIST = 3
"""The most moves that are followed beyond their own phase."""
HOPELESS = 2.0
"""A move that looks so many VP worse than the best is not followed."""


def strong_bot(situation: Situation[Box, PuertoRicoMove, View]) -> Advice[PuertoRicoMove]:
    assessment = Assessment(situation.components, situation.view, situation.seat)
    move = _choose(situation, assessment)
    return Advice(move, reason(assessment, move))


def _choose(
    situation: Situation[Box, PuertoRicoMove, View], assessment: Assessment
) -> PuertoRicoMove:
    legal, seat = situation.legal, situation.seat
    if Produce() in legal:
        return Produce()
    if isinstance(legal[0], Welcome):
        return basic_bot(situation)
    if UseHacienda() in legal and basic_bot(situation) == UseHacienda():
        return UseHacienda()
    trial = Trial(assessment, sketch(assessment, situation.random))
    moves = trial.candidates(legal)
    if len(moves) == 1:
        return moves[0]
    boards = [trial.after(move) for move in moves]
    glance = [standing(board, seat, trial.evaluators) for board in boards]
    ranked = sorted(range(len(moves)), key=lambda index: -glance[index])[:SHORTLIST]
    close = [index for index in ranked if glance[index] > glance[ranked[0]] - HOPELESS]
    picks = round(PICKS_AHEAD * situation.effort)
    if len(close) == 1 or not picks:
        return moves[close[0]]
    return moves[
        max(close, key=lambda index: foresee(boards[index], seat, trial.evaluators, picks))
    ]


class Trial:
    """Tries the bot's moves in the model."""

    def __init__(self, assessment: Assessment, board: Board) -> None:
        assert assessment.view.step, "a bot is asked only while the table waits"
        self.assessment, self.board, self.step = assessment, board, assessment.view.step
        self.evaluators = [trained_evaluator()] * len(board.estates)

    def candidates(self, legal: Sequence[PuertoRicoMove]) -> list[PuertoRicoMove]:
        """Nothing free is declined, and the hacienda has been settled."""
        if self.step.type is Step.PLACE:
            ways = self.board.estates[self.assessment.seat].with_colonists(0)
            return [placement(self.assessment, way.crew) for way in ways]
        return [move for move in legal if not _wasteful(move, legal)]

    def after(self, move: PuertoRicoMove) -> Board:
        """The position once the phase is over."""
        if isinstance(move, PickRole):
            cards = [card.card for card in self.assessment.view.roles]
            return phases.pick(self.board, cards.index(move.card), self.evaluators)
        board = self.board.copy()
        if self.assessment.view.role is Role.CAPTAIN:
            self._ship(board, move)
        else:
            self._play(board, move)
            self._finish(board)
        board.end_phase()
        return board

    def _play(self, board: Board, move: PuertoRicoMove) -> None:
        assessment, seat = self.assessment, self.assessment.seat
        match move:
            case Settle(tile):
                phases.settle(board, seat, TILES.index(tile))
            case Place(island, city):
                staff = dict[str, int]([*island.items(), *city.items()])
                board.estates[seat] = estate_of(assessment, seat, staff)
            case Build(name):
                phases.build(board, seat, BUILDING_IDS.index(name), assessment.view.prices[name])
            case TakeExtra(good):
                phases.produce(board, seat, GOODS.index(good), 1)
            case Sell(good):
                phases.sell(board, seat, GOODS.index(good), assessment.me.sale_prices[good])

    def _finish(self, board: Board) -> None:
        seat, picker = self.assessment.seat, self.assessment.view.picker
        assert picker is not None
        order = board.clockwise(picker)
        later = order[order.index(seat) + 1 :]
        match self.step.type:
            case Step.SETTLE:
                phases.settler(board, later, picker, self.evaluators)
            case Step.PLACE:
                for other in self.step.seats:
                    if other != seat:
                        phases.staff(board, other, 0, self.evaluators[other])
                phases.refill_ship(board)
            case Step.BUILD:
                phases.builder(board, later, picker, self.evaluators)
            case Step.SELL:
                phases.trader(board, later, picker)

    def _ship(self, board: Board, move: PuertoRicoMove) -> None:
        seat, players = self.assessment.seat, self.assessment.view.players
        # The captain's own VP is the same whatever is loaded, so it is left out.
        loading = shipping.Loading(board, privileged=None)
        for each, player in enumerate(players):
            if player.wharf_used or isinstance(move, Store):
                loading.wharves[each] = False
        match move:
            case Load(good, ship):
                loading.load(seat, GOODS.index(good), board.capacities.index(ship))
            case UseWharf(good):
                loading.load(seat, GOODS.index(good), shipping.BY_WHARF)
            case Store(keep):
                shipping.keep(board, seat, [keep.get(good, 0) for good in GOODS])
            case Pass():
                loading.wharves[seat] = False
        loading.finish(board.clockwise((seat + 1) % len(players)))


def _wasteful(move: PuertoRicoMove, legal: Sequence[PuertoRicoMove]) -> bool:
    match move:
        case PickRole(decline_colonist=True) | PickRole(decline_doubloon=True):
            return True
        case UseHacienda() | Decline():
            return True
        case Store(keep):
            return not keep
        case Settle(tile, hospice=False):
            return Settle(tile, hospice=True) in legal
        case Build(building, university=False):
            return Build(building, university=True) in legal
        case Pass():
            return any(isinstance(other, TakeExtra | Settle) for other in legal)
    return False
