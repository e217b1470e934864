"""The group pages that are open on this worker: they are kept current, and their members present.

Workers tell each other nothing. Each one polls the versions of the groups that it watches, and
the tables of their meetings.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

from app.games.words import Refusal
from app.groups import roster
from app.groups.documents import Part, Rights, View, own_part, rights_of, shared_part
from app.groups.meetings.documents import Translate
from app.refusals import Denied, Missing
from app.rooms.model.delta import Op, diff
from app.rooms.viewers.sockets import SocketCounts
from app.rooms.worker.tasks import guarded
from app.storage.groups.directory import GroupDirectory
from app.storage.groups.store import GroupStore

POLL_SECONDS = 1
GATHER_SECONDS = 0.2
"""The least time between two rounds, so that a crowd's arrivals go out together."""
REREAD_SECONDS = 30
"""Who is present changes with time alone, which no version tells."""
SEEN_SECONDS = 60


@dataclass(eq=False)
class Watcher:
    guest: str
    send: Callable[[object], None]
    turn_out: Callable[[Refusal], None]
    translate: Translate
    shared: Part = field(default_factory=dict)
    own: Part = field(default_factory=dict)


@dataclass
class _Audience:
    watchers: set[Watcher] = field(default_factory=set)
    view: View | None = None
    read_at: float = 0


class Watching:
    def __init__(
        self,
        store: GroupStore,
        directory: GroupDirectory,
        read: Callable[[str, Collection[str]], Awaitable[View]],
        follow_play: Callable[[View, Collection[str]], Awaitable[View]],
    ) -> None:
        self._store = store
        self._directory = directory
        self._read = read
        self._follow_play = follow_play
        self._audiences: dict[str, _Audience] = {}
        self._sockets = SocketCounts()
        self._stirred = asyncio.Event()

    @asynccontextmanager
    async def watch(self, group_id: str, watcher: Watcher) -> AsyncIterator[None]:
        """For a guest who was found to be a member. Their snapshot comes with the next round."""
        with self._sockets.holding(group_id, watcher.guest, member=True):
            audience = self._audiences.setdefault(group_id, _Audience())
            audience.watchers.add(watcher)
            self.refresh(group_id)
            try:
                yield
            finally:
                audience.watchers.discard(watcher)
                if not audience.watchers:
                    del self._audiences[group_id]

    def refresh(self, group_id: str) -> None:
        """Have a group read again at once, for the pages that are open on this worker."""
        if audience := self._audiences.get(group_id):
            audience.read_at = 0
            self._stirred.set()

    async def run(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(POLL_SECONDS - GATHER_SECONDS):
                    await self._stirred.wait()
            self._stirred.clear()
            if self._audiences:
                await guarded(self._round())
            await asyncio.sleep(GATHER_SECONDS)

    async def _round(self) -> None:
        audiences = dict(self._audiences)
        versions = await self._directory.versions(list(audiences))
        for group_id, audience in audiences.items():
            current = audience.view and audience.view.group.version == versions.get(group_id)
            if not current or not 0 <= time.time() - audience.read_at < REREAD_SECONDS:
                await guarded(self._update(group_id, audience))
            elif audience.view and audience.view.schedule.on:
                await guarded(self._update_tables(audience, audience.view))

    async def _update_tables(self, audience: _Audience, before: View) -> None:
        watchers = [watcher for watcher in audience.watchers if watcher.shared]
        audience.view = view = await self._follow_play(before, {w.guest for w in watchers})
        if view.schedule != before.schedule:
            _tell(view, watchers)

    async def _update(self, group_id: str, audience: _Audience) -> None:
        # One who arrives during the read may have joined after it, and waits for the next.
        watchers = list(audience.watchers)
        here = {watcher.guest for watcher in watchers}
        audience.view, audience.read_at = None, time.time()
        try:
            audience.view = view = await self._read(group_id, here)
        except Missing as refusal:
            for watcher in watchers:
                watcher.turn_out(refusal)
            return
        _tell(view, watchers)
        ages = {m.id: view.now - m.seen_at for m in view.group.members if m.guest in here}
        if any(age > SEEN_SECONDS for age in ages.values()):
            await self._store.mark_seen(group_id, list(ages), view.now)
            self._stirred.set()


def _edits(before: Part, after: Part) -> list[Op]:
    """Field by field, since a part must never replace the whole document."""
    return [op for name, value in after.items() for op in diff(before[name], value, f"/{name}")]


def _tell(view: View, watchers: list[Watcher]) -> None:
    """The shared parts are made and compared once, however many are watching."""
    parts: dict[Rights, Part] = {}
    earlier = [watcher.shared for watcher in watchers]  # Held, so that no `id` is used twice.
    patches: dict[tuple[int, Rights], list[Op]] = {}
    for watcher, before in zip(watchers, earlier, strict=True):
        try:
            member = roster.member_of(view.group, watcher.guest)
        except Denied as refusal:
            watcher.turn_out(refusal)
            continue
        if (rights := rights_of(view, member)) not in parts:
            parts[rights] = shared_part(view, rights)
        shared, own = parts[rights], own_part(view, member, watcher.translate)
        seq = view.group.version
        if not before:
            watcher.send({"type": "snapshot", "seq": seq, "document": shared | own})
        else:
            if (key := (id(before), rights)) not in patches:
                patches[key] = _edits(before, shared)
            if ops := patches[key] + _edits(watcher.own, own):
                watcher.send({"type": "patch", "seq": seq, "ops": ops, "events": []})
        watcher.shared, watcher.own = shared, own
