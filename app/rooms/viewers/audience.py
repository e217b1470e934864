"""A room's viewers, and what each has been sent."""

import secrets
from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import dataclass, field

from app.games.words import Refusal
from app.rooms.model import delta
from app.rooms.model.deadlines import Pace
from app.rooms.model.delta import Json, Op, plain
from app.rooms.model.events import EventBatch
from app.rooms.model.position import Position
from app.rooms.model.state import AnyState
from app.rooms.viewers import same_deal
from app.rooms.viewers.attendance import Attendance
from app.rooms.viewers.documents import Document, Documents, Presence
from app.rooms.viewers.names import Names

ANONYMOUS = "anonymous:"


@dataclass(eq=False)
class Watcher:
    """One socket's place in a room."""

    guest: str | None
    seat: int | None
    """Which of the guest's seats it asked to look through."""
    send: Callable[[Json], None]
    turn_out: Callable[[Refusal], None] = lambda _: None
    insider: str | None = None
    """The guest who was let in, if the table was closed to others. It may only be watching."""
    document: Document | None = None
    """What its patches have built so far."""
    visitor: str = field(init=False)

    def __post_init__(self) -> None:
        self.visitor = self.guest or ANONYMOUS + secrets.token_hex(8)

    def follow(self, order: Sequence[int]) -> None:
        """Keep to the same seat when the seats are renumbered."""
        self.seat = order.index(self.seat) if self.seat in order else None
        self.document = None


class Audience:
    def __init__(self, room: str, attendance: Attendance, names: Names, pace: Pace) -> None:
        self.watchers: list[Watcher] = []
        self.attendance = attendance
        self.names = names
        self._documents = Documents(room, names, pace)
        self._shown: Presence | None = None

    def visitors(self) -> Set[str]:
        return frozenset(watcher.visitor for watcher in self.watchers)

    async def look_around(self, state: AnyState) -> None:
        online = await self.attendance.connected()
        await self.names.learn((each for each in online if not each.startswith(ANONYMOUS)), state)
        self.attendance.set_online(state, online)

    def document(self, position: Position, guest: str | None, seat: int | None) -> Json:
        self._documents.turn_to(position, self.attendance.presence(position.state))
        _, document = self._documents.of(guest, seat)
        return plain(document.whole())

    def tell(self, message: object) -> None:
        """Send every watcher something that is public, and is no part of their document."""
        for watcher in self.watchers:
            watcher.send(message)

    def refresh(self, position: Position) -> None:
        """Show what time and presence have changed, if anything."""
        if self.attendance.presence(position.state) != self._shown:
            self.update(position, EventBatch())

    def update(self, position: Position, batch: EventBatch) -> None:
        """Send each watcher what it lacks of `position`, and its share of the batch."""
        if not self.watchers:
            return
        self._shown = self.attendance.presence(position.state)
        self._documents.turn_to(position, self._shown)
        common, state = _Patcher(""), _Patcher("/state")
        events = batch.told_to((), self.names)
        for watcher in self._still_welcome(position) if position.state.meeting else self.watchers:
            for order in batch.renumberings:
                watcher.follow(order)
            seat, new = self._documents.of(watcher.guest, watcher.seat)
            old, watcher.document = watcher.document, new
            if batch.has_secrets:
                events = batch.told_to(() if seat is None else (seat,), self.names)
            if old is None:
                watcher.send({"type": "snapshot", "seq": position.seq, "document": new.whole()})
                old = new
            ops = common.diff(old.common, new.common) + state.diff(old.state, new.state)
            ops += delta.diff(old.own, new.own)
            if ops or events:
                watcher.send({"type": "patch", "seq": position.seq, "ops": ops, "events": events})

    def _still_welcome(self, position: Position) -> Iterator[Watcher]:
        """Turn out the others, such as a pupil who was moved and has left this table open."""
        for watcher in self.watchers:
            if watcher.insider is None or same_deal.is_insider(position, watcher.insider):
                yield watcher
            else:
                watcher.turn_out(same_deal.refusal())


class _Patcher:
    """For a part that viewers mostly share, so that its change is mostly worked out once."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._old = self._new = None
        self._ops: list[Op] = []

    def diff(self, old: Json, new: Json) -> list[Op]:
        if old is not self._old or new is not self._new:
            self._old, self._new, self._ops = old, new, delta.diff(old, new, self._path)
        return self._ops
