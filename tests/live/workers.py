"""Live layers with no rooms above them."""

import time
from contextlib import asynccontextmanager

from app.live.local import LocalLive
from app.live.redis import RedisLive
from tests.support.workers import until


class Ears:
    def __init__(self):
        self.due, self.news, self.stale = [], [], 0

    def now(self):
        return time.time()

    def timer_due(self, room):
        self.due.append(room)

    def heard(self, topic, key):
        self.news.append((topic, key))

    def heard_entry(self, room, entry):
        self.news.append((room, entry))

    def heard_signal(self, room, signal):
        self.news.append((room, signal))

    def presence_stale(self):
        self.stale += 1


@asynccontextmanager
async def running(redis_url):
    live, ears = RedisLive(redis_url) if redis_url else LocalLive(), Ears()
    await live.start(ears)
    try:
        if redis_url:
            await until(lambda: live.known_for)  # It is subscribed.
        yield live, ears
    finally:
        await live.stop()


async def becomes(live, room, visitors):
    async def matches():
        return await live.present(room) == visitors

    await until(matches)
