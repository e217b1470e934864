"""A meeting's tables, put straight into a running server's database."""

import asyncio
import secrets
import time
from concurrent.futures import ThreadPoolExecutor

from app.games.registry import GAMES
from app.rooms.handlers.draft import GROUP
from app.rooms.handlers.lobby import meeting_table
from app.rooms.model.edition import standard_edition
from app.rooms.model.meeting import Meeting
from app.rooms.model.state import Seat
from app.rooms.worker.cache import new_room_id
from app.storage import tables
from tests.support.clients import Visitor
from tests.support.workers import running_worker


class Lesson:
    """Tables of two pupils each. In the group, everyone's name starts with “Our”."""

    def __init__(self, server, game="puerto_rico", count=2, deal=None):
        self.server, self.game, self.id = server, GAMES[game], new_room_id()
        self.teacher = self._visitor("Teacher")
        self.pupils = [self._visitor(f"Pupil {n}") for n in range(2 * count + 1)]
        """The last has no table."""
        self.rooms = self.in_worker(lambda worker: self._deal(worker, count, deal))

    def in_worker(self, job):
        """Do what the group's routes would, as another worker."""

        async def run():
            async with running_worker(self.server.database, game=self.game) as worker:
                return await job(worker)

        with ThreadPoolExecutor(1) as thread:  # Playwright keeps a loop in the main one.
            return thread.submit(asyncio.run, run()).result()

    def submit(self, room_id, command):
        async def job(worker):
            async with worker.rooms.open(room_id) as room:
                await room.submit(GROUP, command)

        self.in_worker(job)

    def write(self, statement):
        self.in_worker(lambda worker: worker.database.write(lambda db: db.execute(statement)))

    def _visitor(self, name):
        visitor = Visitor(self.server, name)
        visitor.id, visitor.name = visitor.get("/api/guests/me").json()["id"], name
        visitor.member = secrets.token_hex(8)
        return visitor

    async def _deal(self, worker, count, deal):
        rooms = []
        for number in range(count):
            pair = {each.id: each.member for each in self.pupils[2 * number : 2 * number + 2]}
            meeting = Meeting(self.id, self.id, number + 1, [self.teacher.id], pair, deal=deal)
            state = meeting_table(self.game, meeting, [*map(Seat, pair)], {})
            rooms.append(await worker.rooms.add(standard_edition(self.game), state))
        await worker.database.write(lambda db: self._record(db, rooms, deal))
        return rooms

    def _record(self, db, rooms, deal):
        now = time.time()
        made = {"id": self.id, "created_at": now}
        group = {"name": "Class", "code": self.id, "open": True, "version": 1, "updated_at": now}
        db.execute(tables.groups.insert(), made | group)
        for each in (self.teacher, *self.pupils):
            role = "organiser" if each is self.teacher else "member"
            member = {"id": each.member, "group": self.id, "guest": each.id, "role": role}
            member |= {"name": f"Our {each.name}", "joined_at": now, "seen_at": now}
            db.execute(tables.group_members.insert(), member)
        meeting = {"group": self.id, "game": self.game.id, "seats": 2, "options": "{}"}
        meeting |= {"same_deal": deal is not None, "chat": True}
        db.execute(tables.meetings.insert(), made | meeting)
        for number, room in enumerate(rooms, 1):
            row = {"room": room, "meeting": self.id, "number": number}
            db.execute(tables.meeting_tables.insert(), row)
