"""The faults. Each method is one kind, and returns once the service is whole again."""

import asyncio
import logging
import signal
import time
from contextlib import asynccontextmanager

import redis

from tests.faults.client import Client
from tests.faults.site import until

log = logging.getLogger(__name__)

COMMANDS_PER_MISHAP = 10
OUTAGE_SECONDS = (0, 0, 0.5, 3)
"""The longest is long enough for the workers to count it as downtime."""


class Injector:
    def __init__(self, site, postgres, redis_service, redis_url, random):
        self.site, self.record, self.random = site, site.record, random
        self.postgres, self.redis, self.redis_url = postgres, redis_service, redis_url

    async def run(self):
        """Spread the faults evenly over the run, in rounds that hold each kind once."""
        plan, kinds, started = self.site.plan, [], time.monotonic()
        for number in range(1, plan.faults + 1):
            share = number / (plan.faults + 1)
            await self._play_until(share * plan.moves, started + share * plan.seconds)
            kinds = kinds or self.random.sample(plan.kinds, len(plan.kinds))
            await getattr(self, kind := kinds.pop())()
            self.record.faults[kind] += 1
            assert not self.record.problems, "stopped at the first problem"
            log.info("Fault %d is over, at move %d: %s", number, self.record.moves.total(), kind)
        await self._play_until(plan.moves, started + plan.seconds)
        await until(lambda: not self.site.mishaps, "play stopped")

    async def kill(self):
        await self._replace(self.random.choice(self.site.workers))

    async def kill_after_commit(self):
        worker = self.random.choice(self.site.workers)
        worker.process.send_signal(signal.SIGUSR1)
        await until(lambda: worker.process.poll() is not None, "a worker committed nothing")
        await self._replace(worker)

    async def restart_postgres(self):
        guest = await self.site.ask(0, None, "/api/guests", {"name": "Prober"})
        room = await self.site.ask(0, guest, "/api/rooms", {"game": "pandemic", "seats": 2})
        path, seconds = f"/api/rooms/{room['id']}/commands", self.random.choice(OUTAGE_SECONDS)
        async with _outage(self.postgres):
            self.record.database_down_since = time.monotonic()
            message = Client(self.site, room["id"], guest, 0).prepare("chat", text="Anyone?")
            for worker in (0, 1):
                status, answer = await self.site.ask_once(worker, guest, path, message)
                said_so = answer.get("code") == "not_stored" and "database" in answer["message"]
                if status != 503 or not said_so:
                    self.record.problems.append(f"with no database, the answer was {answer}")
            await asyncio.sleep(seconds)
            self.record.database_down_since = None
        self.record.answered(answer := await self.site.ask(0, guest, path, message))
        assert answer["type"] == "ack", f"with the database back, the answer was {answer}"

    async def restart_redis(self):
        async with _outage(self.redis):
            self.record.workers_at.clear()
            await until(
                lambda: any(len(workers) == 2 for workers in self.record.workers_at.values()),
                "with no Redis, no table was played through both workers",
            )

    async def flush_redis(self):
        with redis.Redis.from_url(self.redis_url) as client:
            client.flushdb()

    async def drop(self):
        self.site.mishaps += ["drop"] * COMMANDS_PER_MISHAP

    async def repeat(self):
        self.site.mishaps += ["repeat"] * COMMANDS_PER_MISHAP

    async def delay(self):
        self.site.mishaps += ["delay"] * COMMANDS_PER_MISHAP

    async def stop_reading(self):
        """A player opens a second socket, and reads nothing from it until the game is over."""
        await until(lambda: self.site.tables, "no table is playing")
        worker, tables = self.random.randrange(2), self.site.tables
        table = tables[int(self.random.random() * len(tables))]
        table.join(table.guests[0], worker, reading=False)

    async def _replace(self, worker):
        worker.kill()
        await _in_thread(worker.start)
        # Otherwise the long games would all end up on one worker.
        for table in self.site.tables:
            for client in table.clients:
                if client.worker != client.home:
                    client.cut()

    async def _play_until(self, moves, moment):
        while (played := self.record.moves.total()) < moves and time.monotonic() < moment:
            await until(lambda played=played: self.record.moves.total() > played, "play stopped")


@asynccontextmanager
async def _outage(service):
    try:
        await _in_thread(service.stop)
        yield
    finally:
        await _in_thread(service.start)


async def _in_thread(job):
    """Seen through even if the run is cancelled, so that no server is left half started."""
    running = asyncio.ensure_future(asyncio.to_thread(job))
    try:
        await asyncio.shield(running)
    finally:
        await asyncio.wait([running])
