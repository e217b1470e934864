"""Appends entries, committing together all those that waited for the previous commit."""

import asyncio
from collections.abc import Sequence
from functools import partial

from msgspec.json import encode
from msgspec.structs import asdict
from sqlalchemy import Connection, bindparam

from app.storage import tables
from app.storage.database import Database
from app.storage.members import set_members
from app.storage.records import Summary, Taken, Write
from app.storage.results import insert_result, mark_groups_changed

_INSERT_ENTRY = tables.entries.insert()
_INSERT_SNAPSHOT = tables.snapshots.insert()
_INSERT_CHAT_LINE = tables.chat_lines.insert()
_UPDATE_ROOM = tables.rooms.update().where(tables.rooms.c.id == bindparam("room"))
_SUMMARY_COLUMNS = ", ".join(f"{name} = new.{name}" for name in Summary("", None).columns(0))
# Entries go in first, as in `_insert`, so that two workers meet there and not on a room's row. The
# list of ids makes the planner use the primary key, however few rooms it believes there are.
_AT_ONCE = f"""
WITH entered AS (
    INSERT INTO entries SELECT * FROM json_populate_recordset(NULL::entries, %s::json) RETURNING 1
), saved AS (
    INSERT INTO snapshots SELECT * FROM json_populate_recordset(NULL::snapshots, %s::json)
)
UPDATE rooms SET {_SUMMARY_COLUMNS} FROM json_populate_recordset(NULL::rooms, %s::json) AS new
WHERE rooms.id = new.id AND rooms.id = ANY(string_to_array(%s, ' '))
    AND (SELECT count(*) FROM entered) > 0
"""

Waiting = tuple[Write, asyncio.Future[None]]


class Journal:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[Waiting] = []
        self._draining: asyncio.Task[None] | None = None

    async def append(self, write: Write) -> None:
        """Return once the entry is committed, or raise `Taken` or `DatabaseDown`."""
        committed: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((write, committed))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        await committed

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            # Workers lock rooms in the same order, so that two batches cannot deadlock.
            batch.sort(key=lambda waiting: waiting[0].entry.room)
            await self._commit(batch)

    async def _commit(self, batch: Sequence[Waiting]) -> None:
        failure: Exception | None = None
        writes = [write for write, _ in batch]
        try:
            if self._database.is_postgresql and all(map(_is_ordinary, writes)):
                await self._database.write_at_once(partial(_insert_at_once, writes))
            else:
                await self._database.write(partial(_insert, writes), keyed=True)
        except Exception as error:
            failure = error
        if isinstance(failure, Taken) and len(batch) > 1:
            for waiting in batch:
                await self._commit([waiting])
            return
        for _, committed in batch:
            if committed.cancelled():
                continue
            if failure is None:
                committed.set_result(None)
            else:
                committed.set_exception(failure)


def _is_ordinary(write: Write) -> bool:
    starts_or_ends = write.starts_game or write.result is not None
    return write.entry.text is None and write.members is None and not starts_or_ends


def _insert_at_once(writes: Sequence[Write], connection: Connection) -> None:
    """Moves, in one round trip, and with none of the driver's work for each row."""
    entries = [write.entry for write in writes]
    snapshots = [write.snapshot for write in writes if write.snapshot]
    rooms = {w.entry.room: w.summary.columns(w.entry.at) for w in writes if w.summary}
    summaries = [columns | {"id": room} for room, columns in rooms.items()]
    tables_as_json = (encode(rows).decode() for rows in (entries, snapshots, summaries))
    connection.exec_driver_sql(_AT_ONCE, (*tables_as_json, " ".join(rooms)))


def _insert(writes: Sequence[Write], connection: Connection) -> None:
    entries, chat_lines = [], []
    for write in writes:
        entries.append(row := asdict(write.entry))
        if (text := row.pop("text")) is not None:
            chat_lines.append({"room": row["room"], "number": row["number"], "text": text})
    snapshots = [asdict(write.snapshot) for write in writes if write.snapshot]
    summaries = [
        w.summary.columns(w.entry.at) | {"room": w.entry.room} for w in writes if w.summary
    ]
    starts = [{"room": w.entry.room, "started_at": w.entry.at} for w in writes if w.starts_game]
    for statement, rows in (
        (_INSERT_ENTRY, entries),
        (_INSERT_CHAT_LINE, chat_lines),
        (_INSERT_SNAPSHOT, snapshots),
        (_UPDATE_ROOM, summaries),
        (_UPDATE_ROOM, starts),
    ):
        if rows:
            connection.execute(statement, rows)
    for write in writes:
        if write.members is not None:
            set_members(connection, write.entry.room, write.members)
        if write.result is not None:
            insert_result(connection, write.result)
    if ended := {w.entry.room: w.entry.at for w in writes if w.result is not None}:
        mark_groups_changed(connection, list(ended), max(ended.values()))
