"""What the network is told about a position. Changing a feature means training it afresh."""

from typing import NamedTuple

import numpy as np

from app.games.puerto_rico.bots.strong.model import pieces as p
from app.games.puerto_rico.bots.strong.model.boards import EMPTY, Boards
from app.games.puerto_rico.bots.strong.model.pieces import Array, total

TICKS_A_ROUND = 3
STAGES = (1, 3, 6, 11, 18, 28, 45)
"""In ticks left. Each feature has a worth of its own at each stage."""
_BLENDS = np.array(
    [np.interp(range(STAGES[-1] + 1), STAGES, stage) for stage in np.eye(len(STAGES))], np.float32
)
SEAT_COUNTS = (2, 3, 4, 5)
_PURSE_STEPS, _ROOM_STEPS = p.column([2, 4, 7, 10, 14]), p.column([0, 1, 2, 3, 5])
_PRIZES = [p.SMALL_MARKET, p.FACTORY, p.HARBOR, p.WHARF, *range(p.LARGE.start, p.LARGE.stop)]


class Features(NamedTuple):
    seats: Array
    """By seat, then by feature."""
    table: Array
    stages: Array
    """The share of each stage in the present moment."""
    points: Array
    """By seat, if the game ended now."""


def describe(boards: Boards) -> Features:
    jobs, points = boards.jobs(), boards.points()
    stages = _BLENDS.take(_ticks_left(boards), axis=1)
    carries = boards.cargoes == p.EACH_GOOD[:, None]
    afloat, space = carries.any(axis=1), total(carries * boards.holds)
    of_seats = [
        *_island(boards, jobs),
        *_city(boards, jobs),
        *_barrels(boards, afloat, space),
        np.maximum(points - points.max(axis=0), -30),
        _turn_order(boards),
    ]
    of_table = [*_table(boards), afloat, space, stages]
    return Features(
        np.concatenate([x if x.ndim == 3 else x[:, None] for x in of_seats], 1, dtype=np.float32),
        np.concatenate([x if x.ndim == 2 else x[None] for x in of_table], dtype=np.float32),
        stages,
        points.astype(np.float32),
    )


def _ticks_left(boards: Boards) -> Array:
    """The time to the nearest ending, at the usual pace."""
    seats = boards.pieces.seats
    by_colonists = 0.5 + boards.colonist_supply / np.float32(1.3 * seats)
    shipped_a_round = np.maximum(1.5 * seats, np.float32(0.6) * total(total(boards.output)))
    by_chips = 0.5 + boards.vp_left / shipped_a_round
    by_city = np.float32(1.25) * boards.room().min(axis=0)
    rounds = np.minimum(np.minimum(by_colonists, by_chips), by_city) * (boards.last_round == 0)
    rounds += boards.picks_left / boards.pieces.picks_a_round
    ticks: Array = np.minimum(np.rint(TICKS_A_ROUND * rounds), STAGES[-1]).astype(np.intp)
    return ticks


def _island(boards: Boards, jobs: Array) -> list[Array]:
    prices, potential = boards.pieces.prices, jobs[:, : p.GOODS]
    could_make = potential > 0
    kinds, crops = total(could_make), could_make * prices
    unsupplied = boards.plants > potential
    on_the_right = could_make[np.arange(len(jobs)) - 1]
    lacking = total(jobs * p.HANDS) - boards.colonists
    return [
        boards.tiles,
        boards.crew[:, : p.TILES],
        boards.output > 0,
        potential,
        could_make,
        (boards.tiles[:, : p.GOODS] > potential)[:, 1:],
        boards.plants[:, 1:],
        boards.plants[:, 1:] > 0,
        (unsupplied & (boards.row > 0)).any(axis=1),
        np.minimum(boards.tiles[:, p.QUARRY], 2),
        crops.max(axis=1),
        (crops * ~on_the_right).max(axis=1),
        (crops * (could_make.sum(axis=0, dtype=p.COUNT) == 1)).max(axis=1),
        total(np.minimum(boards.output, boards.supply)),
        boards.city[:, p.FACTORY] * boards.pieces.factory_pay[kinds],
        boards.city[:, p.HARBOR] * kinds,
        boards.city[:, p.WHARF] * potential.max(axis=1),
        np.maximum(lacking, 0),
        np.minimum(np.maximum(-lacking, 0), 4),
    ]


