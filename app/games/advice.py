"""A bot's move with its reasons, which make a hint and tell teammates what it is up to."""

from typing import Generic, TypeVar

import msgspec

M = TypeVar("M")


class Who(int):
    """A seat, which a sentence gives by its player's name."""

    __slots__ = ()


class Saying(msgspec.Struct, frozen=True, omit_defaults=True):
    """An English sentence and what fills its `{placeholders}`, for a reader to translate."""

    sentence: str
    terms: dict[str, str] = {}
    seats: dict[str, int] = {}
    numbers: dict[str, int] = {}


def say(sentence: str, /, **values: str | int) -> Saying:
    """The sentence is a literal, so that it reaches the catalogues. Text is a component's name."""
    return Saying(
        sentence,
        {name: str(value) for name, value in values.items() if isinstance(value, str)},
        {name: int(value) for name, value in values.items() if isinstance(value, Who)},
        {name: value for name, value in values.items() if type(value) is int},
    )


class Suggestion(msgspec.Struct, Generic[M], frozen=True):
    """What a person asks of a teammate: a proposed turn's remaining moves, or things pointed at."""

    seat: int
    moves: tuple[M, ...] = ()
    things: tuple[str, ...] = ()


class Advice(msgspec.Struct, Generic[M], frozen=True):
    move: M
    reason: Saying | None = None
    """One line for whoever asks for a hint: what to do, and why."""
    aim: Saying | None = None
    """What the move works towards. In a cooperative game, the log tells it when it changes."""
    reply: Saying | None = None
    """The answer to the latest suggestion: that the bot goes along with it, or why it does not."""
