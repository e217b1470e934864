"""*Service time*: Unix time, less all the time for which no worker could serve.

Deadlines are kept in it, so one number shifts them all, and an outage costs nobody time.
"""

import asyncio
import time

from app.storage.heartbeat import Heartbeat

BEAT_SECONDS = 1
OUTAGE_SECONDS = 2.5
"""A longer gap between two beats, by any workers, is an outage."""


class Uptime:
    def __init__(self, heartbeat: Heartbeat) -> None:
        self._heartbeat = heartbeat
        self._beaten_at = 0.0
        self._catching_up = asyncio.Lock()
        self.downtime = 0.0

    async def beat(self) -> None:
        now = time.time()
        self.downtime = await self._heartbeat.beat(now, OUTAGE_SECONDS)
        self._beaten_at = now

    async def now(self) -> float:
        """The time to act on. An outage that has just ended is counted first."""
        long_ago = time.time() - OUTAGE_SECONDS
        if self._beaten_at < long_ago:
            # One beat serves all who wait. With one each, a busy worker would never catch up.
            async with self._catching_up:
                if self._beaten_at < long_ago:
                    await self.beat()
        return self.roughly_now()

    def roughly_now(self) -> float:
        return time.time() - self.downtime

    def unix_time(self, service_time: float) -> float:
        return service_time + self.downtime
