"""Sentences for players, kept untranslated until their reader is known."""


def N_(text: str) -> str:  # noqa: N802 - gettext's usual name
    """Mark English text for the catalogues."""
    return text


class Term(str):
    """A value that is translated along with its sentence: a city, a colour, a role."""

    __slots__ = ()


class Refusal(Exception):
    """A "no" with a stable code for programs and a sentence that a player can act on.

    The sentence is a literal with `{placeholders}`, so that it reaches the catalogues.
    """

    def __init__(self, code: str, sentence: str, /, **values: str | int | float) -> None:
        super().__init__(code, sentence)
        self.code = code
        self.sentence = sentence
        self.values = values

    def __str__(self) -> str:
        return self.sentence.format_map(self.values)


class IllegalMove(Refusal):
    """A well-formed move that the rules do not allow now."""


class Malformed(Refusal):
    """Input that could not be right in any position."""
