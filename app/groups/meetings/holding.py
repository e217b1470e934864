"""One change at a time to a meeting's seats, over all workers, so that nobody gets two."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from app.refusals import Missing, Unavailable
from app.rooms.worker.cache import ROOM_ID
from app.storage.groups.meetings import MeetingStore, StoredMeeting

HOLD_SECONDS = 30
"""For how long a worker that dies keeps the others out."""
WAIT_SECONDS = 10
_RETRY_SECONDS = 0.05


async def find_meeting(store: MeetingStore, group_id: str, meeting_id: str) -> StoredMeeting:
    if ROOM_ID.fullmatch(meeting_id) and (found := await store.find(group_id, [meeting_id])):
        return found[0]
    raise Missing("no_meeting", "This group has no such meeting.")


class Holds:
    def __init__(self, store: MeetingStore) -> None:
        self._store = store
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def hold(self, meeting: StoredMeeting) -> AsyncIterator[StoredMeeting]:
        """Gives the meeting as it is once its turn has come."""
        deadline = time.monotonic() + WAIT_SECONDS
        async with self._queues.setdefault(meeting.id, asyncio.Lock()):
            while True:
                if time.monotonic() > deadline:
                    raise Unavailable(
                        "busy", "The tables are being changed. Try again in a moment."
                    )
                until = (now := time.time()) + HOLD_SECONDS
                if await self._store.hold(meeting.id, now, until):
                    break
                await find_meeting(self._store, meeting.group, meeting.id)
                await asyncio.sleep(_RETRY_SECONDS)
            try:
                yield await find_meeting(self._store, meeting.group, meeting.id)
            finally:
                await self._store.release(meeting.id, until)
