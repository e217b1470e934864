"""What can be asked of a worker's rooms: create one, open it, watch it, delete it."""

import logging
import re
import time
from collections.abc import AsyncIterator, Mapping, Set
from contextlib import asynccontextmanager

from app.games.interface import AnyGame
from app.games.words import Malformed
from app.live.interface import Live, Topic
from app.ops.policy import PolicyCache
from app.ops.retention import Retention
from app.refusals import no_room
from app.rooms.handlers import lobby
from app.rooms.model.deadlines import Pace, summarise
from app.rooms.model.edition import Edition, brought_edition, standard_edition
from app.rooms.model.position import Position
from app.rooms.model.state import AnyState
from app.rooms.viewers.audience import Watcher
from app.rooms.viewers.sockets import SocketCounts
from app.rooms.worker.cache import ROOM_ID, RoomCache, new_room_id
from app.rooms.worker.room import Room
from app.storage.records import Guest, Snapshot, Summary
from app.storage.rooms import RoomStore

log = logging.getLogger(__name__)

_DIGEST = re.compile("[0-9a-f]{64}")


class Rooms:
    def __init__(
        self,
        cache: RoomCache,
        store: RoomStore,
        retention: Retention,
        policies: PolicyCache,
        live: Live,
        pace: Pace,
    ) -> None:
        self.open = cache.open
        self._cache = cache
        self._store = store
        self._retention = retention
        self._policies = policies
        self._live = live
        self._pace = pace
        self._sockets = SocketCounts()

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
        return await self.add(await self.edition(game, deck), state)

    async def add(self, edition: Edition, state: AnyState) -> str:
        """Store a new room, and return its id."""
        self._policies.policy.check_guest(state.host)
        self.check_may_open(edition.game)
        first, summary, members = self.first_records(edition, state)
        await self.keep(edition)
        await self._store.create(
            edition.game.id, edition.digest, first, summary, members, time.time()
        )
        log.info("A room is open", extra={"room": first.room, "game": edition.game.id})
        return first.room

    def check_may_open(self, game: AnyGame) -> None:
        self._policies.policy.check_new_game(game)

    def first_records(
        self, edition: Edition, state: AnyState
    ) -> tuple[Snapshot, Summary, set[str]]:
        """What is stored of a new room, under a new id: its snapshot, summary and members."""
        first = Position(edition, 0, 0, state)
        return first.snapshot(new_room_id()), summarise(first, self._pace), first.members

    async def connected(self, room_id: str) -> Set[str]:
        """Through any worker. It opens no room."""
        return await self._live.present(room_id)

    async def exists(self, room_id: str) -> bool:
        return await self._store.find(room_id) is not None

    async def keep(self, edition: Edition) -> None:
        await self._store.pin(edition.digest, edition.components)

    async def edition(self, game: AnyGame, digest: str | None) -> Edition:
        """The game with the components that were kept under `digest`, or else with its own."""
        if digest is None:
            return standard_edition(game)
        store = self._store
        kept = _DIGEST.fullmatch(digest) and await store.is_pinned(digest)
        if kept and (edition := brought_edition(game, await store.components(digest))):
            return edition
        raise Malformed("unknown_deck", "This game has no such deck. Upload the file again.")

    @asynccontextmanager
    async def watch(self, room_id: str, watcher: Watcher) -> AsyncIterator[Room]:
        async with self.open(room_id) as room:
            state, guest = room.head.state, watcher.guest
            member = guest in room.head.members.union(state.admitted) or state.is_host(guest)
            with self._sockets.holding(room_id, guest, member=member):
                try:
                    await room.admit(watcher)
                    yield room
                finally:
                    room.dismiss(watcher)
                    self._cache.later(room_id, Room.refresh_presence)

    async def delete(self, room_id: str) -> None:
        if not (ROOM_ID.fullmatch(room_id) and await self._retention.delete_room(room_id)):
            raise no_room()
        self._announce_deletion(room_id)

    async def delete_expired(self) -> None:
        for room_id in await self._retention.delete_expired():
            self._announce_deletion(room_id)

    async def guest_renamed(self, guest: str) -> None:
        self._live.publish(Topic.GUEST, guest)
        await self._cache.refresh_name(guest)

    def _announce_deletion(self, room_id: str) -> None:
        self._live.publish(Topic.DELETED, room_id)
        self._cache.forget_deleted(room_id)
