"""The games on offer. This is the only place outside a game's folders that names it."""

from importlib import import_module

from app.games.interface import AnyGame
from app.games.words import Malformed

IDS = ("pandemic", "iberia", "lab", "puerto_rico")

GAMES: dict[str, AnyGame] = {name: import_module(f"app.games.{name}").GAME for name in IDS}


def find_game(game_id: str) -> AnyGame:
    if game_id not in GAMES:
        raise Malformed("unknown_game", "Choose a game among: {games}.", games=", ".join(GAMES))
    return GAMES[game_id]
