"""From a view to the model's board, with a guess at what is hidden, and from a crew to a move."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import TypeVar

import numpy as np

from app.games.interface import Seat
from app.games.puerto_rico.bots.basic.assessment import Assessment
from app.games.puerto_rico.bots.strong.model import pieces as p
from app.games.puerto_rico.bots.strong.model.boards import EMPTY, Boards
from app.games.puerto_rico.bots.strong.model.pieces import Array, Pieces, column
from app.games.puerto_rico.components import GOODS, TILES, WHARF, Box
from app.games.puerto_rico.moves import Place
from app.games.puerto_rico.rules.setup import plantations_for
from app.games.puerto_rico.rules.staffing import as_move
from app.games.puerto_rico.view import View

K = TypeVar("K")


def sketch(assessment: Assessment) -> Boards:
    """One board. During a phase, the round has already moved on, as it does in the model."""
    box, view = assessment.box, assessment.view
    pieces = Pieces(box, len(view.players), view.costs)
    board = Boards.blank(pieces, view.governor, pieces.picks_a_round - view.picks_left)
    _copy_table(board, view)
    for seat, player in enumerate(view.players):
        board.doubloons[seat], board.colonists[seat] = player.doubloons, player.colonists
        board.goods[seat] = counts(player.goods, GOODS)
        board.tiles[seat] = counts(Counter(plot.tile for plot in player.island), TILES)
        board.city[seat] = counts({lot.building: 1 for lot in player.city}, pieces.buildings)
        board.wharf_ready[seat] = WHARF in assessment.staff(seat) and not player.wharf_used
    board.traits[:] = pieces.traits @ board.city
    for seat in range(pieces.seats):
        set_to_work(assessment, board, seat, assessment.staff(seat))
    in_the_box = counts(plantations_for(box, pieces.seats), GOODS)
    board.deck[:] = np.maximum(0, in_the_box - board.row - board.tiles[:, : p.GOODS].sum(axis=0))
    board.chips[:] = column(_chips(box, view))
    board.close_round()
    return board


def counts(counted: Mapping[K, int], names: Iterable[K]) -> Array:
    return column([counted.get(name, 0) for name in names])


def _copy_table(board: Boards, view: View) -> None:
    board.card_doubloons[:] = column([card.doubloons for card in view.roles])
    board.card_free[:] = column([card.taken_by is None for card in view.roles])
    board.row[:] = counts(Counter(view.plantations), GOODS)
    board.supply[:] = counts(view.supply, GOODS)
    board.house[:] = counts(Counter(view.trading_house), GOODS)
    board.stock[:] = counts(view.stock, board.pieces.buildings)
    board.cargoes[:] = column([GOODS.index(s.good) if s.good else EMPTY for s in view.ships])
    board.holds[:] = column([ship.capacity - ship.barrels for ship in view.ships])
    board.quarries[:], board.vp_left[:] = view.quarries, view.vp_left
    board.colonist_ship[:], board.colonist_supply[:] = view.colonist_ship, view.colonist_supply
    board.last_round[:] = bool(view.endings)


def set_to_work(
    assessment: Assessment, board: Boards, seat: Seat, staff: Mapping[str, int]
) -> None:
    made = assessment.output(staff)
    filled = dict([*staff.items(), *((good, made.get(good, 0)) for good in GOODS)])
    board.crew[seat] = counts(filled, p.JOBS)


def placement(assessment: Assessment, crew: Array) -> Place:
    """The move that sets a crew to work."""
    circles = assessment.circles(assessment.seat)
    staff = Counter[str](dict(zip(p.JOBS, crew.tolist(), strict=True)))
    for good in GOODS:
        barrels = staff[good]
        for plant in assessment.box.plants[good]:
            staff[plant] = min(barrels, circles[plant])
            barrels -= staff[plant]
    # Those left over must stand somewhere. In the city, they keep the next ship small.
    for post in reversed(circles):
        staff[post] += min(circles[post] - staff[post], assessment.me.colonists - staff.total())
    return as_move([lot.building for lot in assessment.me.city], staff)


def _chips(box: Box, view: View) -> list[int]:
    """The rivals are taken to be about level, so whoever has built less has shipped more."""
    known, pool = (
        [player.vp_chips for player in view.players],
        box.setup[len(view.players)].vp_chips,
    )
    unseen = max(0, pool - view.vp_left - sum(filter(None, known)))
    usual_score = (pool + sum(player.building_vp for player in view.players)) / len(known)
    shares = [
        max(1, usual_score - player.building_vp) if player.vp_chips is None else 0
        for player in view.players
    ]
    return [
        round(unseen * share / sum(shares)) if chips is None else chips
        for chips, share in zip(known, shares, strict=True)
    ]
