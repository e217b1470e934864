"""A group's meetings, and what the database knows of their tables without opening a room."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, Literal

from msgspec import Struct
from msgspec.json import decode, encode
from sqlalchemy import ColumnElement, Connection, exists, func, select

from app.storage.database import Database
from app.storage.groups.records import Group
from app.storage.groups.store import mark_changed, read_group
from app.storage.records import Snapshot, Summary
from app.storage.rooms import insert_room
from app.storage.tables import meeting_tables, meetings, members, results, rooms

RECENT_SECONDS = 3 * 3600
"""After so long without a move, people have gone home, whether or not their games are over."""

TableStatus = Literal["waiting", "playing", "paused", "finished", "gone"]
FirstRecords = tuple[Snapshot, Summary, set[str]]


class MeetingTable(Struct, frozen=True):
    room: str
    number: int
    status: TableStatus
    updated_at: float | None
    """None once its room is deleted."""
    seats: int | None
    guests: tuple[str, ...]

    @property
    def is_on(self) -> bool:
        return self.status not in ("finished", "gone")

    def moved_since(self, moment: float) -> bool:
        return self.updated_at is not None and self.updated_at > moment


class StoredMeeting(Struct, frozen=True):
    id: str
    group: str
    game: str
    seats: int
    options: str
    deck: str | None
    same_deal: bool
    chat: bool
    bot_level: str
    created_at: float
    left_out: frozenset[str]
    """The ids of the members who were given no seat on purpose, and so are not latecomers."""
    tables: tuple[MeetingTable, ...] = ()

    @property
    def is_on(self) -> bool:
        return any(table.is_on for table in self.tables)

    @property
    def has_started(self) -> bool:
        return any(table.status not in ("waiting", "gone") for table in self.tables)

    def is_recent(self, now: float) -> bool:
        return any(table.moved_since(now - RECENT_SECONDS) for table in self.tables)

    def table_of(self, guest: str) -> MeetingTable | None:
        return next((table for table in self.tables if guest in table.guests), None)


_PLAIN = StoredMeeting.__struct_fields__[:-2]
_LATEST_FIRST = (meetings.c.created_at.desc(), meetings.c.id)
_IS_ON = exists().where(
    meeting_tables.c.meeting == meetings.c.id,
    meeting_tables.c.room == rooms.c.id,
    rooms.c.status != "finished",
)


class MeetingStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, group: str, ids: Collection[str]) -> list[StoredMeeting]:
        return await self._database.read(lambda db: _read(db, group, meetings.c.id.in_(ids)))

    async def current(self, group: str, latest: int) -> list[StoredMeeting]:
        """The latest few, and any older one that is still on."""
        wanted = _among_latest(group, latest, 0) | _IS_ON
        return await self._database.read(lambda db: _read(db, group, wanted))

    async def page(self, group: str, size: int, skip: int) -> list[StoredMeeting]:
        wanted = _among_latest(group, size, skip)
        return await self._database.read(lambda db: _read(db, group, wanted))

    async def add(
        self,
        meeting: StoredMeeting,
        digest: str,
        tables: Mapping[int, FirstRecords],
        admit: Callable[[Group, Sequence[StoredMeeting], int], StoredMeeting | None],
    ) -> StoredMeeting | None:
        """Store a meeting with its rooms, all or nothing. None if its group is gone.

        Under the group's lock, `admit` is given the group, the meetings that are on and the
        number of all its meetings. It may refuse, or name a meeting to return in this one's place.
        """
        count = select(func.count()).where(meetings.c.group == meeting.group)
        row = {name: getattr(meeting, name) for name in _PLAIN}

        def transaction(db: Connection) -> StoredMeeting | None:
            mark_changed(db, meeting.group, meeting.created_at)
            if (group := read_group(db, meeting.group)) is None:
                return None
            if twin := admit(group, _read(db, group.id, _IS_ON), db.execute(count).scalar_one()):
                return twin
            db.execute(meetings.insert(), row | {"left_out": _listed(meeting.left_out)})
            _insert_tables(db, meeting, digest, tables, meeting.created_at)
            return _read(db, group.id, meetings.c.id == meeting.id)[0]

        return await self._database.write(transaction, lengthy=True)

    async def add_tables(
        self, meeting: StoredMeeting, digest: str, tables: Mapping[int, FirstRecords], now: float
    ) -> None:
        await self._change(
            meeting, now, lambda db: _insert_tables(db, meeting, digest, tables, now)
        )

    async def drop_tables(self, meeting: StoredMeeting, ids: Collection[str], now: float) -> None:
        delete = meeting_tables.delete().where(meeting_tables.c.room.in_(ids))
        await self._change(meeting, now, lambda db: db.execute(delete))

    async def delete(self, meeting: StoredMeeting, now: float) -> None:
        delete = meetings.delete().filter_by(id=meeting.id)
        await self._change(meeting, now, lambda db: db.execute(delete))

    async def set_left_out(self, meeting: StoredMeeting, ids: Collection[str], now: float) -> None:
        await self._update(meeting, now, left_out=_listed(ids))

    async def set_chat(self, meeting: StoredMeeting, chat: bool, now: float) -> None:
        await self._update(meeting, now, chat=chat)

    async def mark_started(self, meeting: StoredMeeting, now: float) -> None:
        await self._update(meeting, now, started_at=func.coalesce(meetings.c.started_at, now))

    async def hold(self, meeting: str, now: float, until: float) -> bool:
        """Take the right to change its seats, unless another worker has it."""
        free = meetings.update().where(meetings.c.id == meeting, meetings.c.held_until <= now)
        take = free.values(held_until=until)
        return bool(await self._database.write(lambda db: db.execute(take).rowcount))

    async def release(self, meeting: str, until: float) -> None:
        release = meetings.update().filter_by(id=meeting, held_until=until).values(held_until=0)
        await self._database.write(lambda db: db.execute(release))

    async def _update(self, meeting: StoredMeeting, now: float, **values: object) -> None:
        update = meetings.update().filter_by(id=meeting.id).values(values)
        await self._change(meeting, now, lambda db: db.execute(update))

    async def _change(
        self, meeting: StoredMeeting, now: float, write: Callable[[Connection], object]
    ) -> None:
        def transaction(db: Connection) -> None:
            if mark_changed(db, meeting.group, now):
                write(db)

        await self._database.write(transaction)


def _listed(ids: Collection[str]) -> str:
    return encode(sorted(ids)).decode()


def _among_latest(group: str, count: int, skip: int) -> ColumnElement[bool]:
    ids = select(meetings.c.id).filter_by(group=group).order_by(*_LATEST_FIRST)
    return meetings.c.id.in_(ids.limit(count).offset(skip).correlate(None))


def _insert_tables(
    db: Connection,
    meeting: StoredMeeting,
    digest: str,
    tables: Mapping[int, FirstRecords],
    now: float,
) -> None:
    for number, (first, summary, guests) in tables.items():
        insert_room(db, meeting.game, digest, first, summary, guests, now)
        row = {"room": first.room, "meeting": meeting.id, "number": number}
        db.execute(meeting_tables.insert(), row)


def _read(db: Connection, group: str, wanted: ColumnElement[bool]) -> list[StoredMeeting]:
    """The latest first."""
    query = select(*meetings.c[_PLAIN], meetings.c.left_out).filter_by(group=group).where(wanted)
    rows = db.execute(query.order_by(*_LATEST_FIRST)).all()
    tables = _tables_of(db, [row.id for row in rows]) if rows else {}
    found = []
    for row in rows:
        fields: dict[str, Any] = row._asdict() | {"left_out": frozenset(decode(row.left_out))}
        found.append(StoredMeeting(**fields, tables=tuple(tables.get(row.id, ()))))
    return found


def _tables_of(db: Connection, ids: Sequence[str]) -> dict[str, list[MeetingTable]]:
    theirs, room = meeting_tables.c.meeting.in_(ids), meeting_tables.c.room
    guests = defaultdict(list)
    seated = select(members.c.room, members.c.guest).join(meeting_tables, room == members.c.room)
    for room_id, guest in db.execute(seated.where(theirs).order_by(members.c.guest)):
        guests[room_id].append(guest)
    tables = defaultdict(list)
    for row in db.execute(
        select(meeting_tables, *rooms.c["status", "paused", "updated_at", "seats"])
        .add_columns(results.c.finished_at)
        .outerjoin_from(meeting_tables, rooms, room == rooms.c.id)
        .outerjoin(results, room == results.c.room)
        .where(theirs)
        .order_by(meeting_tables.c.number)
    ):
        status: TableStatus = row.status or ("gone" if row.finished_at is None else "finished")
        if status == "playing" and row.paused:
            status = "paused"
        table = MeetingTable(
            row.room, row.number, status, row.updated_at, row.seats, (*guests[row.room],)
        )
        tables[row.meeting].append(table)
    return tables
