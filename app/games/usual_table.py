"""The table that someone gets who asks only to play against bots."""

from typing import NamedTuple

from app.games.interface import AnyGame

SEATS = 3


class UsualTable(NamedTuple):
    seats: int
    level: str


def usual_table(game: AnyGame) -> UsualTable:
    """With good teammates, or with rivals that a beginner can beat."""
    seats = min(game.seats, key=lambda seats: abs(seats - SEATS))
    return UsualTable(seats, level_or_last(game, "strong" if game.cooperative else "basic"))


def level_or_last(game: AnyGame, level: str) -> str:
    """A game need not have every level."""
    return level if level in game.bots else [*game.bots][-1]
