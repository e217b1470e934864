"""Named sheets of rows as a download, in CSV or .xlsx."""

import asyncio
import re
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Literal

from babel.numbers import get_decimal_symbol
from starlette.responses import Response

from app.decks.exports import Rows, as_csv, as_workbook
from app.games.sheets import plain
from app.i18n.catalogues import Language

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

# One file at a time: while it is written, a workbook takes many times its size in memory.
_writer = ThreadPoolExecutor(1, "spreadsheets")


def separator_for(language: Language) -> str:
    """Where the comma is the decimal mark, Excel splits cells at semicolons."""
    return ";" if get_decimal_symbol(language.locale) == "," else ","


async def download_sheets(
    name: str,
    extension: Literal["csv", "xlsx"],
    language: Language,
    make_sheets: Callable[[], Mapping[str, Rows]],
) -> Response:
    """`name` may be any text. `make_sheets` gives the rows by title, and runs off the event loop.

    A CSV file holds the first sheet alone.
    """

    def write() -> bytes:
        sheets = make_sheets()
        if extension == "xlsx":
            return as_workbook(sheets)
        return as_csv(next(iter(sheets.values())), separator_for(language))

    file = await asyncio.get_running_loop().run_in_executor(_writer, write)
    stem = "-".join(re.findall("[a-z0-9]+", plain(name)))[:80] or "tablee"
    headers = {
        "Content-Disposition": f'attachment; filename="{stem}.{extension}"',
        "Cache-Control": "no-store",
    }
    return Response(file, media_type=XLSX if extension == "xlsx" else "text/csv", headers=headers)
