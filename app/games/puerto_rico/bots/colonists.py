"""Where colonists earn the most."""

from collections import Counter
from collections.abc import Iterator

from app.games.puerto_rico.bots.growth import Estate
from app.games.puerto_rico.bots.outlook import Outlook
from app.games.puerto_rico.components import GOODS, TILES
from app.games.puerto_rico.moves import Place
from app.games.puerto_rico.scoring import BONUSES

CLOSING_ROUNDS = 4
"""With so few left, any mayor may be the last, and large buildings are staffed first."""


def best_placement(outlook: Outlook) -> Place:
    """Start from nobody, and keep filling the job that earns the most for each colonist."""
    estate, staff = Estate(outlook, outlook.seat), Counter[str]()
    closing = outlook.rounds_left <= CLOSING_ROUNDS
    bonuses = {post: estate.bonus(post) for post in estate.circles if closing and post in BONUSES}

    def worth(job: tuple[str, ...]) -> float:
        posts = {**staff, **{post: staff[post] + 1 for post in job}}
        return (outlook.earnings(outlook.seat, posts) - earned + bonuses.get(job[0], 0)) / len(job)

    while free := min(outlook.me.colonists, estate.circles.total()) - staff.total():
        earned = outlook.earnings(outlook.seat, staff)
        staff.update(max(_jobs(outlook, list(estate.circles - staff), free), key=worth))
    return Place(
        island={tile: staff[tile] for tile in TILES if staff[tile]},
        city={lot.building: staff[lot.building] for lot in outlook.me.city if staff[lot.building]},
    )


def _jobs(outlook: Outlook, vacant: list[str], free: int) -> Iterator[tuple[str, ...]]:
    """Each vacant circle alone, and each plantation together with its plant."""
    yield from ((post,) for post in vacant)
    if free > 1:
        for good in GOODS:
            if good in vacant:
                yield from ((good, plant) for plant in outlook.box.plants[good] if plant in vacant)
