"""Trying a few moves of a turn on a copy of the game, before anyone plays them."""

from collections.abc import Sequence
from typing import Any, Literal, Protocol

from msgspec import Struct

from app.games.interface import Event, Move, Seat

Stop = Literal["actions", "consent", "reveal", "ending"]
"""Why a plan can go no further: no action is left, a teammate is asked, hidden cards come to
light, or the game ends."""


class Summary(Struct, frozen=True):
    """What a plan does and costs, if any teammate that it asks agrees. Everyone may be told."""

    events: Sequence[Event]
    actions: int
    cards: Sequence[str]
    stop: Stop | None


class Sketch(Struct, frozen=True):
    """Where a plan leads, as its author sees it."""

    summary: Summary
    view: Struct
    legal: Sequence[Move]
    """What the plan may go on with."""


class Route(Struct, frozen=True):
    moves: Sequence[Move]
    via: Sequence[str]
    """Where each journey ends."""
    actions: int
    cards: Sequence[str]
    further: int
    """The actions that the rest of the way takes, if these moves go only part of it."""


class Turn(Struct, frozen=True):
    number: int
    player: Seat
    interrupted: bool
    """Something must be settled, such as a request, before a plan can be tried."""


class Planner(Protocol):
    """No answer and no refusal depends on anything that `author` may not see."""

    def turn(self, state: Any) -> Turn | None:
        """The turn that can be planned, for as long as its player has actions to take."""

    def sketch(self, state: Any, author: Seat, moves: Sequence[Move]) -> Sketch:
        """Try these moves for the player whose turn it is, or raise `IllegalMove`."""

    def routes(self, state: Any, author: Seat, moves: Sequence[Move], to: str) -> Sequence[Route]:
        """The cheapest ways to a place, after these moves."""