def _city(boards: Boards, jobs: Array) -> list[Array]:
    room, bonuses = boards.room(), boards.bonuses()
    idle = np.maximum(jobs[:, p.TILES :] - boards.working, 0)
    for_sale = (boards.stock[p.LARGE] > 0) & (room[:, None] >= 2)
    best_bonus = (bonuses * for_sale).max(axis=1)
    funds = (boards.doubloons + boards.crew[:, p.QUARRY]) * (room > 0)
    return [
        boards.city[:, : p.VIOLETS],
        idle,
        room,
        room[:, None] <= _ROOM_STEPS,
        boards.guild_points,
        boards.chips,
        total(bonuses * idle[:, p.LARGE]),
        best_bonus,
        best_bonus * (funds >= 9),
        best_bonus * (funds >= 10),
        np.minimum(boards.doubloons[:, None], _PURSE_STEPS),
        np.minimum(boards.doubloons, 22),
        np.minimum(funds, 10) * boards.card_free[p.BUILDER],
    ]


def _barrels(boards: Boards, afloat: Array, space: Array) -> list[Array]:
    goods, working = boards.goods, boards.working
    homeless = goods * ~afloat
    empty_ships = total(boards.cargoes == EMPTY)
    berths = empty_ships + working[:, p.WHARF]
    on_new_ships = np.minimum(total(homeless), homeless.max(axis=1) * berths)
    shippable = total(np.minimum(goods, space)) + on_new_ships
    sheltered = working[:, p.SMALL_WAREHOUSE] | working[:, p.LARGE_WAREHOUSE] | working[:, p.WHARF]
    sale = np.maximum(boards.sale_prices().max(axis=1), 0)
    return [
        goods,
        goods > 0,
        shippable,
        shippable * boards.card_free[p.CAPTAIN],
        np.maximum(total(goods) - shippable - 1, 0) * (1 - sheltered),
        total(goods > 0) * working[:, p.HARBOR],
        goods.max(axis=1) * working[:, p.WHARF],
        total(np.minimum(boards.output, space)),
        sale,
        sale * boards.card_free[p.TRADER],
    ]


def _turn_order(boards: Boards) -> Array:
    seats = boards.pieces.seats
    order = []
    for seat in range(seats):
        wait, from_governor = (seat - boards.picker) % seats, (seat - boards.governor) % seats
        has_pick = wait < boards.picks_left
        order.append([wait == 0, wait == 1, wait == seats - 1, has_pick, from_governor == 1])
    now = np.array(order)[:, :, None].repeat(boards.count, axis=2)
    return np.concatenate([now, now[:, 3:4] & (boards.last_round > 0)], axis=1)


def _table(boards: Boards) -> list[Array]:
    pieces, seats = boards.pieces, boards.pieces.seats
    factory_is_dearer = pieces.costs[p.FACTORY, 0] > pieces.costs[p.UNIVERSITY, 0]
    setting = [*(seats == count for count in SEAT_COUNTS), factory_is_dearer, boards.picks_left]
    roles, prospectors = slice(p.PROSPECTOR), slice(p.PROSPECTOR, None)
    each = np.float32(1 / seats)
    return [
        p.column(setting).repeat(boards.count, axis=1),
        np.minimum(boards.card_doubloons[roles], 4),
        boards.card_free[roles],
        total(boards.card_free[prospectors] + boards.card_doubloons[prospectors]),
        boards.row > 0,
        np.minimum(boards.supply, 6),
        boards.house > 0,
        total(boards.house),
        total(boards.cargoes == EMPTY),
        boards.stock[_PRIZES] > 0,
        np.minimum(boards.quarries, 3),
        boards.colonist_ship * each,
        boards.colonist_supply * each,
        boards.colonist_supply < seats,
        np.minimum(boards.colonist_supply * each, 4),
        np.maximum(boards.vp_left, 0) * each,
        np.clip(boards.vp_left * each, 0, 6),
        np.minimum(boards.room().min(axis=0), 5),
        total(total(boards.output)) * each,
        total(total(boards.goods)) * each,
        boards.last_round,
    ]
