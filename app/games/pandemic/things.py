"""What anyone can see on a table of Pandemic, and so may be pointed at."""

from collections.abc import Iterator

from app.games.contagion.things import shared_things
from app.games.pandemic.components import World
from app.games.pandemic.view import View
from app.games.things import things


def public_things(world: World, view: View) -> Iterator[str]:
    yield from shared_things(world, view, view.players)
    yield from things("station", view.stations)
    yield from things("card", (player.stored_event for player in view.players))
    yield "supply:stations"
    if view.quiet_night:
        yield "rule:quiet_night"
