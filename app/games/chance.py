"""Shuffling, drawing and peeking: the only ways in which hidden things come to light."""

import hashlib
import secrets
from collections.abc import Sequence
from typing import Self, TypeVar

import msgspec

T = TypeVar("T")


class Chance(msgspec.Struct, omit_defaults=True):
    """A game's random generator, as plain data that is saved with its state.

    A pile is a list whose **last** item is its top card.
    """

    seed: str
    """128 secret bits, in hexadecimal."""
    counter: int = 0
    reveals: int = 0
    """Goes up whenever something hidden is drawn, shown or shuffled. Undo stops there."""
    script: dict[str, list[str | int]] = {}
    """For tests and recorded games: the next results of `draw` and `pick`, by label."""

    @classmethod
    def fresh(cls) -> Self:
        return cls(secrets.token_hex(16))

    @classmethod
    def seeded(cls, seed: int | str) -> Self:
        """A repeatable generator, for simulations and tests."""
        return cls(hashlib.blake2b(str(seed).encode(), digest_size=16).hexdigest())

    def shuffle(self, pile: list[T]) -> None:
        for place in range(len(pile) - 1, 0, -1):
            other = self._below(place + 1)
            pile[place], pile[other] = pile[other], pile[place]
        self.reveal()

    def pick(self, label: str, among: Sequence[T]) -> T:
        """One of `among`, at random."""
        self.reveal()
        place = self._scripted(label, among)
        return among[self._below(len(among)) if place is None else place]

    def draw(self, label: str, pile: list[T], *, bottom: bool = False) -> T:
        """Take the top card of a pile, or its bottom one."""
        self.reveal()
        place = self._scripted(label, pile)
        if place is None:
            place = 0 if bottom else -1
        return pile.pop(place)

    def peek(self, pile: list[T], count: int) -> list[T]:
        """Look at up to `count` cards of a pile, top first."""
        self.reveal()
        return pile[: -count - 1 : -1]

    def reveal(self) -> None:
        """Note that someone has seen something hidden, such as a card from a closed hand."""
        self.reveals += 1

    def _below(self, limit: int) -> int:
        # A keyed hash, so that the cards seen tell nothing of those to come. With 128 bits
        # the bias of the remainder is beyond measuring.
        self.counter += 1
        digest = hashlib.blake2b(self.counter.to_bytes(8), key=self.seed.encode(), digest_size=16)
        return int.from_bytes(digest.digest()) % limit

    def _scripted(self, label: str, among: Sequence[object]) -> int | None:
        results = self.script.get(label)
        return among.index(results.pop(0)) if results else None
