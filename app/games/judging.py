"""What a game gives to the review of a finished one. Like a bot, a judge only ever gets a view."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

import msgspec

from app.games.advice import Saying
from app.games.interface import C, M, Situation, V


class Verdict(msgspec.Struct, Generic[M], frozen=True):
    better: M
    cost: float
    """The chance of winning that the played move gave up. Noise can make it negative."""
    reason: Saying | None = None


class Judge(ABC, Generic[C, M, V]):
    @abstractmethod
    def chances(self, situation: Situation[C, M, V]) -> Sequence[float] | None:
        """Each seat's chance of winning, or None at a kind of moment when it cannot tell.

        The situation is that of a seat which owes a decision, with every hand shown.
        """

    @abstractmethod
    def weigh(self, situation: Situation[C, M, V], played: M) -> Verdict[M] | None:
        """A legal move against the best, on what its player saw. None if it cannot judge it."""
