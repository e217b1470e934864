"""The captain's phase. The first loads are weighed, and the rest follow rules of thumb."""

import numpy as np

from app.games.puerto_rico.bots.strong.model import pieces as p
from app.games.puerto_rico.bots.strong.model.boards import EMPTY, Boards
from app.games.puerto_rico.bots.strong.model.evaluate import Evaluator
from app.games.puerto_rico.bots.strong.model.options import Options, or_pass
from app.games.puerto_rico.bots.strong.model.pieces import Array, one_hot, total

_GOODS = p.column([*range(p.GOODS)])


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
    options = Options(boards, or_pass(barrels > 0, freely=False))
    chosen = one_hot(options.option, len(barrels))
    load(options.boards, seat, barrels[:, options.parent] * chosen)
    outcomes = load_from(options.boards, boards.clockwise(seat)[1], evaluator, weighed - 1)
    return outcomes.take(options.best(evaluator.merit(outcomes, seat)))


def loads(boards: Boards, seat: int) -> Array:
    """The barrels of each good that a seat may put on each ship, and lastly on its wharf."""
    held, holds = boards.goods[seat], boards.holds[:, None]
    carries, empty = boards.cargoes[:, None] == _GOODS, boards.cargoes[:, None] == EMPTY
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
    boards.cargoes[:] = np.maximum(boards.cargoes, total((by_ship > 0) * (_GOODS + 1)) - 1)
    boards.holds -= total(by_ship)
    shipped = total(total(barrels))
    earn(boards, seat, shipped + (shipped > 0) * boards.working[seat, p.HARBOR])


def earn(boards: Boards, seat: int, points: Array) -> None:
    boards.chips[seat] += points
    boards.vp_left -= points
    boards.last_round |= boards.vp_left <= 0


def _load_by_habit(boards: Boards, first: int) -> None:
    """The largest load, then the cheapest good, then the smallest ship. The wharf comes last."""
    ships = len(boards.holds)
    tie_break = np.arange((ships + 1) * p.GOODS, dtype=p.COUNT).reshape(p.GOODS, -1).T[::-1, ::-1]
    by_cargo_ship = p.column([*[boards.pieces.setup.vp_chips] * ships, 0])[:, :, None]
    loaders = boards.clockwise(first)
    # Ships only fill up, so whoever cannot load now never will.
    while loaders:
        seat = loaders.pop(0)
        barrels = loads(boards, seat)
        if barrels.any():
            appeal = (barrels + by_cargo_ship) * tie_break.size + tie_break[:, :, None]
            appeal *= barrels > 0
            load(boards, seat, barrels * (appeal == appeal.max(axis=(0, 1))))
            loaders.append(seat)


def store_and_sail(boards: Boards) -> None:
    """Warehouses take the largest lots, and the single barrel is the dearest of the rest."""
    goods, working = boards.goods, boards.working
    kinds = working[:, p.SMALL_WAREHOUSE] + 2 * working[:, p.LARGE_WAREHOUSE]
    sizes = goods * p.GOODS + _GOODS
    larger_lots = total(sizes[:, None] > sizes[:, :, None])
    exposed = goods * (larger_lots >= kinds[:, None])
    dearness = (exposed > 0) * (_GOODS + 1)
    spoiled = exposed - (dearness.max(axis=1, keepdims=True) == _GOODS + 1)
    boards.goods -= spoiled
    boards.supply += spoiled.sum(axis=0, dtype=p.COUNT)

    full, capacities = boards.holds == 0, boards.pieces.capacities
    boards.supply += total((boards.cargoes == _GOODS[:, None]) * (full * capacities))
    boards.cargoes[full] = EMPTY
    boards.holds += full * capacities
