"""The captain's phase. The first loads are weighed, and the rest follow rules of thumb."""

import numpy as np

from app.games.puerto_rico.bots.strong.model import pieces as p
from app.games.puerto_rico.bots.strong.model.boards import EMPTY, Boards
from app.games.puerto_rico.bots.strong.model.branches import Branches, or_pass
from app.games.puerto_rico.bots.strong.model.evaluate import Evaluator
from app.games.puerto_rico.bots.strong.model.pieces import Array, one_hot, total

_MORE_THAN_ANY_LOT = 100


def captain(boards: Boards, picker: int, evaluator: Evaluator) -> Boards:
    boards.wharf_ready[:] = boards.working[:, p.WHARF]
    privilege = total(total(loads(boards, picker))) > 0
    earn(boards, picker, privilege)
    return load_from(boards, picker, evaluator, weighed=1)


def load_from(boards: Boards, seat: int, evaluator: Evaluator, weighed: int) -> Boards:
    """Finish the phase from a seat's turn. So many turns try every load to the phase's end."""
    if not weighed:
        _load_by_habit(boards, seat)
        store_and_sail(boards)
        return boards
    barrels = loads(boards, seat).reshape(-1, boards.count)
    if not barrels.any():
        return load_from(boards, boards.clockwise(seat)[1], evaluator, weighed - 1)
    branches = Branches(boards, or_pass(barrels > 0, freely=False))
    chosen = one_hot(branches.option, len(barrels))
    load(branches.boards, seat, barrels[:, branches.parent] * chosen)
    outcomes = load_from(branches.boards, boards.clockwise(seat)[1], evaluator, weighed - 1)
    return outcomes.take(branches.best(evaluator.merit(outcomes, seat)))


def loads(boards: Boards, seat: int) -> Array:
    """The barrels of each good that a seat may put on each ship, and lastly on its wharf."""
    held, holds = boards.goods[seat], boards.holds[:, None]
    carries, empty = boards.cargoes[:, None] == p.EACH_GOOD, boards.cargoes[:, None] == EMPTY
    fitting = np.minimum(held, holds)
    on_empty = fitting * (empty & ~carries.any(axis=0))
    by_ship = fitting * carries + on_empty * (on_empty == on_empty.max(axis=0))
    return np.concatenate([by_ship, [held * boards.wharf_ready[seat]]])


def load(boards: Boards, seat: int, barrels: Array) -> None:
    """Make at most one load on each board. `barrels` is laid out as by `loads`."""
    barrels = barrels.reshape(-1, p.GOODS, boards.count)
    by_ship, by_wharf = barrels[:-1], barrels[-1]
    boards.goods[seat] -= barrels.sum(axis=0, dtype=p.COUNT)
    boards.supply += by_wharf
    boards.wharf_ready[seat] *= ~by_wharf.any(axis=0)
    boards.cargoes[:] = np.maximum(boards.cargoes, total((by_ship > 0) * (p.EACH_GOOD + 1)) - 1)
    boards.holds -= total(by_ship)
    shipped = total(total(barrels))
    earn(boards, seat, shipped + (shipped > 0) * boards.working[seat, p.HARBOR])


def earn(boards: Boards, seat: int, points: Array) -> None:
    boards.chips[seat] += points
    boards.vp_left -= points
    boards.last_round |= boards.vp_left <= 0


def _load_by_habit(boards: Boards, first: int) -> None:
    """The largest load, then the cheapest good, then the smallest ship. The wharf comes last."""
    berths = len(boards.holds) + 1
    berth = np.arange(berths, dtype=p.COUNT)[:, None, None]
    ranks = berths * p.GOODS
    preference = ranks - 1 - (berths * p.EACH_GOOD + berth)
    preference += (berth < berths - 1) * (ranks * _MORE_THAN_ANY_LOT)
    loaders = boards.clockwise(first)
    # Ships only fill up, so whoever cannot load now never will.
    while loaders:
        seat = loaders.pop(0)
        barrels = loads(boards, seat)
        if barrels.any():
            appeal = (barrels * ranks + preference) * (barrels > 0)
            load(boards, seat, barrels * (appeal == appeal.max(axis=(0, 1))))
            loaders.append(seat)


def store_and_sail(boards: Boards) -> None:
    """Warehouses take the largest lots, and the single barrel is the dearest of the rest."""
    goods, working = boards.goods, boards.working
    kinds = working[:, p.SMALL_WAREHOUSE] + 2 * working[:, p.LARGE_WAREHOUSE]
    sizes = goods * p.GOODS + p.EACH_GOOD
    larger_lots = total(sizes[:, None] > sizes[:, :, None])
    exposed = goods * (larger_lots >= kinds[:, None])
    dearness = (exposed > 0) * (p.EACH_GOOD + 1)
    spoiled = exposed - (dearness.max(axis=1, keepdims=True) == p.EACH_GOOD + 1)
    boards.goods -= spoiled
    boards.supply += spoiled.sum(axis=0, dtype=p.COUNT)

    full, capacities = boards.holds == 0, boards.pieces.capacities
    boards.supply += total((boards.cargoes == p.EACH_GOOD[:, None]) * (full * capacities))
    boards.cargoes[full] = EMPTY
    boards.holds += full * capacities
