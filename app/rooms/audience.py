"""A room's viewers, and what each has been sent."""

import secrets
from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass, field

from msgspec import Raw
from msgspec.json import decode

from app.games.words import Refusal
from app.rooms import delta
from app.rooms.attendance import Attendance
from app.rooms.delta import Json, Op
from app.rooms.documents import Documents, Scene
from app.rooms.events import Story
from app.rooms.position import Parts, Position
from app.rooms.surroundings import Surroundings

ANONYMOUS = "anonymous:"


@dataclass(eq=False)
class Watcher:
    """One socket's place in a room."""

    guest: str | None
    seat: int | None
    """Which of the guest's seats it asked to look through."""
    send: Callable[[Json], None]
    turn_out: Callable[[Refusal], None] = lambda _: None
    document: Parts | None = None
    """What its patches have built so far."""
    visitor: str = field(init=False)

    def __post_init__(self) -> None:
        self.visitor = self.guest or ANONYMOUS + secrets.token_hex(8)

    def follow(self, order: Sequence[int]) -> None:
        """Keep to the same seat when the seats are renumbered."""
        self.seat = order.index(self.seat) if self.seat in order else None
        self.document = None


class Audience:
    def __init__(self, room: str, around: Surroundings) -> None:
        self._pace = around.pace
        self._uptime = around.uptime
        self._house = around.house
        self._shown: Scene | None = None
        self.watchers: list[Watcher] = []
        self.attendance = Attendance(around.pace.grace)
        self.names: dict[str, str] = {}
        self._documents = Documents(room, self.names, around.pace)

    def visitors(self) -> Set[str]:
        return frozenset(watcher.visitor for watcher in self.watchers)

    def scene(self, position: Position) -> Scene:
        state = position.state
        now = state.table_time(self._uptime.roughly_now())
        covered = {
            number
            for number, seat in enumerate(state.seats)
            if position.playing and seat.kind == "open" and now >= seat.opened_at + self._pace.grace
        }
        replaceable = self.attendance.replaceable(state, now)
        online, downtime = self.attendance.online, self._uptime.downtime
        return Scene(online, replaceable, covered, downtime, self._house.policy)

    def document(self, position: Position, guest: str | None, seat: int | None) -> Json:
        self._documents.turn_to(position, self.scene(position))
        _, parts = self._documents.of(guest, seat)
        return {name: decode(part) for name, part in parts.items()}

    def refresh(self, position: Position) -> None:
        """Show what time and presence have changed, if anything."""
        if self.scene(position) != self._shown:
            self.update(position, Story())

    def update(self, position: Position, story: Story) -> None:
        """Send each watcher what it lacks of `position`, and its share of the story."""
        if not self.watchers:
            return
        self._shown = self.scene(position)
        self._documents.turn_to(position, self._shown)
        patcher, renumberings = _Patcher(), story.renumberings()
        for watcher in self.watchers:
            for order in renumberings:
                watcher.follow(order)
            seat, new = self._documents.of(watcher.guest, watcher.seat)
            old, watcher.document = watcher.document, new
            events = story.told_to([] if seat is None else [seat], self.names)
            if old is None:
                whole = {name: Raw(part) for name, part in new.items()}
                watcher.send({"type": "snapshot", "seq": position.seq, "document": whole})
            ops = [] if old is None else patcher.between(old, new)
            if ops or events:
                watcher.send({"type": "patch", "seq": position.seq, "ops": ops, "events": events})


class _Patcher:
    """Viewers mostly see the same change in a part, so each is worked out once."""

    def __init__(self) -> None:
        self._known: dict[tuple[str, bytes, bytes], list[Op]] = {}

    def between(self, old: Parts, new: Parts) -> list[Op]:
        ops: list[Op] = []
        for name, part in new.items():
            if part != old[name]:
                change = (name, old[name], part)
                if change not in self._known:
                    self._known[change] = delta.between(old[name], part, f"/{name}")
                ops += self._known[change]
        return ops
