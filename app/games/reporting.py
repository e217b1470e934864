"""What a game tells a class's report, from the notes that its results keep.

A *subject* is something that the game teaches, such as a microbe. All texts here are in the
reader's language, except a `Reporting`'s own.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import msgspec


class Reader(Protocol):
    @property
    def code(self) -> str: ...

    def gettext(self, message: str) -> str: ...


class Try(msgspec.Struct, frozen=True):
    """One kind of card, and how often it did what on one subject."""

    card: str
    worked: int
    missed: int
    blocked: int
    """It was the right card at the wrong time, which is no mistake."""


class Answer(msgspec.Struct, frozen=True):
    question: str
    expected: str
    given: str | None
    right: bool | None
    """None if it went unanswered, which is no mistake."""


class Finding(msgspec.Struct, frozen=True):
    """One seat's dealings with one subject."""

    id: str
    name: str
    kind: str
    met: int
    solved: int
    failed: int
    tried: tuple[Try, ...]
    answers: tuple[Answer, ...]


class Findings(msgspec.Struct, frozen=True):
    learning: bool
    """Whether the game let its players make mistakes, and asked them questions."""
    subjects: tuple[Finding, ...]


class Headings(msgspec.Struct, frozen=True):
    subject: str
    by_subject: str
    kind: str
    met: str
    solved: str
    failed: str


@dataclass(frozen=True)
class Reporting:
    read: Callable[[str, Reader], Findings]
    """From `Rules.notes` as JSON, which any earlier release may have stored."""
    headings: Headings
    """In English, marked with `N_`."""
