"""What a result keeps of one seat's game, for a class's report.

It outlives the room and the deck, so it carries the names that it needs. It is stored for
good: give a new field a default, and neither rename nor remove a field or a value of an enum.
"""

from enum import StrEnum

import msgspec

from app.games.lab.components import MicrobeType


class Topic(StrEnum):
    """What a question of the quiz asks about a microbe."""

    TYPE = "type"
    """Its choices are microbe types."""
    VACCINE = "vaccine"
    """Its choices are `yes` and `no`, like the next one's."""
    MEDICINE = "medicine"
    FACT = "fact"
    """Which microbe a fact describes. Its choices are microbes."""


class Named(msgspec.Struct, frozen=True):
    id: str
    name_en: str
    name_fr: str


class TryNote(msgspec.Struct, frozen=True):
    """One kind of card tried on a microbe, as its patient or as a helper."""

    card: Named
    worked: int
    missed: int
    """Times that it does nothing to this microbe. Only learning mode lets that be tried."""
    blocked: int
    """Times that it would have worked, but was barred from the fight."""


class AnswerNote(msgspec.Struct, frozen=True):
    topic: Topic
    expected: Named
    """The names are empty for a type, `yes` and `no`, which are the site's own words."""
    given: Named | None
    """Null if it went unanswered, which is no mistake. Bots never answer."""
    right: bool | None


class MicrobeNote(msgspec.Struct, frozen=True):
    microbe: Named
    type: MicrobeType
    met: int
    """Times as its patient: 0 if the seat only helped against it, or was only asked about it."""
    cured: int
    failed: int
    """Fights given up. A prion, or a fight that was cut short, is neither cured nor failed."""
    tried: tuple[TryNote, ...]
    answers: tuple[AnswerNote, ...]


class Notes(msgspec.Struct, frozen=True):
    learning: bool
    microbes: tuple[MicrobeNote, ...]
