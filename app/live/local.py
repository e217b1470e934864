"""The live layer of a single worker."""

import asyncio
import secrets
import time
from collections.abc import Callable, Set

from app.live.interface import Listener, Topic


class Alarms:
    """At most one alarm for each room, on the event loop."""

    def __init__(self, ring: Callable[[str], None], now: Callable[[], float]) -> None:
        self._ring = ring
        self._now = now
        self._handles: dict[str, asyncio.TimerHandle] = {}

    def set(self, room: str, moment: float | None) -> None:
        if earlier := self._handles.pop(room, None):
            earlier.cancel()
        if moment is not None:
            delay = max(0, moment - self._now())
            loop = asyncio.get_running_loop()
            self._handles[room] = loop.call_later(delay, self._go_off, room, moment)

    def clear(self) -> None:
        for room in list(self._handles):
            self.set(room, None)

    def _go_off(self, room: str, moment: float) -> None:
        if self._now() < moment:  # The loop rounds its delays, and knows nothing of outages.
            self.set(room, moment)
        else:
            del self._handles[room]
            self._ring(room)


class LocalLive:
    def __init__(self) -> None:
        self._visitors: dict[str, Set[str]] = {}
        self._known_since: float | None = time.monotonic()
        self._database_up = True
        self.worker = secrets.token_hex(8)

    @property
    def reachable(self) -> bool | None:
        return None

    @property
    def known_for(self) -> float:
        return 0 if self._known_since is None else time.monotonic() - self._known_since

    async def start(self, listener: Listener) -> None:
        self._listener = listener
        self._alarms = Alarms(listener.timer_due, listener.now)

    async def stop(self) -> None:
        self._alarms.clear()

    def publish(self, topic: Topic, key: str) -> None:
        """There is no other worker to tell."""

    def publish_entry(self, room: str, entry: bytes) -> None:
        """There is no other worker to tell."""

    def publish_signal(self, room: str, signal: bytes) -> None:
        """There is no other worker to tell."""

    def schedule(self, room: str, moment: float | None) -> None:
        self._alarms.set(room, moment)

    def set_present(self, room: str, visitors: Set[str]) -> None:
        if visitors:
            self._visitors[room] = visitors
        else:
            self._visitors.pop(room, None)

    async def present(self, room: str) -> Set[str]:
        return self._visitors.get(room, frozenset())

    def roll_call(self, alive: Set[str] | None) -> None:
        self._database_up = alive is not None
        self._review()

    def _in_touch(self) -> bool:
        """Whether every other worker's visitors are known."""
        return True

    def _review(self) -> None:
        # With no database nobody can connect, so whoever is missing may well be at the door.
        if not (self._database_up and self._in_touch()):
            self._known_since = None
        elif self._known_since is None:
            self._known_since = time.monotonic()
            self._listener.presence_stale()
