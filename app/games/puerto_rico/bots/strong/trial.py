"""Trying a seat's moves in the model."""

from collections.abc import Sequence
from random import Random

import numpy as np

from app.games.puerto_rico.bots.basic.assessment import Assessment
from app.games.puerto_rico.bots.strong.model import phases, shipping, staffing
from app.games.puerto_rico.bots.strong.model import pieces as p
from app.games.puerto_rico.bots.strong.model.boards import Boards
from app.games.puerto_rico.bots.strong.model.evaluate import Evaluator
from app.games.puerto_rico.bots.strong.model.network import trained_network
from app.games.puerto_rico.bots.strong.model.policy import Instinctive, Policy
from app.games.puerto_rico.bots.strong.sketch import counts, placement, set_to_work, sketch
from app.games.puerto_rico.components import GOODS, TILES, Good
from app.games.puerto_rico.moves import (
    Build,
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
)
from app.games.puerto_rico.state import Step

MADE_UP_ROTAS = 40
WEIGHED_LOADS = 3
"""The turns after the bot's own load in which every load is tried."""
HASTE = 0.5
"""With less effort than this, the players in the model follow their instincts from the start."""
HIDDEN_CHIPS_DOUBT = 1.5
"""In VP. With a single rival, the pool tells their chips."""


class Trial:
    def __init__(self, assessment: Assessment, random: Random, effort: float) -> None:
        assert assessment.view.step, "a bot is asked only while the table waits"
        self.assessment, self.step, self.effort = assessment, assessment.view.step, effort
        self.board = sketch(assessment)
        luck = np.random.default_rng(random.getrandbits(64))
        doubt = HIDDEN_CHIPS_DOUBT if self.board.pieces.seats > 2 else 0
        evaluator = Evaluator(trained_network(), doubt)
        self.policy = Policy(evaluator, staffing.rotas(luck), luck)
        if effort < HASTE:
            self.policy = Instinctive(self.policy, evaluator.instincts(self.board))

    def placements(self) -> list[Place]:
        """Sensible arrangements of the seat's colonists. The legal list holds only a few."""
        board, seat = self.board, self.assessment.seat
        rotas = staffing.rotas(self.policy.random, round(MADE_UP_ROTAS * self.effort))
        ways = staffing.crews(board.jobs()[seat], board.colonists[seat], rotas)
        return [
            placement(self.assessment, crew) for crew in ways[staffing.distinct(ways)[:, 0], :, 0]
        ]

    def after(self, moves: Sequence[PuertoRicoMove]) -> Boards:
        """A board for each move, once the phase is over. It cannot play `Welcome` or `Decline`."""
        if self.step.type is Step.PICK_ROLE:
            return self._after_picks([move for move in moves if isinstance(move, PickRole)])
        return self._finish(Boards.joined([self._play(move) for move in moves]))

    def gains(self, boards: Boards, index: int) -> tuple[str, ...]:
        """The tiles and buildings that the seat has on one of these boards, and has not now."""
        seat, now = self.assessment.seat, self.board
        tiles = boards.tiles[seat, :, index] > now.tiles[seat, :, 0]
        city = boards.city[seat, :, index] > now.city[seat, :, 0]
        names = [*TILES, *now.pieces.buildings]
        return tuple(name for name, new in zip(names, [*tiles, *city], strict=True) if new)

    def _after_picks(self, moves: Sequence[PickRole]) -> Boards:
        names = [card.card for card in self.assessment.view.roles]
        cards = [names.index(move.card) for move in moves]
        wanted = np.isin(range(len(names)), cards)[:, None]
        roles = phases.pick(self.board, wanted, self.policy)
        return roles.boards.take(np.searchsorted(roles.option, cards))

    def _play(self, move: PuertoRicoMove) -> Boards:
        assessment, seat, board = self.assessment, self.assessment.seat, self.board.copy()
        match move:
            case UseHacienda():
                phases.use_hacienda(board, seat, True, self.policy)
                return phases.choose_tile(board, seat, self._order()[0], self.policy)
            case Settle(tile, hospice):
                phases.settle(board, seat, counts({tile: 1}, TILES), hospice=hospice)
            case Place(island, city):
                set_to_work(assessment, board, seat, dict([*island.items(), *city.items()]))
            case Build(name, university):
                bought, price = (
                    counts({name: 1}, board.pieces.buildings),
                    assessment.view.prices[name],
                )
                phases.build(board, seat, bought, price, university=university)
            case Produce():
                phases.harvest(board, seat)
            case TakeExtra(good):
                phases.produce(board, seat, counts({good: 1}, GOODS))
            case Sell(good):
                phases.sell(board, seat, counts({good: 1}, GOODS), assessment.me.sale_prices[good])
            case Load(good, ship):
                self._load(board, good, ship)
            case UseWharf(good):
                self._load(board, good, None)
            case Pass():
                board.wharf_ready[seat] = 0
            case Store(keep):
                phases.produce(board, seat, counts(keep, GOODS) - board.goods[seat])
        return board

    def _load(self, board: Boards, good: Good, ship: int | None) -> None:
        seat = self.assessment.seat
        offer = next(
            each for each in self.step.loads or () if (each.good, each.ship) == (good, ship)
        )
        berths = [*board.pieces.setup.cargo_ships, None]
        barrels = counts({ship: offer.barrels}, berths)[:, None] * counts({good: 1}, GOODS)
        shipping.load(board, seat, barrels)
        privilege = offer.vp - offer.barrels - board.working[seat, p.HARBOR]
        shipping.earn(board, seat, privilege)

    def _finish(self, boards: Boards) -> Boards:
        seat, order, policy = self.assessment.seat, self._order(), self.policy
        picker, later = order[0], order[order.index(seat) + 1 :]
        match self.step.type:
            case Step.SETTLE:
                return phases.settler(boards, later, picker, policy)
            case Step.PLACE:
                undecided = [other for other in self.step.seats if other != seat]
                return staffing.place_colonists(boards, undecided, policy)
            case Step.BUILD:
                return phases.builder(boards, later, picker, policy)
            case Step.PRODUCE:
                return phases.craftsman(boards, later, picker)
            case Step.SELL:
                return phases.trader(boards, later, picker)
            case Step.LOAD:
                weighed = round(WEIGHED_LOADS * self.effort)
                return shipping.load_from(
                    boards, boards.clockwise(seat)[1], policy.evaluator, weighed
                )
            case Step.STORE:
                shipping.store_and_sail(boards)
        return boards

    def _order(self) -> list[int]:
        assert self.assessment.view.picker is not None
        return self.board.clockwise(self.assessment.view.picker)
