"""The live layer shared by any number of workers through Redis.

All that a worker has to say or ask waits in an outbox and leaves in one round trip. While Redis is
down, the worker carries on with its own alarms and visitors, and the last known of the others'.
"""

import asyncio
import contextlib
import logging
import secrets
import time
from collections import defaultdict
from collections.abc import Set
from dataclasses import dataclass, field

import msgspec
import redis
from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from app.live.interface import Listener, Topic
from app.live.local import Alarms, LocalLive
from app.live.peers import LATE_SECONDS, WORKER_LIFE_SECONDS, Peers
from app.settings import SetupError

log = logging.getLogger(__name__)

NEWS = "tablee:news"
TIMERS = "tablee:timers"
WORKERS = "tablee:workers"
HEARTBEAT_SECONDS = 1
TIMEOUT_SECONDS = 2
PARTING_SECONDS = 0.5

_EDITION = ""
"""The field that changes whenever a presence hash is written anew. One without it is partial."""
_FAILURES = (redis.RedisError, OSError)
_CLAIM_DUE_TIMERS = """
local due = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1])
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', ARGV[1])
return due
"""


def check_reachable(url: str) -> None:
    try:
        with redis.Redis.from_url(url, socket_connect_timeout=5, socket_timeout=5) as client:
            client.ping()
    except (*_FAILURES, ValueError, TypeError) as error:
        raise SetupError(f"Cannot use the Redis of TABLEE_REDIS_URL: {error}") from None


def _presence_key(worker: str) -> str:
    """A hash from room to visitors, which expires with its worker."""
    return f"tablee:presence:{worker}"


def _echo_channel(worker: str) -> str:
    """On which a worker hears its own heartbeat, and so knows that no news means no news."""
    return f"tablee:echo:{worker}"


def _entries_channel(worker: str) -> str:
    """On which the other workers tell this one of what they have stored."""
    return f"tablee:entries:{worker}"


def _signals_channel(worker: str) -> str:
    """On which the other workers tell this one of what is not stored, such as pointing."""
    return f"tablee:signals:{worker}"


class _News(msgspec.Struct):
    worker: str
    items: set[tuple[Topic, str]]
    """With none, the worker has written its presence anew."""


_Entries = list[tuple[str, msgspec.Raw]]
"""Each with its room's id. An entry is `null` for a worker that seems to have no visitor there."""
_NULL = msgspec.Raw(b"null")
_decode_entries = msgspec.json.Decoder(_Entries).decode


@dataclass
class _Outbox:
    entries: _Entries = field(default_factory=list)
    signals: _Entries = field(default_factory=list)
    news: set[tuple[Topic, str]] = field(default_factory=set)
    timers: dict[str, float | None] = field(default_factory=dict)
    presence: set[str] = field(default_factory=set)
    ringing: set[str] = field(default_factory=set)
    to_read: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    """For each other worker, the rooms in which it says that its visitors have changed."""
    beat: bool = False
    start_afresh: bool = False


