"""A game together with the exact components that a room plays it with."""

import hashlib
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import msgspec

from app.games.interface import AnyGame, AnyRules
from app.rooms.state import AnyState, RoomState


@dataclass(frozen=True, eq=False)
class Edition:
    game: AnyGame
    components: str = field(repr=False)
    """As JSON."""
    digest: str
    rules: AnyRules
    states: msgspec.json.Decoder[AnyState]


@lru_cache(maxsize=64)
def edition_of(game: AnyGame, components: str) -> Edition:
    state_type: Any = RoomState
    return Edition(
        game,
        components,
        digest=hashlib.sha256(components.encode()).hexdigest(),
        rules=game.rules(msgspec.json.decode(components, type=type(game.components))),
        states=msgspec.json.Decoder(state_type[game.state]),
    )


def standard_edition(game: AnyGame) -> Edition:
    return edition_of(game, msgspec.json.encode(game.components).decode())
