"""A worker's rooms: creating them, keeping those in use in memory, and waking them."""

import asyncio
import logging
import re
import secrets
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Mapping
from contextlib import asynccontextmanager, suppress
from functools import partial

from app.games.interface import AnyGame
from app.games.words import Malformed, Refusal
from app.live.interface import Topic
from app.rooms import lobby, timers
from app.rooms.audience import Watcher
from app.rooms.bots import Thinkers
from app.rooms.edition import Edition, brought_edition, edition_of, standard_edition
from app.rooms.position import Position
from app.rooms.refusals import Missing
from app.rooms.room import Room, Surroundings
from app.rooms.state import AnyState
from app.rooms.uptime import BEAT_SECONDS
from app.storage.records import DatabaseDown, Guest, Summary

log = logging.getLogger(__name__)

SWEEP_SECONDS = 2
IDLE_SECONDS = 60

# No lookalike characters, so that a link can be read aloud. Sixteen of them hold 79 bits.
_ID_ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz"
_ID_LENGTH = 16
_ID = re.compile(f"[{_ID_ALPHABET}]{{{_ID_LENGTH}}}")
_DIGEST = re.compile("[0-9a-f]{64}")


class Rooms:
    def __init__(self, games: Mapping[str, AnyGame], around: Surroundings) -> None:
        self._games = games
        self._around = around
        self._thinkers = Thinkers()
        self._open: dict[str, Room] = {}
        self._users: Counter[str] = Counter()
        self._last_used: dict[str, float] = {}
        self._waking: set[str] = set()
        self._tasks: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self._around.live.start(self)
        await _guarded(self._around.uptime.beat())
        self._spawn(_every(BEAT_SECONDS, self._around.uptime.beat))
        self._spawn(_every(SWEEP_SECONDS, self._sweep))
        try:
            yield
        finally:
            await self._around.live.stop()
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
            self._thinkers.close()

    async def create(
        self,
        host: Guest,
        game: AnyGame,
        seats: int,
        options: Mapping[str, object],
        *,
        sit: bool,
        deck: str | None = None,
    ) -> str:
        state = lobby.new_room(game, host.id, seats, options, sit=sit)
        return await self.found(await self.edition(game, deck), state)

    async def found(self, edition: Edition, state: AnyState) -> str:
        """Store a new room, and return its id."""
        room_id = "".join(secrets.choice(_ID_ALPHABET) for _ in range(_ID_LENGTH))
        first, summary = (
            Position(edition, 0, 0, state).snapshot(room_id),
            Summary(state.status, None),
        )
        await self.keep(edition)
        await self._around.store.create(
            edition.game.id, edition.digest, first, summary, state.guests(), time.time()
        )
        return room_id

    async def keep(self, edition: Edition) -> None:
        await self._around.store.pin(edition.digest, edition.components)

    async def edition(self, game: AnyGame, digest: str | None) -> Edition:
        """The game with the components that were kept under `digest`, or else with its own."""
        if digest is None:
            return standard_edition(game)
        store = self._around.store
        kept = _DIGEST.fullmatch(digest) and await store.is_pinned(digest)
        if kept and (edition := brought_edition(game, await store.components(digest))):
            return edition
        raise Malformed("unknown_deck", "This game has no such deck. Upload the file again.")

    @asynccontextmanager
    async def open(self, room_id: str) -> AsyncIterator[Room]:
        """A room, which stays in memory at least as long as it is in use."""
        room = self._open.get(room_id) or self._open.setdefault(room_id, await self._load(room_id))
        self._users[room_id] += 1
        try:
            yield room
        finally:
            self._users[room_id] -= 1
            self._last_used[room_id] = time.monotonic()

    @asynccontextmanager
    async def watch(self, room_id: str, watcher: Watcher) -> AsyncIterator[Room]:
        async with self.open(room_id) as room:
            try:
                await room.admit(watcher)
                yield room
            finally:
                room.dismiss(watcher)
                self._in_background(room_id, Room.refresh_presence)

    async def guest_renamed(self, guest: str) -> None:
        self._around.live.publish(Topic.GUEST, guest)
        await self._refresh_name(guest)

    def timer_due(self, room: str) -> None:
        if room not in self._waking:
            self._waking.add(room)
            self._spawn(self._wake(room))

    def heard(self, topic: Topic, key: str) -> None:
        if topic is Topic.GUEST:
            self._spawn(self._refresh_name(key))
        elif key in self._open and self._open[key].audience.watchers:
            self._in_background(
                key, Room.catch_up if topic is Topic.ROOM else Room.refresh_presence
            )

    def presence_stale(self) -> None:
        for room_id in self._open:
            self.heard(Topic.PRESENCE, room_id)

    async def _load(self, room_id: str) -> Room:
        store = self._around.store
        stored = await store.find(room_id) if _ID.fullmatch(room_id) else None
        if stored is None or stored.game not in self._games:
            raise Missing("no_room", "There is no table at this address. Check the link.")
        edition = edition_of(self._games[stored.game], await store.components(stored.components))
        room = Room(room_id, Position.rebuilt(edition, *await store.history(room_id)), self._around)
        await room.learn_names(room.head.state.guests())
        # New rules or settings may have changed what is due since it was stored.
        if room.summary(room.head).due_at is not None:
            room.set_timer()
        return room

    async def _refresh_name(self, guest: str) -> None:
        for room in [room for room in self._open.values() if guest in room.audience.names]:
            await room.refresh_name(guest)

    async def _wake(self, room_id: str) -> None:
        try:
            async with self.open(room_id) as room:
                # What could not be done is left to the sweep, which keeps a fault from spinning.
                if await timers.wake(room, self._thinkers):
                    room.set_timer()
        finally:
            self._waking.discard(room_id)

    async def _sweep(self) -> None:
        """Make up, from the database, for any timer or news that the live layer has lost."""
        self._forget_idle_rooms()
        store, uptime = self._around.store, self._around.uptime
        soon = await uptime.now() + SWEEP_SECONDS
        for room_id, due_at in (await store.due_before(soon)).items():
            self._in_background(room_id, partial(self._check_timer, due_at))
        watched = {room.id: room for room in self._open.values() if room.audience.watchers}
        for room_id, number in (await store.heads(list(watched))).items():
            behind = number > watched[room_id].head.number
            self._in_background(room_id, Room.catch_up if behind else timers.review)

    async def _check_timer(self, stored: float, room: Room) -> None:
        if room.summary(room.head).due_at != stored:
            await room.catch_up()
        if room.summary(room.head).due_at is None:
            await self._around.store.forget_due(room.id, stored, room.head.number)
        else:
            room.set_timer()

    def _forget_idle_rooms(self) -> None:
        long_ago = time.monotonic() - IDLE_SECONDS
        for room_id, last_used in list(self._last_used.items()):
            if last_used < long_ago and not self._users[room_id]:
                del self._open[room_id], self._users[room_id], self._last_used[room_id]

    def _in_background(self, room_id: str, job: Callable[[Room], Awaitable[None]]) -> None:
        async def run() -> None:
            async with self.open(room_id) as room:
                await job(room)

        self._spawn(run())

    def _spawn(self, job: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(_guarded(job))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: job.close())  # In case it was cancelled before it began.


async def _every(seconds: float, job: Callable[[], Awaitable[None]]) -> None:
    while True:
        await _guarded(job())
        await asyncio.sleep(seconds)


async def _guarded(job: Awaitable[None]) -> None:
    """Run background work, which the next sweep repeats if it fails."""
    try:
        with suppress(Refusal):
            await job
    except DatabaseDown as error:
        log.warning("The database does not answer: %s", error)
    except Exception:
        log.exception("Background work failed")
