"""What anyone can see on a table of Le Lab, and so may be pointed at. No card in a hand is."""

from collections.abc import Iterator

from app.games.lab.components import Deck
from app.games.lab.view import View
from app.games.things import things


def public_things(deck: Deck, view: View) -> Iterator[str]:
    yield from ("track:round", "pile:round_hand")
    yield from things("character", deck.character)
    yield from things("specimen", {*view.faced, view.prompt.card if view.prompt else None})
    for seat, player in enumerate(view.players):
        yield f"hand:{seat}"
        yield from (f"factor:{seat}/{place}" for place in range(len(player.factors)))
    if fight := view.fight:
        yield from ("track:fight", "pile:fight", f"specimen:{fight.microbe}")
        yield from things("played", range(len(fight.cards)))
        yield from things("scheme", range(len(fight.schemes)))
