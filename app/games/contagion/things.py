"""What anyone can see on a table of cities and cubes, and so may be pointed at."""

from collections.abc import Iterator, Sequence

from app.games.contagion.components import COLOURS, Board
from app.games.contagion.view import ContagionView, PlayerView
from app.games.things import things

_OFFER_INFECTION_CARDS = ("forecast", "resilient_population")


def shared_things(
    board: Board, view: ContagionView, players: Sequence[PlayerView]
) -> Iterator[str]:
    yield from things("city", board.colour_of)
    yield from things("route", ("/".join(sorted((edge.a, edge.b))) for edge in board.edges))
    yield from things("role", (role.id for role in board.roles))
    yield from things("supply", COLOURS)
    yield from things("pile", ("player", "infection"))
    yield from things("track", ("outbreaks", "infection_rate", "epidemics"))
    for city, cubes in view.cubes.items():
        yield from things("cubes", (f"{city}/{colour}" for colour in cubes))
    for seat, player in enumerate(players):
        yield from (f"pawn:{seat}", f"hand:{seat}")
        yield from things("card", player.hand or player.told)
    yield from things("card", (*view.player_discard, *view.player_removed))
    yield from things("infection", (*view.infection_discard, *view.infection_removed))
    for layer in view.infection_layers:
        yield from things("infection", layer)
    if step := view.step:
        yield from things("card", [step.card])
        kind = "infection" if step.type in _OFFER_INFECTION_CARDS else "card"
        yield from things(kind, step.cards or ())
