"""Table options: declared once on a game's `Options` struct, for lobby, API and command line.

class Options(GameOptions):
    epidemics: Annotated[int, Choice(N_("Difficulty"), {4: N_("Gentle"), 5: N_("Hard")})] = 4
    pause_seconds: Annotated[int | float, Seconds(N_("Pause before a card"))] = 4
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import ClassVar, Self, get_type_hints

import msgspec

from app.games.words import Malformed


@dataclass(frozen=True)
class Choice:
    """One of a few values, each with its label."""

    label: str
    labels: Mapping[int, str] | Mapping[str, str]
    help: str = ""

    def check(self, key: str, value: object) -> None:
        if not any(type(value) is type(known) and value == known for known in self.labels):
            raise Malformed(
                "bad_option",
                "The option “{key}” must be one of: {values}.",
                key=key,
                values=", ".join(map(str, self.labels)),
            )


@dataclass(frozen=True)
class Toggle:
    label: str
    help: str = ""
    turns_off: tuple[str, ...] = ()
    """The table's own toggles, such as `hints`, that cannot be on together with this one."""

    def check(self, key: str, value: object) -> None:
        if not isinstance(value, bool):
            raise Malformed("bad_option", "The option “{key}” must be true or false.", key=key)


@dataclass(frozen=True)
class Seconds:
    """The length of a timed decision, where 0 means no timer: wait for the answer."""

    MOST: ClassVar[int] = 60

    label: str
    help: str = ""

    def check(self, key: str, value: object) -> None:
        number = isinstance(value, int | float) and not isinstance(value, bool)
        if not (number and 0 <= value <= self.MOST):  # type: ignore[operator]
            raise Malformed(
                "bad_option",
                "The option “{key}” must be a number of seconds from 0 to {most}.",
                key=key,
                most=self.MOST,
            )


@dataclass(frozen=True)
class Number:
    """Any whole number of a range, of which the lobby offers a few."""

    label: str
    among: range
    labels: Mapping[int, str]
    help: str = ""

    def check(self, key: str, value: object) -> None:
        if type(value) is not int or value not in self.among:
            raise Malformed(
                "bad_option",
                "The option “{key}” must be a whole number from {least} to {most}.",
                key=key,
                least=self.among[0],
                most=self.among[-1],
            )


Option = Choice | Toggle | Seconds | Number


class GameOptions(msgspec.Struct, frozen=True):
    """Every field is annotated with an `Option` and has a default."""

    @classmethod
    def declared(cls) -> Mapping[str, Option]:
        return _declared(cls)

    def turned_off(self) -> list[str]:
        """The keys of the table's toggles that these options rule out."""
        return [
            other
            for key, option in self.declared().items()
            if isinstance(option, Toggle) and getattr(self, key)
            for other in option.turns_off
        ]

    @classmethod
    def read(cls, given: Mapping[str, object]) -> Self:
        """Check options that came from outside, and fill in the defaults."""
        declared = cls.declared()
        for key, value in given.items():
            if key not in declared:
                raise Malformed(
                    "bad_option",
                    "This game has no option “{key}”. It has: {keys}.",
                    key=key[:40],
                    keys=", ".join(declared),
                )
            declared[key].check(key, value)
        return msgspec.convert(given, cls)


@cache
def _declared(options: type) -> dict[str, Option]:
    hints = get_type_hints(options, include_extras=True)
    return {
        field.name: hints[field.name].__metadata__[0] for field in msgspec.structs.fields(options)
    }
