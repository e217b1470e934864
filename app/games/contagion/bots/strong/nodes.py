"""What a search is made of: positions, the steps between them, and plans."""

from enum import Enum, auto
from typing import Self

import msgspec

from app.games.contagion.bots.strong.numbered_map import Works
from app.games.contagion.components import COLOURS
from app.games.interface import Move, Seat

ALL_CURED = (1 << len(COLOURS)) - 1


class SearchNode(msgspec.Struct, frozen=True, gc=False):
    """All that a turn's actions can change, in the numbers of a `NumberedMap`."""

    pawns: tuple[int, ...]
    hands: tuple[int, ...]
    """The cards known to be there, with the Events that lie face up."""
    cubes: bytes
    """A count for each spot."""
    outbreaks: int
    cured: int
    works: Works
    tokens: bytes = b""
    """A count for each region."""
    guarded: int = 0
    """The cities that a role keeps every cube from."""
    power_used: bool = False
    """Whether the active player has done what their role allows once a turn."""
    looked_ahead: bool = False


class Kind(Enum):
    MOVE = auto()
    TREAT = auto()
    CURE = auto()
    BUILD = auto()
    GIVE = auto()
    TAKE = auto()
    RECOVER = auto()
    RAIL = auto()
    PROTECT = auto()
    EXPOSE = auto()
    LOOK = auto()
    EXTEND = auto()
    PUT_OFF = auto()
    SPEND = auto()
    PASS = auto()


class PlanStep(msgspec.Struct, frozen=True, gc=False):
    """An action, an Event or an answer. The last three fields are for putting it into words."""

    kind: Kind
    moves: tuple[Move, ...]
    node: SearchNode
    """Where it leads."""
    actions: int = 1
    city: int = 0
    seat: Seat = 0
    """The pawn that moves, or the other party to a trade."""
    card: int = 0


class Plan(msgspec.Struct, gc=False):
    steps: tuple[PlanStep, ...]
    node: SearchNode
    actions_left: int
    worth: float = 0.0
    """The logarithm of the odds of winning, if the turn ends on `node`."""
    roaming: bool = True
    """Whether it has done nothing but walk."""

    def then(self, step: PlanStep, *, walk: bool = False) -> Self:
        steps, left = (*self.steps, step), self.actions_left - step.actions
        return type(self)(steps, step.node, left, 0.0, walk and self.roaming)

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(move for step in self.steps for move in step.moves)

    def first(self, *kinds: Kind) -> PlanStep | None:
        return next((step for step in self.steps if step.kind in kinds), None)


def changed(values: tuple[int, ...], place: int, value: int) -> tuple[int, ...]:
    return (*values[:place], value, *values[place + 1 :])


def added(counts: bytes, place: int, amount: int) -> bytes:
    copy = bytearray(counts)
    copy[place] += amount
    return bytes(copy)
