"""A backup's bytes: gzipped JSON, one value a line, written and read as a stream.

{"tablee_backup": 1, "revision": "0003"}
{"table": "guests", "columns": ["id", "name", …]}    for each table, parents first
["g1", "Ann", …]                                     for each of its rows
{"rows": {"guests": 1, …}, "sha256": "…"}            the hash of all the lines above
"""

import gzip
import hashlib
import json
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import IO, Any

import msgspec

from app.settings import SetupError

FORMAT = 1
Counts = dict[str, int]
"""Rows, by table."""

_OPENING = b'{"tablee_backup":'
_LONGEST_LINE = 64 * 1024 * 1024
_BATCH_BYTES = 1024 * 1024
_UNREADABLE = (gzip.BadGzipFile, zlib.error, EOFError, ValueError, RecursionError)
# Not msgspec, which would write an infinite number as null.
_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


@dataclass(frozen=True)
class Batch:
    """Some of a table's rows. Every table has at least one batch, which may have none."""

    table: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Any]]


class _Heading(msgspec.Struct):
    table: str
    columns: list[str]


def damaged() -> SetupError:
    return SetupError("This backup is damaged or cut short. Use another copy of it.")


def from_later_version() -> SetupError:
    return SetupError("This backup was made by a later Tablée. Upgrade Tablée, then restore it.")


def write(file: IO[bytes], revision: str, batches: Iterable[Batch]) -> Counts:
    counts: Counts = {}
    digest = hashlib.sha256()
    with gzip.GzipFile("", "wb", compresslevel=4, fileobj=file) as stream:

        def put(*values: object) -> None:
            lines = "".join(f"{_encode(value)}\n" for value in values).encode()
            digest.update(lines)
            stream.write(lines)

        put({"tablee_backup": FORMAT, "revision": revision})
        for batch in batches:
            if batch.table not in counts:
                counts[batch.table] = 0
                put({"table": batch.table, "columns": batch.columns})
            counts[batch.table] += len(batch.rows)
            put(*batch.rows)
        put({"rows": counts, "sha256": digest.hexdigest()})
    return counts


def opens_as_backup(file: IO[bytes]) -> bool:
    """Whether it starts as one, whatever follows."""
    try:
        with gzip.GzipFile(mode="rb", fileobj=file) as stream:
            return stream.read(len(_OPENING)) == _OPENING
    except _UNREADABLE:
        return False


class Reader:
    """One pass over a file, from its start. It is known to be whole only once `batches` ends."""

    def __init__(self, file: IO[bytes]) -> None:
        file.seek(0)
        if not opens_as_backup(file):
            raise SetupError("This file is not a Tablée backup, or its start is damaged.")
        file.seek(0)
        self._stream = gzip.GzipFile(mode="rb", fileobj=file)
        self._digest = hashlib.sha256()
        self._line = b""
        self.counts: Counts = {}
        header = self._next()
        if header["tablee_backup"] != FORMAT:
            raise self.too_recent()
        self.revision = str(header.get("revision"))

    def too_recent(self) -> SetupError:
        """Why an unknown header is refused: damage can pass for a later version."""
        try:
            while self._stream.read(_BATCH_BYTES):
                pass
        except _UNREADABLE:
            return damaged()
        return from_later_version()

    def batches(self) -> Iterator[Batch]:
        value = self._next()
        while isinstance(value, dict) and "table" in value:
            heading = self._heading(value)
            rows: list[list[Any]] = []
            size = 0
            while isinstance(value := self._next(), list):
                if len(value) != len(heading.columns):
                    raise damaged()
                if size >= _BATCH_BYTES:
                    yield Batch(heading.table, heading.columns, rows)
                    rows, size = [], 0
                rows.append(value)
                size += len(self._line)
                self.counts[heading.table] += 1
            yield Batch(heading.table, heading.columns, rows)
        if value != {"rows": self.counts, "sha256": self._digest.hexdigest()} or self._read_line():
            raise damaged()

    def _heading(self, value: object) -> _Heading:
        try:
            heading = msgspec.convert(value, _Heading)
        except msgspec.ValidationError:
            raise damaged() from None
        self.counts.setdefault(heading.table, 0)
        return heading

    def _next(self) -> Any:
        # The hash stays a line behind, since the last line is not part of it.
        self._digest.update(self._line)
        self._line = self._read_line()
        try:
            return json.loads(self._line.decode())
        except _UNREADABLE:
            raise damaged() from None

    def _read_line(self) -> bytes:
        try:
            return self._stream.readline(_LONGEST_LINE)
        except _UNREADABLE:
            raise damaged() from None
