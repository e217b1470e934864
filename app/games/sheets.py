"""Tables as CSV files, in whichever way a spreadsheet program saves them."""

import codecs
import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from itertools import islice

import chardet

from app.games.cells import Cell as Cell
from app.games.cells import Mistake as Mistake
from app.games.cells import Mistakes as Mistakes
from app.games.cells import Row as Row
from app.games.cells import no_headings, not_a_spreadsheet
from app.games.words import N_

MOST_ROWS = 500
MOST_COLUMNS = 100
MOST_CELLS = 250_000
HEADER_WITHIN = 30
"""How many filled rows are searched for the header."""

_SEPARATORS = ",;\t|"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_CODE_PAGES = ("cp1252", "mac_roman", "cp850")
"""Excel's plain, Macintosh and MS-DOS flavours of CSV."""
_UTF8_ACCENT = re.compile(rb"\xc3[\xa0-\xbf]")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_RUN_OF_MARKS = re.compile(r"([^\x00-\x7f\w]{30})")
# Opened with the wrong separator, a cell also starts after any of the others.
_CELL_START, _FORMULA = r"(?:^|(?<=[,;\t\r\n]))", r"""(?=['" ]*[=+@-])"""
_BEFORE_FORMULA = re.compile(_CELL_START + _FORMULA)


def composed(text: str) -> str:
    """NFC. A run of accents is sorted in quadratic time, so one longer than any word's is cut."""
    return "".join(unicodedata.normalize("NFC", part) for part in _RUN_OF_MARKS.split(text))


def plain(text: str) -> str:
    """A heading or keyword without its case, accents and punctuation."""
    letters = unicodedata.normalize("NFKD", text[:200].casefold().replace("œ", "oe"))
    return " ".join(re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", letters)))


def write_table(rows: Iterable[Sequence[str | int]], separator: str) -> bytes:
    """Excel reads UTF-8 only after a byte order mark, which a `sep=` line makes it ignore."""
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(
        [_BEFORE_FORMULA.sub("'", cell) if isinstance(cell, str) else cell for cell in row]
        for row in rows
    )
    return file.getvalue().encode("utf-8-sig")


def as_file(rows: Iterable[Sequence[str]]) -> bytes:
    """A file that `read_table` reads as exactly these rows, with nothing left to guess."""
    return "sep=,\n".encode("utf-8-sig") + write_table(rows, ",").removeprefix(codecs.BOM_UTF8)


def read_table(file: bytes, columns: Mapping[str, Sequence[str]]) -> list[Row]:
    """The filled rows under the header. `columns` gives each one's possible headings."""
    text = _decode(file)
    separators = _SEPARATORS
    if declared := _SEPARATOR_LINE.match(text):
        # Excel neither shows this line nor counts it as a row.
        text = text[declared.end() :]
        separators = declared[1] if declared[1] in _SEPARATORS else separators
    keys = {_heading(name): key for key, names in columns.items() for name in names}
    separator, header_row = _find_header(text, separators, keys)
    _check_bulk(text, separator)
    records = (record for record in _records(text, separator) if record[0] >= header_row)
    _, header = next(records)
    places = _places(header, header_row, keys)
    _check_spelling(
        header, header_row, {key: columns[key] for key in columns if key not in places}, keys
    )

    headings = {key: _tidy(header[index]) for key, index in places.items()}
    rows: list[Row] = []
    for filled, (number, cells) in enumerate(records):
        if filled == MOST_ROWS:
            raise Mistake(N_("A file has at most {most} filled rows."), most=MOST_ROWS).at(number)
        if "".join(cells[len(header) :]).strip():
            raise Mistake(
                N_(
                    "This row has more cells than the header. "
                    "Put quotes round any text with “{sign}”."
                ),
                sign=separator,
            ).at(number)
        cells += [""] * (max(places.values()) + 1 - len(cells))
        row = {key: Cell("", number, None, names[0]) for key, names in columns.items()} | {
            key: Cell(_tidy(cells[index]), number, letter(index), headings[key])
            for key, index in places.items()
        }
        if any(cell.text and cell.text != cell.heading for cell in row.values()):
            rows.append(row)
    return rows


def _decode(file: bytes) -> str:
    # One stray byte must not turn UTF-8 into a code page, and have all its sound cells blamed.
    among = _UNICODE if _UTF8_ACCENT.search(file) else _UNICODE + _CODE_PAGES
    encoding = chardet.detect(
        file, max_bytes=len(file) + 1, include_encodings=among, no_match_encoding="utf-8"
    )["encoding"]
    if encoding is None or file.startswith(b"<?xml"):
        raise not_a_spreadsheet()
    return file.decode(encoding, errors="replace").lstrip("\ufeff")


def _check_bulk(text: str, separator: str) -> None:
    """A row is read whole, and each filled cell takes some eighty bytes."""
    if next(islice(re.finditer(f"[^{separator}\n][{separator}]", text), MOST_CELLS, None), None):
        raise Mistake(N_("This file has far too many cells. Keep only the deck’s own."))


def _records(text: str, separator: str, *, strict: bool = True) -> Iterator[tuple[int, list[str]]]:
    """The filled rows, numbered as a spreadsheet shows them."""
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict
    )
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if "".join(cells).strip():
                yield number, cells
    except csv.Error:
        if strict:
            raise Mistake(
                N_("A cell here is far too long, or has a stray quotation mark. Check the row.")
            ).at(number + 1) from None


def _find_header(text: str, separators: str, keys: Mapping[str, str]) -> tuple[str, int]:
    """The separator and the row under which most headings are known."""
    best, found = 1, None
    for separator in separators:
        for number, cells in islice(
            _records(text[:200_000], separator, strict=False), HEADER_WITHIN
        ):
            known = len({_heading(cell) for cell in cells[:MOST_COLUMNS]} & keys.keys())
            if known > best:
                best, found = known, (separator, number)
    if found is None:
        raise no_headings()
    return found


def _places(header: Sequence[str], row: int, keys: Mapping[str, str]) -> dict[str, int]:
    places: dict[str, int] = {}
    for index, text in enumerate(header[:MOST_COLUMNS]):
        if (key := keys.get(_heading(text))) and places.setdefault(key, index) != index:
            raise Mistake(
                N_("Column {other} has the same heading. Remove or rename one of them."),
                other=letter(places[key]),
            ).at(row, letter(index), _tidy(text))
    return places


def _check_spelling(
    header: Sequence[str], row: int, absent: Mapping[str, Sequence[str]], keys: Mapping[str, str]
) -> None:
    """A misspelt heading would otherwise pass for an extra column, and be ignored."""
    wanted = {_heading(name): name for names in absent.values() for name in names}
    for index, text in enumerate(header[:MOST_COLUMNS]):
        close = get_close_matches(_heading(text), wanted, 1, 0.8)
        if close and _heading(text) not in keys:
            raise Mistake(
                N_("This heading looks like “{heading}”. Spell it so, or rename the column."),
                heading=wanted[close[0]],
            ).at(row, letter(index), _tidy(text))


def _heading(text: str) -> str:
    return plain(text).replace(" ", "")


def _tidy(text: str) -> str:
    text = composed(_INVISIBLE.sub("", text))
    text = re.sub(f"{_CELL_START}'{_FORMULA}", "", text)
    text = re.sub(r"(?<=\w)\s(?=\w)|[^\S\xa0\u202f]", " ", text)
    # No-break spaces remain only beside punctuation, where French needs them.
    return re.sub(r"\s{2,}", " ", text).strip()


def letter(index: int) -> str:
    return (letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