class RedisLive(LocalLive):
    def __init__(self, url: str) -> None:
        super().__init__()
        self._redis = Redis.from_url(
            url,
            decode_responses=True,
            socket_timeout=TIMEOUT_SECONDS,
            socket_connect_timeout=TIMEOUT_SECONDS,
            retry=Retry(NoBackoff(), 0),  # A break must be seen: news may have been lost in it.
        )
        self._edition: str | None = None
        self._peers = Peers()
        self._outbox = _Outbox()
        self._wake = asyncio.Event()
        self._beaten_at = self._echoed_at = float("-inf")
        self._known_since = None
        self._up = True
        self._running = True

    @property
    def reachable(self) -> bool:
        return self._up

    @property
    def known_for(self) -> float:
        # Checked here too, since a silent Redis says nothing until a timeout.
        return super().known_for if self._in_touch() else 0

    async def start(self, listener: Listener) -> None:
        self._listener = listener
        # An alarm only says when to ask: the queue in Redis decides which worker wakes the room.
        self._alarms = Alarms(self._ring, listener.now)
        with contextlib.suppress(*_FAILURES):
            await self._beat(afresh=True)
        self._tasks = [asyncio.create_task(job) for job in (self._pump(), self._subscribe())]

    async def stop(self) -> None:
        await super().stop()
        self._running = False  # redis-py may take a cancellation for one of its own timeouts.
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks, timeout=PARTING_SECONDS)
        with contextlib.suppress(*_FAILURES):
            async with asyncio.timeout(PARTING_SECONDS):
                await self._send(self._outbox, claim=False)  # Its last visitors have just left.
                await self._redis.delete(_presence_key(self.worker))
        with contextlib.suppress(*_FAILURES):
            await self._redis.aclose()

    def publish(self, topic: Topic, key: str) -> None:
        self._outbox.news.add((topic, key))
        # With no other worker known, news can wait for the next heartbeat, which looks for one.
        if self._peers:
            self._wake.set()

    def publish_entry(self, room: str, entry: bytes) -> None:
        if self._peers:
            self._outbox.entries.append((room, msgspec.Raw(entry)))
            self._wake.set()

    def publish_signal(self, room: str, signal: bytes) -> None:
        if self._peers.visitors(room):
            self._outbox.signals.append((room, msgspec.Raw(signal)))
            self._wake.set()

    def schedule(self, room: str, moment: float | None) -> None:
        super().schedule(room, moment)
        self._outbox.timers[room] = moment
        self._wake.set()

    def set_present(self, room: str, visitors: Set[str]) -> None:
        super().set_present(room, visitors)
        self._outbox.presence.add(room)
        self.publish(Topic.PRESENCE, room)
        self._wake.set()

    async def present(self, room: str) -> Set[str]:
        return await super().present(room) | self._peers.visitors(room)

    def roll_call(self, alive: Set[str] | None) -> None:
        if alive is not None:
            self._peers.alive = alive - {self.worker}
        super().roll_call(alive)

    def _in_touch(self) -> bool:
        lately = min(self._beaten_at, self._echoed_at) > time.monotonic() - LATE_SECONDS
        return self._up and lately and self._peers.all_accounted_for

    def _ring(self, room: str) -> None:
        self._outbox.ringing.add(room)
        self._wake.set()

    async def _pump(self) -> None:
        next_beat = 0.0
        while self._running:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(max(0, next_beat - time.monotonic())):
                    await self._wake.wait()
            self._wake.clear()
            outbox, self._outbox = self._outbox, _Outbox()
            beating = outbox.beat or time.monotonic() >= next_beat
            due: Set[str] = outbox.ringing
            try:
                if beating:
                    await self._beat(afresh=outbox.start_afresh or not self._up)
                if self._up:
                    due = await self._send(outbox, claim=beating or bool(outbox.ringing))
                    await self._read(outbox.to_read)
            except _FAILURES as error:
                if self._up:
                    log.error("Redis is down, and play goes on without it: %s", error)
                self._up = False
                self._review()
            if beating:
                next_beat = time.monotonic() + HEARTBEAT_SECONDS
            for room in due:
                self._listener.timer_due(room)

    async def _send(self, outbox: _Outbox, *, claim: bool) -> Set[str]:
        """Empty the outbox, and return the rooms whose timers this worker has claimed."""
        pipeline, key = self._redis.pipeline(transaction=False), _presence_key(self.worker)
        for room in outbox.presence:
            if visitors := self._visitors.get(room):
                pipeline.hset(key, room, " ".join(visitors))
            else:
                pipeline.hdel(key, room)
        for room, moment in outbox.timers.items():
            if moment is None:
                pipeline.zrem(TIMERS, room)
            else:
                pipeline.zadd(TIMERS, {room: moment})
        if outbox.entries:
            for worker, rooms in self._peers.rooms_by_worker().items():
                theirs = [(room, each if room in rooms else _NULL) for room, each in outbox.entries]
                pipeline.publish(_entries_channel(worker), msgspec.json.encode(theirs))
        if outbox.signals:
            for worker, rooms in self._peers.rooms_by_worker().items():
                if theirs := [(room, each) for room, each in outbox.signals if room in rooms]:
                    pipeline.publish(_signals_channel(worker), msgspec.json.encode(theirs))
        if outbox.news:
            pipeline.publish(NEWS, msgspec.json.encode(_News(self.worker, outbox.news)))
        if claim:
            pipeline.eval(_CLAIM_DUE_TIMERS, 1, TIMERS, repr(self._listener.now()))
        answers = await pipeline.execute()
        return set(answers[-1]) if claim else set()

    async def _read(self, changed: dict[str, set[str]]) -> None:
        """Bring the copy up to date with the news. A worker not yet copied is left to a beat."""
        asked = {w: list(rooms) for w, rooms in changed.items() if self._peers.edition_of(w)}
        if not asked:
            return
        pipeline = self._redis.pipeline(transaction=False)
        for worker, rooms in asked.items():
            pipeline.hmget(_presence_key(worker), [_EDITION, *rooms])
        answers = await pipeline.execute()
        for (worker, rooms), (edition, *visitors) in zip(asked.items(), answers, strict=True):
            if edition != self._peers.edition_of(worker):
                self._peers.doubt(worker)
                continue
            self._peers.amend(worker, dict(zip(rooms, visitors, strict=True)))
            for room in rooms:
                self._listener.heard(Topic.PRESENCE, room)
        self._review()

    async def _beat(self, *, afresh: bool) -> None:
        """Show that this worker lives, and find out which others do."""
        asked, key = time.monotonic(), _presence_key(self.worker)
        pipeline = self._redis.pipeline()
        pipeline.hget(key, _EDITION)
        pipeline.expire(key, WORKER_LIFE_SECONDS)
        pipeline.sadd(WORKERS, self.worker)
        pipeline.publish(_echo_channel(self.worker), "")
        pipeline.smembers(WORKERS)
        edition, *_, workers = await pipeline.execute()
        if afresh or edition != self._edition:
            self._known_since = None
            self._peers.doubt_all()
            await self._write_anew()
        changed = await self._look_at(sorted(set(workers) - {self.worker}))

        if not self._up:
            log.warning("Redis is back.")
        self._up, self._beaten_at = True, asked
        self._review()
        if changed:
            self._listener.presence_stale()

    async def _write_anew(self) -> None:
        """In one transaction, so that nobody reads half of it."""
        self._edition, key = secrets.token_hex(4), _presence_key(self.worker)
        rooms = [part for room, there in self._visitors.items() for part in (room, " ".join(there))]
        pipeline = self._redis.pipeline()
        pipeline.delete(key)
        pipeline.hset(key, _EDITION, self._edition, items=rooms)
        pipeline.expire(key, WORKER_LIFE_SECONDS)
        pipeline.sadd(WORKERS, self.worker)
        pipeline.publish(NEWS, msgspec.json.encode(_News(self.worker, set())))
        await pipeline.execute()

    async def _look_at(self, others: list[str]) -> bool:
        """Note who beats, copy what was written anew, and say whether the copy has changed."""
        pipeline = self._redis.pipeline()
        for other in others:
            pipeline.hget(_presence_key(other), _EDITION)
            pipeline.pttl(_presence_key(other))
        answers = await pipeline.execute()
        self._review()  # A lapse counts, even if what follows ends it.
        registered, outdated = set(), []
        for other, edition, life in zip(others, answers[::2], answers[1::2], strict=True):
            if edition:
                registered.add(other)
                self._peers.saw(other, max(0, WORKER_LIFE_SECONDS - life / 1000))
                if edition != self._peers.edition_of(other):
                    self._peers.doubt(other)
                    outdated.append(other)
        died = self._peers.keep_only(registered)
        if died or outdated:
            self._known_since = None

        for other in outdated:
            pipeline.hgetall(_presence_key(other))
        for other in set(others) - registered:
            pipeline.srem(WORKERS, other)
        for other, rooms in zip(outdated, await pipeline.execute(), strict=False):
            if edition := rooms.pop(_EDITION, None):
                self._peers.copy(other, edition, rooms)
        return died or bool(outdated)

    async def _subscribe(self) -> None:
        while self._running:
            with contextlib.suppress(*_FAILURES):
                await self._listen()
            self._echoed_at = float("-inf")
            self._review()
            await asyncio.sleep(HEARTBEAT_SECONDS)

    async def _listen(self) -> None:
        """Until the subscription breaks, or goes silent."""
        async with self._redis.pubsub() as channel:
            own = (_echo_channel, _entries_channel, _signals_channel)
            await channel.subscribe(NEWS, *(named(self.worker) for named in own))
            heard_at = time.monotonic()
            while self._running and time.monotonic() - heard_at < LATE_SECONDS:
                if message := await channel.get_message(timeout=HEARTBEAT_SECONDS):
                    heard_at = time.monotonic()
                    self._receive(message["type"], message["channel"], message["data"])

    def _receive(self, kind: str, channel: str, data: str) -> None:
        if (kind, channel) == ("subscribe", NEWS):
            self._peers.doubt_all()
            self._outbox.beat = self._outbox.start_afresh = True
            self._wake.set()
        elif (kind, channel) == ("message", NEWS):
            # It may be from a later version, during an upgrade. The sweep makes up for it.
            with contextlib.suppress(msgspec.DecodeError):
                self._hear(msgspec.json.decode(data, type=_News))
        elif (kind, channel) == ("message", _entries_channel(self.worker)):
            with contextlib.suppress(msgspec.DecodeError):
                self._hear_entries(_decode_entries(data))
        elif (kind, channel) == ("message", _signals_channel(self.worker)):
            with contextlib.suppress(msgspec.DecodeError):
                for room, signal in _decode_entries(data):
                    self._listener.heard_signal(room, bytes(signal))
        elif kind == "message":
            self._review()
            self._echoed_at = time.monotonic()
            self._review()

    def _hear_entries(self, entries: _Entries) -> None:
        for room, entry in entries:
            if entry == _NULL:
                self._listener.heard(Topic.ROOM, room)
            else:
                self._listener.heard_entry(room, bytes(entry))

    def _hear(self, news: _News) -> None:
        if news.worker == self.worker:
            return
        if not news.items:
            self._outbox.beat = True
            self._wake.set()
        for topic, key in news.items:
            if topic is Topic.PRESENCE:
                self._outbox.to_read[news.worker].add(key)
                self._wake.set()
            else:
                self._listener.heard(topic, key)
