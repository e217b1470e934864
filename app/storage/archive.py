"""Queries on a game's past: reading all or part of it, and storing one played elsewhere."""

from collections.abc import Sequence

from msgspec.structs import asdict
from sqlalchemy import Connection, func, select

from app.storage import tables
from app.storage.database import Database
from app.storage.guests import namesake_row
from app.storage.members import set_members
from app.storage.records import Entry, Guest, Result, Snapshot, Summary
from app.storage.results import insert_result
from app.storage.webhooks import WebhookStore

_STARTED = '{"type":"started"}'


class ArchiveStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.copy_webhook = WebhookStore(database).copy

    async def whole(self, room: str) -> tuple[list[Snapshot], list[Entry]]:
        """All of a room's snapshots and entries, without its chat."""

        def query(db: Connection) -> tuple[list[Snapshot], list[Entry]]:
            # Entries first: a snapshot that one of them needs was committed with it.
            entries, snapshots = (
                db.execute(select(table).where(table.c.room == room).order_by(table.c.number)).all()
                for table in (tables.entries, tables.snapshots)
            )
            return [Snapshot(*row) for row in snapshots], [Entry(*row) for row in entries]

        return await self._database.read(query, lengthy=True)

    async def span(
        self, room: str, first: int, last: int, sealed: int
    ) -> tuple[list[Snapshot], list[Entry]]:
        """What leads from the nearest snapshot before `seq` `first` to the public entry `last`.

        The room has `sealed` sealed entries, so no number is further than that above its `seq`.
        Only numbers are indexed, and each search walks from a number that is near its goal.
        """
        entries, snapshots = tables.entries.c, tables.snapshots.c

        def query(db: Connection) -> tuple[list[Snapshot], list[Entry]]:
            # A snapshot at `first` itself might hold answers that were sealed after that entry.
            start = db.execute(
                select(snapshots.number)
                .where(snapshots.room == room, snapshots.number < first + sealed)
                .where(snapshots.seq < first)
                .order_by(snapshots.number.desc())
                .limit(1)
            ).scalar_one()
            end = db.execute(
                select(entries.number)
                .where(entries.room == room, entries.number > start, entries.seq == last)
                .order_by(entries.number)
                .limit(1)
            ).scalar_one()
            saved, entered = (
                db.execute(
                    select(table)
                    .where(table.c.room == room, table.c.number.between(since, end))
                    .order_by(table.c.number)
                ).all()
                for table, since in ((tables.snapshots, start), (tables.entries, start + 1))
            )
            return [Snapshot(*row) for row in saved], [Entry(*row) for row in entered]

        return await self._database.read(query)

    async def deal(self, room: str) -> int:
        """The `seq` at which a game started. The search ends with its lobby."""
        entries = tables.entries.c
        query = (
            select(entries.seq)
            .where(entries.room == room, entries.events.contains(_STARTED))
            .order_by(entries.number)
            .limit(1)
        )
        seq: int = await self._database.read(lambda db: db.execute(query).scalar_one())
        return seq

    async def last_command(self, room: str, sender: str) -> int:
        """Its `seq`, or 0 if they have sent none."""
        entries = tables.entries.c
        query = select(func.max(entries.seq)).where(entries.room == room, entries.sender == sender)
        return await self._database.read(lambda db: db.execute(query).scalar()) or 0

    async def fill(
        self,
        entries: Sequence[Entry],
        snapshots: Sequence[Snapshot],
        summary: Summary,
        host: str,
        players: Sequence[Guest],
        result: Result,
    ) -> None:
        """Give a new room its whole history, or nothing. No token stands for its players."""
        room, now = entries[-1].room, entries[-1].at

        def insert(db: Connection) -> None:
            if players:
                db.execute(tables.guests.insert(), [namesake_row(each, now) for each in players])
            columns = tables.entries.columns.keys()
            rows = [{name: getattr(entry, name) for name in columns} for entry in entries]
            db.execute(tables.entries.insert(), rows)
            db.execute(tables.snapshots.insert(), [*map(asdict, snapshots)])
            db.execute(tables.rooms.update().where(tables.rooms.c.id == room), summary.columns(now))
            set_members(db, room, {host, *(player.id for player in players)})
            insert_result(db, result)

        await self._database.write(insert, lengthy=True)
