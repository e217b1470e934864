"""Queries on whole games: reading one from end to end, and storing one played elsewhere."""

from collections.abc import Sequence

from msgspec.structs import asdict
from sqlalchemy import Connection, select

from app.storage import tables
from app.storage.database import Database
from app.storage.members import set_members
from app.storage.records import Entry, Guest, Snapshot, Summary
from app.storage.webhooks import WebhookStore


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

    async def fill(
        self,
        entries: Sequence[Entry],
        last: Snapshot,
        summary: Summary,
        host: str,
        players: Sequence[Guest],
    ) -> None:
        """Give a new room its whole history, or nothing. No token stands for its players."""
        room, now = last.room, entries[-1].at

        def insert(db: Connection) -> None:
            if players:
                named = [
                    asdict(p) | {"token_hash": f"none:{p.id}", "created_at": now} for p in players
                ]
                db.execute(tables.guests.insert(), named)
            columns = tables.entries.columns.keys()
            rows = [{name: getattr(entry, name) for name in columns} for entry in entries]
            db.execute(tables.entries.insert(), rows)
            db.execute(tables.snapshots.insert(), asdict(last))
            db.execute(tables.rooms.update().where(tables.rooms.c.id == room), summary.columns(now))
            set_members(db, room, {host, *(player.id for player in players)})

        await self._database.write(insert, lengthy=True)
