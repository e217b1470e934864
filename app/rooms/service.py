"""A worker's rooms: creating them, keeping those in use in memory, and waking them."""

import asyncio
import logging
import re
import secrets
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager
from functools import partial

from msgspec.json import encode

from app.games.interface import AnyGame
from app.games.words import Malformed
from app.live.interface import Topic
from app.rooms import housekeeping, lobby, timers
from app.rooms.audience import Watcher
from app.rooms.background import Background, guarded
from app.rooms.edition import Edition, brought_edition, edition_of, standard_edition
from app.rooms.meter import Load
from app.rooms.policy import Policy
from app.rooms.position import Position
from app.rooms.refusals import no_room
from app.rooms.room import Room
from app.rooms.state import AnyState
from app.rooms.surroundings import Surroundings
from app.rooms.uptime import BEAT_SECONDS
from app.storage.records import Guest, Summary

log = logging.getLogger(__name__)

SWEEP_SECONDS = 2
IDLE_SECONDS = 60
TIDY_SECONDS = 600
ROOMS_PER_BREATH = 25
"""How many the sweep looks at before it lets waiting moves through."""

# No lookalike characters, so that a link can be read aloud. Sixteen of them hold 79 bits.
_ID_ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz"
_ID_LENGTH = 16
_ID = re.compile(f"[{_ID_ALPHABET}]{{{_ID_LENGTH}}}")
_DIGEST = re.compile("[0-9a-f]{64}")


