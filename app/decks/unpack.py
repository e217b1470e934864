"""A program that takes a workbook on its input, and prints its visible sheets as JSON.

A few bytes of a workbook can ask for gigabytes, and the library then aborts its process. So it
gets a process of its own, which imports nothing of the server's.
"""

import datetime
import io
import json
import sys
import tempfile
import zipfile
from contextlib import suppress

MEMORY_MIB = 256
CPU_SECONDS = 3
MOST_SHEETS = 50


def unpack(file: bytes, most_bytes: int, most_cells: int, date_mark: str) -> dict[str, object]:
    """Either `sheets`, each one's rows from A1 by its name, or a `fault`."""
    import python_calamine as calamine

    if file.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(file)) as archive:
            if sum(part.file_size for part in archive.infolist()) > most_bytes:
                return {"fault": "inflates"}
    try:
        workbook = calamine.load_workbook(io.BytesIO(file))
    except calamine.CalamineError:
        return {"fault": "password" if _is_locked(file) else "damaged"}
    names = [
        each.name
        for each in workbook.sheets_metadata
        if each.visible == calamine.SheetVisibleEnum.Visible
        and each.typ == calamine.SheetTypeEnum.WorkSheet
    ]
    if len(names) > MOST_SHEETS:
        return {"fault": "bulky"}
    sheets = {}
    for name in names:
        sheet = workbook.get_sheet_by_name(name)
        if sheet.end is None:
            continue
        height, width = (last + 1 for last in sheet.end)
        most_cells -= height * width
        if most_cells < 0:
            return {"fault": "far", "sheet": name, "height": height, "width": width}
        values = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        rows = [
            [
                value.value if isinstance(value, calamine.CellError) else _text(value, date_mark)
                for value in row
            ]
            for row in values
        ]
        # One long text, stored once, may fill every cell.
        most_bytes -= sum(len(text.encode()) for row in rows for text in row)
        if most_bytes < 0:
            return {"fault": "inflates"}
        sheets[name] = [row if any(row) else [] for row in rows]
    return {"sheets": sheets}


def _is_locked(file: bytes) -> bool:
    """The library only says so of a file whose name tells its format."""
    import python_calamine as calamine

    for suffix in (".xlsx", ".ods", ".xls"):
        with tempfile.NamedTemporaryFile(suffix=suffix) as named:
            named.write(file)
            named.flush()
            try:
                calamine.load_workbook(named.name)
            except calamine.CalamineError as error:
                if isinstance(error, calamine.PasswordError):
                    return True
    return False


def _text(value: object, date_mark: str) -> str:
    match value:
        case bool():
            return str(value).upper()
        case float():
            return format(value, ".15g")  # The digits that a spreadsheet keeps.
        case datetime.date() | datetime.time() | datetime.timedelta():
            return f"{date_mark}{value}"
        case _:
            return str(value)


def _limit_this_process() -> None:
    if sys.platform == "win32":
        return
    import resource

    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
    with suppress(ValueError):  # macOS has no such limit.
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_MIB * 2**20,) * 2)


def main() -> None:
    _limit_this_process()
    limits = json.loads(sys.argv[1])
    try:
        answer = unpack(sys.stdin.buffer.read(), **limits)
    except Exception as error:
        # Past a size of its own, the library refuses a sheet without trying, and with no subclass.
        bulky = isinstance(error, MemoryError) or "limit exceeded" in str(error)
        answer = {"fault": "bulky" if bulky else "damaged"}
    sys.stdout.write(json.dumps(answer))


if __name__ == "__main__":
    main()
