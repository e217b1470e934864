"""What anyone can see on a table of Puerto Rico, and so may be pointed at."""

from collections.abc import Iterator

from app.games.puerto_rico.components import GOODS, QUARRY, Box
from app.games.puerto_rico.view import View
from app.games.things import things


def public_things(box: Box, view: View) -> Iterator[str]:
    yield from ("board:trading_house", "board:colonist_ship", "supply:goods", "track:endings")
    yield from things("area", ("roles", "market", "fields", "harbour", "rivals"))
    yield from things("role", (role.card for role in view.roles))
    yield from things("building", box.building)
    yield from things("plantation", (*view.plantations, QUARRY))
    yield from things("ship", (ship.capacity for ship in view.ships))
    for seat, player in enumerate(view.players):
        yield from (f"island:{seat}", f"san_juan:{seat}")
        yield from (f"plot:{seat}/{place}" for place in range(len(player.island)))
        yield from (f"lot:{seat}/{lot.building}" for lot in player.city)
        yield from (f"barrel:{seat}/{good}" for good in GOODS)
