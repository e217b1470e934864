"""Reading a group's meetings for its page, and again each second while one is on."""

import time
from collections.abc import Sequence

from app.groups.meetings import overview
from app.groups.meetings.documents import Schedule
from app.groups.meetings.overview import Part
from app.groups.meetings.tables import Tables
from app.rooms.worker.assembly import Worker
from app.rooms.worker.room import Room
from app.storage.groups.meetings import MeetingStore, MeetingTable, StoredMeeting
from app.storage.groups.records import PRESENT_SECONDS, Group

LISTED = 20


class Schedules:
    def __init__(self, store: MeetingStore, tables: Tables, worker: Worker) -> None:
        self._store = store
        self._tables = tables
        self._worker = worker

    async def read(self, group: Group, *, with_overview: bool = False) -> Schedule:
        return await self._complete(
            group, await self._store.current(group.id, LISTED), with_overview
        )

    async def refresh(self, group: Group, known: Schedule, *, with_overview: bool) -> Schedule:
        """Play raises no version, so this reads again the meetings that are on, and no others."""
        found = await self._store.find(group.id, [meeting.id for meeting in known.on])
        fresh = {meeting.id: meeting for meeting in found}
        kept = [fresh.get(m.id, m) for m in known.meetings if m.id in fresh or not m.is_on]
        return await self._complete(group, kept, with_overview)

    async def earlier(self, group: Group, skip: int) -> list[StoredMeeting]:
        return await self._store.page(group.id, LISTED, skip)

    async def _complete(
        self, group: Group, meetings: Sequence[StoredMeeting], with_overview: bool
    ) -> Schedule:
        now = time.time()
        at_tables: set[str] = set()
        for table in (t for meeting in meetings if meeting.is_recent(now) for t in meeting.tables):
            # A program that plays over HTTP is connected to nothing.
            if table.status != "waiting" and table.moved_since(now - PRESENT_SECONDS):
                at_tables.update(table.guests)
            at_tables.update(await self._worker.rooms.connected(table.room))
        shown = [meeting for meeting in meetings if with_overview and meeting.is_on]
        tables = {meeting.id: await self._overview(group, meeting) for meeting in shown}
        return Schedule(meetings, frozenset(at_tables), tables)

    async def _overview(self, group: Group, meeting: StoredMeeting) -> list[Part]:
        async def look(_table: MeetingTable, room: Room) -> Part:
            online = await self._worker.rooms.connected(room.id)
            return overview.describe(room.head, group, online, self._worker.uptime.downtime)

        seen, failures = await self._tables.visit(meeting.tables, look)

        def described(table: MeetingTable) -> Part:
            ended = "finished" if table.status == "finished" else "gone"
            status = "failing" if table.number in failures else ended
            return seen.get(table.number) or overview.unreadable(status)

        return [{"number": t.number, "room": t.room} | described(t) for t in meeting.tables]
