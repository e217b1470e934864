"""A deck as an .xlsx workbook that is pleasant to edit."""

import io
import re
from collections.abc import Mapping, Sequence
from typing import Any

from app.games.sheets import MOST_ROWS

WIDEST = 48
HEADING = {"bold": True, "bg_color": "#DCECEA", "bottom": 1}
_NUMBER = re.compile(r"0|[1-9][0-9]?")


def write_text(sheet: Any, row: int, column: int, text: str, style: Any) -> None:
    """Whatever it looks like. The cell keeps its column's format, which `style` repeats."""
    if text.startswith("<r>"):
        # In one piece, the library would take it for its own markup.
        sheet.write_rich_string(row, column, text[0], style, text[1:])
    else:
        sheet.write_string(row, column, text)


def write_workbook(table: Sequence[Sequence[str]], keywords: Mapping[str, Sequence[str]]) -> bytes:
    """`keywords` are offered as a list in the columns with those headings."""
    import xlsxwriter

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet()
        bold = workbook.add_format(HEADING)
        # In a cell formatted as text, what is typed becomes neither a date nor a formula.
        text = workbook.add_format({"num_format": "@", "text_wrap": True, "valign": "top"})
        figure = workbook.add_format({"align": "center", "valign": "top"})
        for column, (heading, *cells) in enumerate(zip(*table, strict=True)):
            filled = [cell for cell in cells if cell]
            numeric = 2 * sum(bool(_NUMBER.fullmatch(cell)) for cell in filled) > len(filled)
            width = min(WIDEST, max(len(heading) + 2, *map(len, cells), 0) + 2)
            sheet.set_column(column, column, width, figure if numeric else text)
            sheet.write_string(0, column, heading, bold)
            for row, cell in enumerate(cells, 1):
                if numeric and _NUMBER.fullmatch(cell):
                    sheet.write_number(row, column, int(cell))
                elif cell:
                    write_text(sheet, row, column, cell, text)
            if heading in keywords:
                # Other spellings are understood too, so the list forbids nothing.
                offer = {"validate": "list", "source": list(keywords[heading]), "show_error": False}
                sheet.data_validation(1, column, MOST_ROWS, column, offer)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, len(table) - 1, len(table[0]) - 1)
    return file.getvalue()
