"""Each role played out. A phase takes the seats that have yet to act, so it can be joined half way.

It may change the boards that it is given, and returns the outcome of each, in the same order.
"""

from collections.abc import Sequence

import numpy as np

from app.games.puerto_rico.bots.strong.model import pieces as p
from app.games.puerto_rico.bots.strong.model.boards import Boards
from app.games.puerto_rico.bots.strong.model.branches import Branches, or_pass
from app.games.puerto_rico.bots.strong.model.pieces import Array, one_hot, total
from app.games.puerto_rico.bots.strong.model.policy import Policy, Question
from app.games.puerto_rico.bots.strong.model.shipping import captain
from app.games.puerto_rico.bots.strong.model.staffing import mayor


def pick(before: Boards, cards: Array, policy: Policy) -> Branches:
    """The next picker takes each card that is marked, and its phase is played."""
    branches, picker = Branches(before, cards), before.picker
    boards, taken = branches.boards, one_hot(branches.option, len(cards))
    boards.origin[:] = branches.parent
    boards.doubloons[picker] += total(boards.card_doubloons * taken)
    boards.card_doubloons *= ~taken
    boards.card_free *= ~taken
    boards.picks = boards.picks % boards.pieces.picks_a_round + 1
    boards.close_round()
    order = boards.clockwise(picker)
    branches.boards = Boards.joined(
        [
            _play(boards.take(np.flatnonzero(takers)), card, order, policy)
            for card, takers in enumerate(taken)
            if takers.any()
        ]
    )
    return branches


def _play(boards: Boards, card: int, order: Sequence[int], policy: Policy) -> Boards:
    picker = order[0]
    match card:
        case p.SETTLER:
            return settler(boards, order, picker, policy)
        case p.MAYOR:
            return mayor(boards, order, policy)
        case p.BUILDER:
            return builder(boards, order, picker, policy)
        case p.CRAFTSMAN:
            return craftsman(boards, order, picker)
        case p.TRADER:
            return trader(boards, order, picker)
        case p.CAPTAIN:
            return captain(boards, picker, policy.evaluator)
    boards.doubloons[picker] += 1
    return boards


def settler(boards: Boards, seats: Sequence[int], picker: int, policy: Policy) -> Boards:
    for seat in seats:
        # The last space is better spent on a tile that one can choose.
        if (draws := (boards.working[seat, p.HACIENDA] > 0) & (boards.land()[seat] > 1)).any():
            use_hacienda(boards, seat, draws, policy)
        boards = choose_tile(boards, seat, picker, policy)
    discards = boards.row.copy()
    boards.row[:] = 0
    for _ in range(boards.pieces.setup.face_up_plantations):
        boards.row += _draw(boards, True, policy)
    boards.deck += discards
    return boards


def choose_tile(boards: Boards, seat: int, picker: int, policy: Policy) -> Boards:
    def play(boards: Boards, option: Array, _: Array) -> None:
        settle(boards, seat, one_hot(option, p.TILES))

    may_quarry = boards.quarries * (boards.working[seat, p.HUT] | (seat == picker))
    on_offer = (np.vstack([boards.row, may_quarry]) > 0) & (boards.land()[seat] > 0)
    instincts = np.append(p.TILE_INSTINCTS, p.PASS_INSTINCT)
    return policy.answer(boards, Question(seat, or_pass(on_offer, freely=False), instincts, play))


def use_hacienda(boards: Boards, seat: int, wanted: Array | bool, policy: Policy) -> None:
    boards.tiles[seat, : p.GOODS] += _draw(boards, wanted, policy)


def _draw(boards: Boards, wanted: Array | bool, policy: Policy) -> Array:
    luck = policy.random.random(boards.game.max() + 1)[boards.game]
    tops = boards.deck.cumsum(axis=0)
    drawn: Array = one_hot(total(tops <= luck * tops[-1]), p.GOODS) & wanted
    boards.deck -= drawn
    return drawn


def settle(boards: Boards, seat: int, tile: Array, *, hospice: bool = True) -> None:
    boards.tiles[seat] += tile
    boards.row -= tile[: p.GOODS]
    boards.quarries -= tile[p.QUARRY]
    if hospice and boards.working[seat, p.HOSPICE].any():
        _bring_newcomer(boards, seat, tile * boards.working[seat, p.HOSPICE], slice(p.TILES))


