"""Reads an uploaded file. A workbook's sheets become CSV, so that one reader judges them all."""

import json
import subprocess
import sys
from typing import TypeVar

import msgspec

from app.decks import unpack
from app.games import sheets
from app.games.cells import (
    DATE_MARK,
    Mistake,
    Mistakes,
    NoHeadings,
    excerpt,
    no_headings,
    not_a_spreadsheet,
)
from app.games.interface import Components, Sheet
from app.games.words import N_

C = TypeVar("C", bound=Components)

WAIT_SECONDS = 20
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
"""How .xlsx and .ods files start, and how .xls files do."""


class _Unpacked(msgspec.Struct):
    sheets: dict[str, list[list[str]]] = {}
    fault: str | None = None
    sheet: str = ""
    height: int = 0
    width: int = 0


def read_file(sheet: Sheet[C], file: bytes, most_mib: int) -> C:
    """It blocks. A workbook may hold `most_mib` once unpacked."""
    if not file.startswith(_WORKBOOKS):
        return sheet.read(file)
    found: dict[str, C | Mistake | Mistakes] = {}
    for name, rows in _sheets_of(file, most_mib).items():
        try:
            found[name] = sheet.read(sheets.as_file(rows))
        except NoHeadings:
            continue
        except (Mistake, Mistakes) as mistakes:
            found[name] = mistakes
        if len(found) > 1:
            raise Mistake(
                N_("The sheets “{one}” and “{other}” both look like decks. Hide or delete one."),
                one=excerpt(next(iter(found))),
                other=excerpt(name),
            )
    outcome = next(iter(found.values()), no_headings())
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


def _sheets_of(file: bytes, most_mib: int) -> dict[str, list[list[str]]]:
    limits = {
        "most_bytes": most_mib * 2**20,
        "most_cells": sheets.MOST_CELLS,
        "date_mark": DATE_MARK,
    }
    command = [sys.executable, "-P", unpack.__file__, json.dumps(limits)]
    try:
        done = subprocess.run(
            command, input=file, capture_output=True, timeout=WAIT_SECONDS, check=True
        )
        unpacked = msgspec.json.decode(done.stdout, type=_Unpacked)
    except subprocess.TimeoutExpired:
        unpacked = _Unpacked(fault="bulky")
    except subprocess.CalledProcessError as failure:
        # A signal means that it ran into a limit.
        unpacked = _Unpacked(fault="bulky" if failure.returncode < 0 else "damaged")
    if unpacked.fault:
        raise _mistake(unpacked, most_mib)
    return unpacked.sheets


def _mistake(unpacked: _Unpacked, most_mib: int) -> Mistake:
    match unpacked.fault:
        case "password":
            return Mistake(N_("This workbook is protected by a password. Save a copy without one."))
        case "inflates":
            return Mistake(
                N_(
                    "This workbook holds more than {most} MiB once unpacked. "
                    "Copy the deck’s cells to a new one."
                ),
                most=most_mib,
            )
        case "far":
            return Mistake(
                N_(
                    "The sheet “{sheet}” reaches row {row} and column {column}, which makes too "
                    "many cells. Delete what lies beyond the deck."
                ),
                sheet=excerpt(unpacked.sheet),
                row=unpacked.height,
                column=sheets.letter(unpacked.width - 1),
            )
        case "bulky":
            return Mistake(
                N_(
                    "This workbook has far too many rows or sheets, or a cell far from the rest. "
                    "Copy the deck’s cells to a new one."
                )
            )
        case _:
            return not_a_spreadsheet()
