"""What a worker does when a timer rings, or when another worker sends news."""

from functools import partial

from msgspec import Raw
from msgspec.json import decode

from app.live.interface import Topic
from app.ops.uptime import Uptime
from app.rooms.worker.cache import RoomCache
from app.rooms.worker.room import Room, Stored
from app.rooms.worker.suggestions import Suggestions
from app.rooms.worker.tasks import Tasks
from app.rooms.worker.timers import Timers


class LiveListener:
    def __init__(
        self,
        rooms: RoomCache,
        timers: Timers,
        suggestions: Suggestions,
        tasks: Tasks,
        uptime: Uptime,
    ) -> None:
        self._rooms = rooms
        self._timers = timers
        self._suggestions = suggestions
        self._tasks = tasks
        self._uptime = uptime
        self._waking: set[str] = set()

    def now(self) -> float:
        return self._uptime.roughly_now()

    def timer_due(self, room: str) -> None:
        if room not in self._waking:
            self._waking.add(room)
            self._tasks.spawn(self._wake(room))

    def heard(self, topic: Topic, key: str) -> None:
        if topic is Topic.GUEST:
            self._tasks.spawn(self._rooms.refresh_name(key))
        elif topic is Topic.DELETED:
            self._rooms.forget_deleted(key)
        elif topic is Topic.POINTED:
            self._suggestions.pointed_elsewhere(key)
        elif self._rooms.is_watched(key):
            self._rooms.later(key, Room.catch_up if topic is Topic.ROOM else Room.refresh_presence)

    def heard_entry(self, room: str, entry: bytes) -> None:
        if self._rooms.is_watched(room):
            self._rooms.later(room, partial(Room.follow, stored=decode(entry, type=Stored)))

    def heard_signal(self, room: str, signal: bytes) -> None:
        if self._rooms.is_watched(room):
            self._rooms.later(room, partial(Room.relay, message=Raw(signal)))

    def presence_stale(self) -> None:
        for room in self._rooms.all():
            self.heard(Topic.PRESENCE, room.id)

    async def _wake(self, room_id: str) -> None:
        try:
            async with self._rooms.open(room_id) as room:
                # What could not be done is left to the sweep, which keeps a fault from spinning.
                if await self._timers.wake(room):
                    room.set_timer()
        finally:
            self._waking.discard(room_id)
