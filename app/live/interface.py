"""What a worker asks of the live layer, and hears from it."""

from collections.abc import Set
from enum import StrEnum
from typing import Protocol


class Topic(StrEnum):
    """What another worker has changed. The news names it; the change itself is read afresh."""

    ROOM = "room"
    PRESENCE = "presence"
    GUEST = "guest"
    DELETED = "deleted"
    POINTED = "pointed"
    """For the bots. It is stored nowhere, so this news holds the gesture itself."""


class Listener(Protocol):
    def now(self) -> float:
        """The time in which timers are set. All workers agree on it."""

    def timer_due(self, room: str) -> None: ...

    def heard(self, topic: Topic, key: str) -> None: ...

    def heard_entry(self, room: str, entry: bytes) -> None: ...

    def heard_signal(self, room: str, signal: bytes) -> None: ...

    def presence_stale(self) -> None:
        """A worker came or went, or news was missed: who is online may differ in any room."""


class Live(Protocol):
    """No method fails, and none makes a command wait for the network."""

    worker: str
    """This worker's name among the others."""

    @property
    def reachable(self) -> bool | None:
        """Whether its server answers, if it has one."""

    @property
    def known_for(self) -> float:
        """For how many seconds `present` has been the whole truth: 0 while it may not be."""

    async def start(self, listener: Listener) -> None: ...

    async def stop(self) -> None: ...

    def publish(self, topic: Topic, key: str) -> None:
        """Tell the other workers."""

    def publish_entry(self, room: str, entry: bytes) -> None:
        """Hand a stored entry, as JSON, to the workers that have visitors in its room.

        The others only hear that the room has changed.
        """

    def publish_signal(self, room: str, signal: bytes) -> None:
        """Hand JSON that is stored nowhere to the workers that have visitors in a room.

        It follows the entries published before it. If it is lost, nothing makes up for it.
        """

    def schedule(self, room: str, moment: float | None) -> None:
        """Have one worker woken for `room` at this time, in place of any other timer."""

    def set_present(self, room: str, visitors: Set[str]) -> None:
        """Say who is connected to `room` through this worker."""

    async def present(self, room: str) -> Set[str]:
        """Who is connected to `room` through any worker, as far as was last known."""

    def roll_call(self, alive: Set[str] | None) -> None:
        """Say which workers report to the database, or None while it is down.

        That tells a dead worker from one that is only cut off from the others.
        """
