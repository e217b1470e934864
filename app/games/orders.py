"""What a game lets its players settle in advance: standing orders, stops and queued answers.

A game only says what an order would play. The room keeps each seat's orders, and owns the clock.
Whatever others can observe of an order must follow from public facts alone.
"""

from collections.abc import Collection, Sequence
from typing import ClassVar, Generic, Literal, TypeVar

import msgspec

S = TypeVar("S")
M = TypeVar("M")


class Order(msgspec.Struct, frozen=True):
    """Its texts are English, marked with `N_`."""

    id: str
    kind: Literal["answer", "waiver", "stop"]
    """An `answer` plays for its seat. A `waiver` takes its seat out of `Timed.courtesy_to`. A
    `stop` makes a slow table wait for its seat."""
    label: str
    help: str


class Later(msgspec.Struct, Generic[M], frozen=True):
    """What an order plays some time after its seat is asked."""

    move: M
    seconds: float | None
    """An answer that the seat gives meanwhile is held back until then. None for a stop, which
    lasts as long as the turn timer unless the seat ends it."""
    has_choice: bool = True
    """Whether the seat could do anything else. Only that seat is told."""


class Preview(msgspec.Struct, Generic[M], frozen=True):
    """A question that has yet to reach a seat, as it would be put now."""

    legal: Sequence[M]
    prompt: msgspec.Struct | None


class StandingOrders(Generic[S, M]):
    """`given` holds the ids of the seat's orders. No method changes the state."""

    declared: ClassVar[Sequence[Order]] = ()

    def suggested(self, state: S, seat: int) -> str | None:
        """The order that would spare a seat the question that it owes."""
        return None

    def answer(self, state: S, seat: int, given: Collection[str]) -> M | None:
        """What a seat that owes a decision plays at once."""
        return None

    def later(self, state: S, seat: int, given: Collection[str]) -> Later[M] | None:
        """What a seat that owes a decision plays if it says nothing."""
        return None

    def interjection(self, before: S, state: S, seat: int, given: Collection[str]) -> M | None:
        """What a seat plays out of turn, because of what has happened since `before`."""
        return None

    def ahead(self, state: S, seat: int) -> str | None:
        """Name the question that is on its way to a seat or has reached it, if it can be queued."""
        return None

    def skipping_to(self, state: S, seat: int) -> S:
        """The state with that question put to the seat now. It may share parts with `state`."""
        raise NotImplementedError

    def preview(self, state: S, seat: int) -> Preview[M]:
        raise NotImplementedError