def _bring_newcomer(boards: Boards, seat: int, wanted: Array, jobs: slice) -> None:
    """A colonist comes for one of these jobs, and does it if it needs no partner or one is idle."""
    arrives = wanted.any(axis=0) & (boards.colonist_supply > 0)
    boards.colonist_supply -= arrives
    boards.colonists[seat] += arrives
    crew = boards.crew[seat]
    idle = boards.colonists[seat] - total(crew * p.HANDS)
    crew[jobs] += wanted * (arrives & (p.HANDS[jobs] <= idle) & (boards.jobs()[seat] > crew)[jobs])


def builder(boards: Boards, seats: Sequence[int], picker: int, policy: Policy) -> Boards:
    for seat in seats:
        boards = policy.answer(boards, _which_building(boards, seat, picker))
    return boards


def _which_building(boards: Boards, seat: int, picker: int) -> Question:
    def play(boards: Boards, option: Array, parent: Array) -> None:
        bought = one_hot(option, len(prices))
        build(boards, seat, bought, total(prices.take(parent, axis=1) * bought))

    pieces = boards.pieces
    discounts = np.minimum(boards.crew[seat, p.QUARRY], pieces.quarry_columns)
    prices = np.maximum(0, pieces.costs - discounts - (seat == picker))
    allowed = (boards.stock > 0) & (boards.city[seat] == 0)
    allowed &= (prices <= boards.doubloons[seat]) & (pieces.sizes <= boards.room()[seat])
    instincts = np.append(pieces.instincts, p.PASS_INSTINCT)
    return Question(seat, or_pass(allowed, freely=True), instincts, play)


def build(
    boards: Boards, seat: int, bought: Array, price: Array | int, *, university: bool = True
) -> None:
    boards.city[seat] += bought
    boards.traits[seat] += boards.pieces.traits[:, bought.argmax(axis=0)] * bought.any(axis=0)
    boards.stock -= bought
    boards.doubloons[seat] -= price
    boards.last_round |= boards.room()[seat] <= 0
    if university and boards.working[seat, p.UNIVERSITY].any():
        staffed = bought * boards.working[seat, p.UNIVERSITY]
        plants = boards.pieces.traits[-p.GOODS :] @ staffed > 0
        no_quarry = np.zeros(boards.count, p.COUNT)
        wanted = np.vstack([plants, no_quarry, staffed[: p.VIOLETS]])
        _bring_newcomer(boards, seat, wanted, slice(None))


def craftsman(boards: Boards, seats: Sequence[int], picker: int) -> Boards:
    for seat in seats:
        harvest(boards, seat)
    produce(boards, picker, _dearest((boards.output[picker] > 0) & (boards.supply > 0)))
    return boards


def harvest(boards: Boards, seat: int) -> None:
    barrels = np.minimum(boards.output[seat], boards.supply)
    produce(boards, seat, barrels)
    pay = boards.pieces.factory_pay[total(barrels > 0)]
    boards.doubloons[seat] += pay * boards.working[seat, p.FACTORY]


def produce(boards: Boards, seat: int, barrels: Array) -> None:
    boards.supply -= barrels
    boards.goods[seat] += barrels


def trader(boards: Boards, seats: Sequence[int], picker: int) -> Boards:
    for seat in seats:
        prices = boards.sale_prices()[seat] + (seat == picker)
        barrel = _dearest(prices > 0)
        sell(boards, seat, barrel, total(prices * barrel))
    cleared = boards.house * (total(boards.house) >= boards.pieces.box.trading_house_spaces)
    boards.supply += cleared
    boards.house -= cleared
    return boards


def sell(boards: Boards, seat: int, barrel: Array, price: Array | int) -> None:
    boards.goods[seat] -= barrel
    boards.house += barrel
    boards.doubloons[seat] += price


def _dearest(goods: Array) -> Array:
    dearest: Array = np.where(goods, p.EACH_GOOD, -1).max(axis=0) == p.EACH_GOOD
    return dearest
