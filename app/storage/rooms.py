"""Queries on rooms and their history."""

import time
from collections import Counter
from collections.abc import Sequence

from msgspec.structs import asdict
from sqlalchemy import Connection, Executable, bindparam, func, select

from app.storage.database import Database, upsert
from app.storage.journal import Journal
from app.storage.members import rooms_of, set_members
from app.storage.records import Entry, Membership, PublicEntry, Snapshot, StoredRoom, Summary
from app.storage.tables import chat_lines, components, entries, rooms, snapshots

_ENTRIES = (
    select(entries, chat_lines.c.text)
    .select_from(entries.outerjoin(chat_lines))
    .where(entries.c.room == bindparam("room"))
    .order_by(entries.c.number)
)
_AFTER = _ENTRIES.where(entries.c.number > bindparam("after"))
# An entry's number is never below its seq, which lets this use the primary key.
_PAGE = _AFTER.where(entries.c.seq > bindparam("after"), entries.c.seq <= bindparam("last"))
_BY_COMMAND = _ENTRIES.where(
    entries.c.sender == bindparam("sender"), entries.c.command_id == bindparam("command_id")
)
_ROOM = select(rooms.c.game, rooms.c.components).where(rooms.c.id == bindparam("room"))
_SNAPSHOT = (
    select(snapshots)
    .where(snapshots.c.room == bindparam("room"), snapshots.c.number <= bindparam("last"))
    .order_by(snapshots.c.number.desc())
    .limit(1)
)
_SINCE_SNAPSHOT = _AFTER.where(entries.c.number <= bindparam("last"))
_LATEST = 2**31 - 1
_HEAD = select(func.max(entries.c.number)).where(entries.c.room == rooms.c.id).scalar_subquery()
_HEADS = select(rooms.c.id, _HEAD).where(rooms.c.id.in_(bindparam("rooms", expanding=True)))
_IDS_PER_QUERY = 500


def insert_room(
    db: Connection,
    game: str,
    digest: str,
    first: Snapshot,
    summary: Summary,
    members: set[str],
    now: float,
) -> None:
    row = {"id": first.room, "game": game, "components": digest, "created_at": now}
    db.execute(rooms.insert(), row | summary.columns(now))
    set_members(db, first.room, members)
    db.execute(snapshots.insert(), asdict(first))


class RoomStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.append = Journal(database).append

    async def pin(self, digest: str, body: str) -> None:
        """Keep a set of components, and note that it is wanted."""

        def insert(db: Connection) -> None:
            wanted = {"wanted_at": time.time()}
            statement = upsert(db, components).values(digest=digest, body=body, **wanted)
            db.execute(statement.on_conflict_do_update(index_elements=["digest"], set_=wanted))

        await self._database.write(insert)

    async def is_pinned(self, digest: str) -> bool:
        query = select(components.c.digest).where(components.c.digest == digest)
        return await self._database.read(lambda db: db.execute(query).first()) is not None

    async def components(self, digest: str) -> str:
        query = select(components.c.body).where(components.c.digest == digest)
        body: str = await self._database.read(lambda db: db.execute(query).scalar_one())
        return body

    async def create(
        self,
        game: str,
        digest: str,
        first: Snapshot,
        summary: Summary,
        members: set[str],
        now: float,
    ) -> None:
        await self._database.write(
            lambda db: insert_room(db, game, digest, first, summary, members, now)
        )

    async def find(self, room: str) -> StoredRoom | None:
        row = await self._database.read(lambda db: db.execute(_ROOM, {"room": room}).first())
        return StoredRoom(*row) if row else None

    async def history(self, room: str, last: int = _LATEST) -> tuple[Snapshot, list[Entry]] | None:
        """What rebuilds a room as it was after entry `last`: a snapshot, and the entries since."""
        values = {"room": room, "last": last}
        row = await self._database.read(lambda db: db.execute(_SNAPSHOT, values).first())
        if row is None:
            return None
        snapshot = Snapshot(*row)
        since = await self._entries(_SINCE_SNAPSHOT, room=room, after=snapshot.number, last=last)
        return snapshot, since

    async def public_entries(self, room: str) -> list[PublicEntry]:
        """The first entry of each `seq`: the others are sealed."""
        firsts = select(func.min(entries.c.number)).filter_by(room=room).group_by(entries.c.seq)
        query = (
            select(*entries.c[PublicEntry._fields])
            .where(entries.c.room == room, entries.c.number.in_(firsts), entries.c.seq > 0)
            .order_by(entries.c.number)
        )
        return await self._database.read(lambda db: [PublicEntry(*r) for r in db.execute(query)])

    async def entries_after(self, room: str, number: int) -> list[Entry]:
        return await self._entries(_AFTER, room=room, after=number)

    async def page(self, room: str, after_seq: int, last_seq: int) -> list[Entry]:
        return await self._entries(_PAGE, room=room, after=after_seq, last=last_seq)

    async def entry_for(self, room: str, sender: str, command_id: str) -> Entry | None:
        found = await self._entries(_BY_COMMAND, room=room, sender=sender, command_id=command_id)
        return found[0] if found else None

    async def entries_by_sender(self, room: str) -> Counter[str]:
        query = select(entries.c.sender, func.count().label("sent"))
        query = query.where(entries.c.room == room).group_by(entries.c.sender)
        rows = await self._database.read(lambda db: db.execute(query).all())
        return Counter({row.sender: row.sent for row in rows})

    async def heads(self, ids: Sequence[str]) -> dict[str, int]:
        """The number of each room's last entry. A room that was deleted is left out."""

        def query(db: Connection) -> dict[str, int]:
            found: dict[str, int] = {}
            for start in range(0, len(ids), _IDS_PER_QUERY):
                some = ids[start : start + _IDS_PER_QUERY]
                found |= {room: head or 0 for room, head in db.execute(_HEADS, {"rooms": some})}
            return found

        return await self._database.read(query)

    async def of_guest(self, guest: str, limit: int) -> list[Membership]:
        return await self._database.read(lambda db: rooms_of(db, guest, limit))

    async def forget_due(self, room: str, due_at: float, head: int) -> None:
        """Clear a deadline that has nothing behind it, unless the room has moved on meanwhile."""
        same = (rooms.c.id == room, rooms.c.due_at == due_at, _HEAD.is_not_distinct_from(head))
        await self._database.write(
            lambda db: db.execute(rooms.update().where(*same).values(due_at=None))
        )

    async def due_before(self, moment: float) -> dict[str, float]:
        query = select(rooms.c.id, rooms.c.due_at).where(rooms.c.due_at <= moment)
        return await self._database.read(lambda db: {r.id: r.due_at for r in db.execute(query)})

    async def _entries(self, query: Executable, **values: str | int) -> list[Entry]:
        return await self._database.read(
            lambda db: [Entry(*row) for row in db.execute(query, values)]
        )
