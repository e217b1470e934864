"""Appends entries, committing together all those that waited for the previous commit."""

import asyncio
from collections.abc import Sequence
from functools import partial

from msgspec.structs import asdict
from sqlalchemy import Connection, bindparam

from app.storage import tables
from app.storage.database import Database
from app.storage.members import set_members
from app.storage.records import Taken, Write

_INSERT_ENTRY = tables.entries.insert()
_INSERT_SNAPSHOT = tables.snapshots.insert()
_INSERT_CHAT_LINE = tables.chat_lines.insert()
_UPDATE_ROOM = tables.rooms.update().where(tables.rooms.c.id == bindparam("room"))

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
        try:
            await self._database.write(partial(_insert, [write for write, _ in batch]))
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