class Rooms:
    def __init__(self, games: Mapping[str, AnyGame], around: Surroundings) -> None:
        self._games = games
        self.around = around
        self._open: dict[str, Room] = {}
        self._users: Counter[str] = Counter()
        self._last_used: dict[str, float] = {}
        self._waking: set[str] = set()
        self._background = Background()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        around = self.around
        logging.getLogger().addHandler(around.meter)
        await around.live.start(self)
        await guarded(around.uptime.beat())
        await guarded(around.house.refresh())
        self._background.repeat(BEAT_SECONDS, around.uptime.beat)
        self._background.repeat(SWEEP_SECONDS, self._sweep)
        self._background.repeat(SWEEP_SECONDS, self.report)
        self._background.repeat(TIDY_SECONDS, self._tidy)
        try:
            yield
        finally:
            await around.live.stop()
            await self._background.stop()
            around.thinkers.close()
            await guarded(around.workers.withdraw(around.meter.worker))
            logging.getLogger().removeHandler(around.meter)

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
        self.around.house.policy.check_guest(state.host)
        self.around.house.policy.check_new_game(edition.game)
        room_id = "".join(secrets.choice(_ID_ALPHABET) for _ in range(_ID_LENGTH))
        first, summary = (
            Position(edition, 0, 0, state).snapshot(room_id),
            Summary(state.status, None),
        )
        await self.keep(edition)
        await self.around.store.create(
            edition.game.id, edition.digest, first, summary, state.guests(), time.time()
        )
        log.info("A room is open", extra={"room": room_id, "game": edition.game.id})
        return room_id

    async def delete(self, room_id: str) -> None:
        if not (_ID.fullmatch(room_id) and await self.around.eraser.room(room_id)):
            raise no_room()
        self._announce_deletion(room_id)

    async def revise_policy(self, change: Callable[[Policy], Policy]) -> None:
        """Other workers find it at their next sweep."""
        await self.around.house.revise(change)
        for room in self._open.values():
            room.audience.refresh(room.head)
        self._background.spawn(self._tidy())

    async def report(self) -> None:
        """Store how this worker is doing."""
        watchers = [watcher for room in self._open.values() for watcher in room.audience.watchers]
        guests = {watcher.guest for watcher in watchers if watcher.guest}
        load = Load(len(self._open), len(watchers), len(guests), self.around.live.reachable)
        vitals = self.around.meter.vitals(load)
        await self.around.workers.report(vitals.worker, encode(vitals).decode(), vitals.seen_at)

    async def keep(self, edition: Edition) -> None:
        await self.around.store.pin(edition.digest, edition.components)

    async def edition(self, game: AnyGame, digest: str | None) -> Edition:
        """The game with the components that were kept under `digest`, or else with its own."""
        if digest is None:
            return standard_edition(game)
        store = self.around.store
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
        self.around.live.publish(Topic.GUEST, guest)
        await self._refresh_name(guest)

    def timer_due(self, room: str) -> None:
        if room not in self._waking:
            self._waking.add(room)
            self._background.spawn(self._wake(room))

    def heard(self, topic: Topic, key: str) -> None:
        if topic is Topic.GUEST:
            self._background.spawn(self._refresh_name(key))
        elif topic is Topic.DELETED:
            self._close(key)
        elif key in self._open and self._open[key].audience.watchers:
            self._in_background(
                key, Room.catch_up if topic is Topic.ROOM else Room.refresh_presence
            )

    def presence_stale(self) -> None:
        for room_id in self._open:
            self.heard(Topic.PRESENCE, room_id)

    async def _load(self, room_id: str) -> Room:
        store = self.around.store
        stored = await store.find(room_id) if _ID.fullmatch(room_id) else None
        history = await store.history(room_id) if stored else None
        if stored is None or history is None or stored.game not in self._games:
            raise no_room()
        edition = edition_of(self._games[stored.game], await store.components(stored.components))
        room = Room(room_id, Position.rebuilt(edition, *history), self.around)
        await room.learn_names(room.head.members)
        # New rules or settings may have changed what is due since it was stored.
        if room.summary.due_at is not None:
            room.set_timer()
        return room

    async def _refresh_name(self, guest: str) -> None:
        for room in [room for room in self._open.values() if guest in room.audience.names]:
            await room.refresh_name(guest)

    async def _wake(self, room_id: str) -> None:
        try:
            async with self.open(room_id) as room:
                # What could not be done is left to the sweep, which keeps a fault from spinning.
                if await timers.wake(room):
                    room.set_timer()
        finally:
            self._waking.discard(room_id)

    async def _sweep(self) -> None:
        """Make up, from the database, for any timer or news that the live layer has lost."""
        self._forget_idle_rooms()
        store, uptime = self.around.store, self.around.uptime
        soon = await uptime.now() + SWEEP_SECONDS
        for room_id, due_at in (await store.due_before(soon)).items():
            self._in_background(room_id, partial(self._check_timer, due_at))
        await self.around.house.refresh()
        rooms = list(self._open.values())
        heads = await store.heads([room.id for room in rooms])
        for count, room in enumerate(rooms, 1):
            if room.id not in heads:
                self._close(room.id)
            elif room.audience.watchers and heads[room.id] > room.head.number:
                self._in_background(room.id, Room.catch_up)
            elif room.audience.watchers:
                room.audience.refresh(room.head)  # Time alone makes someone overdue.
                if room.audience.attendance.next_host(room.head.state):
                    self._in_background(room.id, timers.pass_hosting)
            if count % ROOMS_PER_BREATH == 0:
                await asyncio.sleep(0)

    async def _tidy(self) -> None:
        for room_id in await housekeeping.delete_expired(
            self.around.eraser, self.around.house.policy
        ):
            self._announce_deletion(room_id)

    def _announce_deletion(self, room_id: str) -> None:
        self.around.live.publish(Topic.DELETED, room_id)
        self._close(room_id)

    def _close(self, room_id: str) -> None:
        if room := self._open.pop(room_id, None):
            for watcher in room.audience.watchers:
                watcher.turn_out(no_room())

    async def _check_timer(self, stored: float, room: Room) -> None:
        if room.summary.due_at != stored:
            await room.catch_up()
        if room.summary.due_at is None:
            await self.around.store.forget_due(room.id, stored, room.head.number)
        else:
            room.set_timer()

    def _forget_idle_rooms(self) -> None:
        long_ago = time.monotonic() - IDLE_SECONDS
        for room_id, last_used in list(self._last_used.items()):
            if last_used < long_ago and not self._users[room_id]:
                self._open.pop(room_id, None)
                del self._users[room_id], self._last_used[room_id]

    def _in_background(self, room_id: str, job: Callable[[Room], Awaitable[None]]) -> None:
        async def run() -> None:
            async with self.open(room_id) as room:
                await job(room)

        self._background.spawn(run())
