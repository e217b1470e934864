"""What anyone can see on a table of Iberia, and so may be pointed at."""

from collections.abc import Iterator

from app.games.contagion.things import shared_things
from app.games.iberia.components import Peninsula
from app.games.iberia.view import View
from app.games.things import things


def public_things(peninsula: Peninsula, view: View) -> Iterator[str]:
    yield from shared_things(peninsula, view, view.players)
    yield from things("region", peninsula.cities_of)
    yield from things("hospital", view.hospitals)
    yield from things("supply", ("hospitals", "rails", "tokens"))
    yield "track:challenges"
    if view.good_season:
        yield "rule:good_season"
