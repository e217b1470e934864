"""Puts a worker's parts together, hands each the few that it uses, and keeps them running."""

import logging
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager

from app.games.interface import AnyGame
from app.live.interface import Live
from app.ops.metrics import Meter
from app.ops.policy import Policy, PolicyCache
from app.ops.retention import Retention
from app.ops.uptime import BEAT_SECONDS, Uptime
from app.rooms.model.deadlines import Pace, Turn
from app.rooms.model.position import Position
from app.rooms.viewers.attendance import Attendance
from app.rooms.viewers.audience import Audience
from app.rooms.viewers.names import Names
from app.rooms.worker.bot_pool import BotPool
from app.rooms.worker.cache import RoomCache
from app.rooms.worker.decider import Decider
from app.rooms.worker.hints import Hints
from app.rooms.worker.listener import LiveListener
from app.rooms.worker.reporter import Reporter
from app.rooms.worker.room import Room
from app.rooms.worker.service import Rooms
from app.rooms.worker.suggestions import Suggestions
from app.rooms.worker.sweeper import Sweeper
from app.rooms.worker.tasks import Tasks, guarded
from app.rooms.worker.timers import Timers
from app.storage.database import Database
from app.storage.guests import GuestStore
from app.storage.heartbeat import Heartbeat
from app.storage.owner.erasing import Eraser
from app.storage.owner.faults import FaultStore
from app.storage.owner.site import SiteStore
from app.storage.owner.workers import WorkerStore
from app.storage.rooms import RoomStore

SWEEP_SECONDS = 2
RETENTION_SECONDS = 600


class Worker:
    def __init__(
        self,
        games: Mapping[str, AnyGame],
        database: Database,
        live: Live,
        pace: Pace,
        on_turn: Callable[[Turn], None],
        on_news: Callable[[str, Position, Position], None],
    ) -> None:
        store, guests, faults = RoomStore(database), GuestStore(database), FaultStore(database)
        uptime, policies = Uptime(Heartbeat(database)), PolicyCache(SiteStore(database))
        meter, bots, tasks = Meter(), BotPool(), Tasks()
        decider = Decider(store, faults, policies, uptime, pace)
        suggestions = Suggestions(live, uptime)

        def new_room(room_id: str, head: Position) -> Room:
            attendance = Attendance(room_id, live, policies, uptime, pace)
            audience = Audience(room_id, attendance, Names(room_id, guests), pace)
            hooks = on_turn, on_news, suggestions.pointed
            return Room(room_id, head, audience, decider, store, live, meter, *hooks)

        cache = RoomCache(games, store, new_room, tasks)
        timers = Timers(bots, suggestions, faults, meter, uptime, pace)
        retention = Retention(Eraser(database), policies, uptime)

        self.uptime, self.policies, self.cache = uptime, policies, cache
        self.rooms = Rooms(cache, store, retention, policies, live, pace)
        self.hints = Hints(bots, faults, policies)
        self.reporter = Reporter(cache, WorkerStore(database), meter, live, uptime)
        self.listener = LiveListener(cache, timers, suggestions, tasks, uptime)
        self._sweeper = Sweeper(cache, store, guests, policies, uptime)
        self._live, self._meter, self._bots, self._tasks = live, meter, bots, tasks

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        logging.getLogger().addHandler(self._meter)
        await guarded(self.uptime.beat())
        await self._live.start(self.listener)
        await guarded(self.policies.refresh())
        self._tasks.repeat(BEAT_SECONDS, self.uptime.beat)
        self._tasks.repeat(SWEEP_SECONDS, lambda: self._sweeper.sweep(SWEEP_SECONDS))
        self._tasks.repeat(SWEEP_SECONDS, self.reporter.call_the_roll)
        self._tasks.repeat(RETENTION_SECONDS, self.rooms.delete_expired)
        try:
            yield
        finally:
            await self._live.stop()
            await self._tasks.stop()
            self._bots.close()
            await self.reporter.withdraw()
            logging.getLogger().removeHandler(self._meter)

    async def revise_policy(self, change: Callable[[Policy], Policy]) -> None:
        """Other workers find it at their next sweep."""
        await self.policies.revise(change)
        for room in self.cache.all():
            room.audience.refresh(room.head)
        self._tasks.spawn(self.rooms.delete_expired())
