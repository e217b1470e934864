"""The mayor's phase. Arrangements are too many to try, so colonists fill jobs by a few rotas."""

from collections.abc import Sequence

import numpy as np

from app.games.puerto_rico import components as ids
from app.games.puerto_rico.bots.strong.model import pieces as p
from app.games.puerto_rico.bots.strong.model.boards import Boards
from app.games.puerto_rico.bots.strong.model.pieces import Array, total
from app.games.puerto_rico.bots.strong.model.policy import Policy, Question

PRIORITIES = {
    # For all-round play, building, shipping, selling, and the final score.
    "corn": (80, 62, 90, 66, 80),
    "indigo": (60, 40, 72, 60, 62),
    "sugar": (68, 50, 74, 68, 64),
    "tobacco": (86, 68, 76, 88, 66),
    "coffee": (88, 70, 77, 90, 68),
    ids.QUARRY: (72, 98, 36, 46, 60),
    ids.HACIENDA: (44, 78, 30, 64, 10),
    ids.CONSTRUCTION_HUT: (30, 72, 20, 30, 8),
    ids.HOSPICE: (62, 82, 34, 48, 12),
    ids.SMALL_MARKET: (58, 56, 32, 80, 40),
    ids.LARGE_MARKET: (66, 64, 40, 84, 44),
    ids.OFFICE: (46, 44, 28, 76, 30),
    ids.FACTORY: (76, 60, 66, 82, 50),
    ids.UNIVERSITY: (48, 80, 24, 34, 46),
    ids.SMALL_WAREHOUSE: (52, 30, 70, 42, 36),
    ids.LARGE_WAREHOUSE: (54, 32, 71, 44, 38),
    ids.HARBOR: (78, 58, 96, 62, 90),
    ids.WHARF: (70, 46, 94, 50, 85),
    **dict.fromkeys(p.LARGE_IDS, (26, 100, 22, 22, 120)),
}
REPEATS: dict[str, tuple[int, ...]] = {
    "corn": (0, 6, 10, 14, 16, 18, 20, 22, 24, 26),
    **dict.fromkeys(ids.GOODS[1:], (0, 26, 30, 34)),
    ids.QUARRY: (0, 8, 22, 40),
}
"""How far a job's priority falls each time that it is filled."""
WHIM = 18
"""The spread of the noise on the priorities of a rota that is made up."""

# A post is one filling of a job, such as the second barrel of sugar.
_JOB, _RANK, _FALL = np.array(
    [
        (job, rank, fall)
        for job, name in enumerate(p.JOBS)
        for rank, fall in enumerate(REPEATS.get(name, [0]))
    ]
).T
_PRIORITIES = np.array([PRIORITIES[name] for name in p.JOBS]).T[:, _JOB] - _FALL
_HANDS = p.HANDS[_JOB].astype(np.float32)
_POSTS_OF_JOB = p.one_hot(_JOB, len(p.JOBS)).astype(np.float32)


def rotas(random: np.random.Generator, made_up: int = 0) -> Array:
    """The usual rotas and some variations. Each tells which posts come no later than which."""
    varied = _PRIORITIES[np.arange(made_up) % len(_PRIORITIES)]
    varied = varied + random.normal(0, WHIM, (made_up, len(p.JOBS)))[:, _JOB]
    places = np.argsort(-np.vstack([_PRIORITIES, varied]), kind="stable").argsort()
    return (places[:, None, :] <= places[:, :, None]).astype(np.float32)


def crews(jobs: Array, colonists: Array, rotas: Array) -> Array:
    """One seat's crew under each rota."""
    vacant = jobs[_JOB] > _RANK[:, None]
    filled = vacant & (rotas @ (vacant * _HANDS) <= colonists)
    # A colonist who is left without a partner takes the first job for one.
    left = colonists - _HANDS.T @ filled.astype(np.float32)
    vacant = vacant & (_HANDS == 1) & ~filled
    filled |= vacant & (rotas @ vacant.astype(np.float32) <= left)
    crews: Array = _POSTS_OF_JOB @ filled.astype(np.float32)
    return crews.astype(p.COUNT)


def distinct(ways: Array) -> Array:
    """Which of these crews differ from all those before them."""
    same = (ways[:, None] == ways[None]).all(axis=2)
    earlier = np.tri(len(ways), k=-1, dtype=bool)[:, :, None]
    firsts: Array = ~(same & earlier).any(axis=1)
    return firsts


def mayor(boards: Boards, order: Sequence[int], policy: Policy) -> Boards:
    privilege = boards.colonist_supply > 0
    boards.colonist_supply -= privilege
    boards.colonists[order[0]] += privilege
    for place, seat in enumerate(order):
        boards.colonists[seat] += (boards.colonist_ship + len(order) - 1 - place) // len(order)
    return place_colonists(boards, order, policy)


def place_colonists(boards: Boards, seats: Sequence[int], policy: Policy) -> Boards:
    jobs = boards.jobs()
    ways = {seat: crews(jobs[seat], boards.colonists[seat], policy.rotas) for seat in seats}
    # Each seat chooses on a board that looks as it will once the phase is over.
    for seat in seats:
        boards.crew[seat] = ways[seat][0]
    _refill_ship(boards)
    for seat in seats:
        boards = policy.answer(boards, _which_crew(seat, ways[seat]))
    return boards


def _which_crew(seat: int, ways: Array) -> Question:
    def play(boards: Boards, option: Array, parent: Array) -> None:
        boards.crew[seat] = ways[option, :, parent].T

    return Question(seat, distinct(ways), p.ROTA_INSTINCTS, play)


def _refill_ship(boards: Boards) -> None:
    """Colonists with no job are taken to stand in the city, as the bot's own do."""
    in_city = boards.colonists - total(boards.crew[:, : p.TILES])
    needed = np.maximum(boards.pieces.seats, total(np.maximum(0, boards.circles - in_city)))
    boards.last_round |= needed > boards.colonist_supply
    boards.colonist_ship[:] = np.minimum(needed, boards.colonist_supply)
    boards.colonist_supply -= boards.colonist_ship
