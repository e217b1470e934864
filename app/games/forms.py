"""A deck's rows as a form, so that a card can be changed without a spreadsheet.

A form only offers. What it collects is written as a table, and judged by the game's `Sheet.read`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

import msgspec

from app.games.cells import Mistake

C = TypeVar("C")

Values = dict[str, str | list[dict[str, str | list[str] | None]]]
"""What the fields of one row hold, by key."""


class Choice(msgspec.Struct, frozen=True, omit_defaults=True):
    value: str
    label: str
    """Marked with `N_`. It may quote `{value}`."""
    fields: tuple["Field", ...] = ()
    """What is asked next, once this is chosen."""


class Field(msgspec.Struct, frozen=True, omit_defaults=True):
    key: str
    label: str
    """Marked with `N_`."""
    kind: Literal["line", "text", "number", "choice", "several", "list"]
    """`several` holds some of the choices, and `list` holds `Values`, each filled from `item`."""
    default: Any
    least: int | None = None
    most: int | None = None
    """A number's bound, a text's length or a list's."""
    choices: tuple[Choice, ...] = ()
    item: "Field | None" = None
    folded: bool = False
    """Whether it is seldom needed."""


class Preview(msgspec.Struct, frozen=True):
    card: object
    """As in the components, or None if there is nothing to draw."""
    mistakes: Sequence[tuple[str, Mistake]]
    """Each comes after the key of its field."""
    aside: bool = False
    """Whether the row sets itself aside, as one with no copies does."""


@dataclass(frozen=True)
class Form(Generic[C]):
    """Each `str` argument is the code of the reader's language."""

    field: Callable[[str], Field]
    """The choice of a row's sort, from which its other fields follow."""
    rows: Callable[[C, str], Sequence[tuple[Values, object]]]
    """Each row, with its card."""
    table: Callable[[Sequence[Values], str], Sequence[Sequence[str]]]
    """The header and the cells. An empty row stays empty; a wrong type is a `ValidationError`."""
    preview: Callable[[Values, str], Preview]
    keywords: Callable[[str], Mapping[str, Sequence[str]]]
    """What a workbook offers under each heading."""
