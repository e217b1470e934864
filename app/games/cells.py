"""The cells of a spreadsheet, and the mistakes found in them."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from app.games.words import N_, Malformed

T = TypeVar("T")

MOST_MISTAKES = 20
DATE_MARK = "\ufffc"
"""Starts the text of a workbook's cell that holds a date or a time."""

_GARBLED = re.compile("[\ufffd\x00-\x08\x0e-\x1f\x7f-\x9f]|Ã[\xa1-\xbf]|â€")
_FORMULA_ERROR = re.compile(r"#(?:[A-Z/0]{3,8}[!?]|N/A)|Err ?:\d{3}")
_NUMBER = re.compile(r"[+-]?\d{1,6}(?:[.,](?!\d{3}$)\d{1,15})?(?:[eE][+-]?\d\d?)?")


class Choices(str):
    """Keywords to offer, which a file spells in its own way in each language."""

    by_language: dict[str, str]

    def __new__(cls, words: Mapping[str, Sequence[str]]) -> "Choices":
        choices = super().__new__(cls, ", ".join(words["en"]))
        choices.by_language = {language: ", ".join(each) for language, each in words.items()}
        return choices


class Mistake(Malformed):
    """Something to mend in a file: where it is, if it is in one place, and how."""

    row: int | None = None
    column: str | None = None
    """The spreadsheet's letter."""
    heading: str | None = None

    def __init__(self, sentence: str, /, **values: str | int) -> None:
        super().__init__("bad_sheet", sentence, **values)

    def at(self, row: int, column: str | None = None, heading: str | None = None) -> "Mistake":
        self.row, self.column, self.heading = row, column, heading
        return self

    def spelt_in(self, language: str) -> "Mistake":
        values = {
            name: value.by_language.get(language, value) if isinstance(value, Choices) else value
            for name, value in self.values.items()
        }
        spelt = Mistake(self.sentence)
        spelt.values = values
        return spelt


class NoHeadings(Mistake):
    """What a workbook's other sheets give."""


def no_headings() -> NoHeadings:
    return NoHeadings(
        N_(
            "The row of headings is missing. "
            "Start from the downloaded file, and keep its first row."
        )
    )


def not_a_spreadsheet() -> Mistake:
    return Mistake(
        N_("This file is damaged, or is not a spreadsheet. Save it as .xlsx, .ods, .xls or CSV.")
    )


class Mistakes(Exception):
    """The first few mistakes in a file, so that they can be mended in one go."""

    def __init__(self, found: Sequence[Mistake]) -> None:
        super().__init__(*(f"{each.column or ''}{each.row or ''} {each}" for each in found))
        self.found = found[:MOST_MISTAKES]
        # A row that is shown in part would seem mended too soon.
        if len(found) > MOST_MISTAKES:
            cut = found[MOST_MISTAKES].row
            self.found = [each for each in self.found if each.row != cut] or self.found


class Findings:
    """Gathers mistakes, so that one does not hide the next."""

    def __init__(self) -> None:
        self.mistakes: list[Mistake] = []

    def add(self, mistake: Mistake) -> None:
        self.mistakes.append(mistake)

    def read(self, reader: Callable[[], T], otherwise: T) -> T:
        try:
            return reader()
        except Mistake as mistake:
            self.add(mistake)
            return otherwise


@dataclass(frozen=True)
class Cell:
    text: str
    """Trimmed, and on one line. A column that the file lacks has empty cells."""
    row: int
    column: str | None
    heading: str

    def mistake(self, sentence: str, /, **values: str | int) -> Mistake:
        """The sentence may quote the cell as `{value}`."""
        if self.text.startswith(DATE_MARK):
            sentence = N_(
                "The spreadsheet made a date or a time of this cell ({value}). "
                "Format the cell as text, and type it again."
            )
            values = {"value": excerpt(self.text.removeprefix(DATE_MARK))}
        mistake = Mistake(sentence, **{"value": excerpt(self.text), **values})
        return mistake.at(self.row, self.column, self.heading)

    def words(self, most: int) -> str:
        if _GARBLED.search(self.text) or self.text.startswith(DATE_MARK):
            raise self.mistake(
                N_("“{value}” has unreadable characters. Retype them, and save as “CSV UTF-8”.")
            )
        if _FORMULA_ERROR.fullmatch(self.text):
            raise self.mistake(N_("“{value}” is a formula’s error. Type the text itself."))
        if len(self.text) > most:
            raise self.mistake(N_("“{value}” is too long. Keep to {most} characters."), most=most)
        return self.text

    def number(self, allowed: range) -> int:
        number = whole_number(self.text)
        if number is None or number not in allowed:
            raise self.mistake(
                N_("“{value}” does not fit. Write a whole number from {least} to {most}.")
                if self.text
                else N_("This cell is empty. Write a whole number from {least} to {most}."),
                least=allowed[0],
                most=allowed[-1],
            )
        return number


Row = Mapping[str, Cell]


def whole_number(text: str) -> int | None:
    """“3”, “3.0” or “3,00”, but not “3,000”, which may be three thousand."""
    text = re.sub("[\u2212\u2013]", "-", text.removeprefix("'"))
    if not _NUMBER.fullmatch(text):
        return None
    number = float(text.replace(",", "."))
    return int(number) if number.is_integer() else None


def excerpt(text: str) -> str:
    return text if len(text) <= 60 else text[:59] + "…"
