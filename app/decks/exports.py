"""Rows as a CSV file or an .xlsx workbook, in which text stays text."""

import io
import re
from collections.abc import Mapping, Sequence
from datetime import datetime

from app.decks.writing import HEADING, WIDEST, write_text
from app.games.sheets import plain, write_table

Value = str | int | datetime | None
Rows = Sequence[Sequence[Value]]
"""The first is the header."""

_MONTH = (
    "jan(uary|v|vier)?|feb(ruary)?|fev(r|rier)?|mar(ch|s)?|apr(il)?|avr(il)?|ma[iy]|june?|juin"
    "|july?|juil(let)?|aug(ust)?|aout|sep(t|tember|tembre)?|oct(ober|obre)?|nov(ember|embre)?"
    "|dec(ember|embre)?"
)
# Of a text made plain. A second April in a group is called "April 2".
_READ_AS_VALUE = re.compile(
    rf"true|false|vrai|faux|(?=.*\d)([\d ]|(?<=\d)e(?= ?\d)|[ap]m|{_MONTH})+"
)
_BARRED_FROM_TITLES = re.compile(r"[][:*?/\\']")
_TITLE_LENGTH = 31


def as_csv(rows: Rows, separator: str) -> bytes:
    """CSV has no types, so an apostrophe goes before a text that would be read as anything else."""
    return write_table(([_csv_cell(value) for value in row] for row in rows), separator)


def _csv_cell(value: Value) -> str | int:
    if isinstance(value, datetime):
        return f"{value:%Y-%m-%d %H:%M}"
    if isinstance(value, str) and (value[:1] in ("\t", "\r") or _is_read_as_value(value)):
        return f"'{value}"
    return "" if value is None else value


def _is_read_as_value(text: str) -> bool:
    """A formula is left to `write_table`."""
    return text.lstrip()[:1] not in "=+@-" and bool(_READ_AS_VALUE.fullmatch(plain(text)))


def as_workbook(sheets: Mapping[str, Rows]) -> bytes:
    import xlsxwriter

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True, "remove_timezone": True}) as workbook:
        bold = workbook.add_format(HEADING)
        text = workbook.add_format({"num_format": "@"})
        figure = workbook.add_format({"num_format": "0"})
        moment = workbook.add_format({"num_format": "yyyy-mm-dd hh:mm"})
        for title, (header, *rows) in sheets.items():
            sheet = workbook.add_worksheet(_BARRED_FROM_TITLES.sub(" ", title)[:_TITLE_LENGTH])
            widths = [len(str(heading)) + 2 for heading in header]
            sheet.set_row(0, None, bold)
            for number, row in enumerate((header, *rows)):
                for column, value in enumerate(row):
                    if isinstance(value, datetime):
                        sheet.write_datetime(number, column, value, moment)
                        widths[column] = max(widths[column], len("yyyy-mm-dd hh:mm"))
                    elif isinstance(value, int):
                        sheet.write_number(number, column, value, figure)
                    elif value:
                        write_text(sheet, number, column, value, text)
                        widths[column] = max(widths[column], len(value))
            for column, width in enumerate(widths):
                sheet.set_column(column, column, min(WIDEST, width + 2), text)
            sheet.freeze_panes(1, 0)
            sheet.autofilter(0, 0, len(rows), len(header) - 1)
    return file.getvalue()
