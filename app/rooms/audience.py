"""A room's viewers. Everything that they learn of it leaves through `Audience.document`."""

import secrets
from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass, field

from app.rooms import delta
from app.rooms.delta import Json
from app.rooms.events import Story
from app.rooms.position import Position

BOT_NAME = "Bot"


@dataclass(eq=False)
class Watcher:
    """One socket's place in a room."""

    guest: str | None
    seat: int | None
    """Which of the guest's seats it asked to look through."""
    send: Callable[[Json], None]
    document: Json = None
    """What its patches have built so far."""
    visitor: str = field(init=False)

    def __post_init__(self) -> None:
        self.visitor = self.guest or f"anonymous:{secrets.token_hex(8)}"

    def follow(self, order: Sequence[int]) -> None:
        """Keep to the same seat when the seats are renumbered."""
        self.seat = order.index(self.seat) if self.seat in order else None
        self.document = None


class Audience:
    def __init__(self, room: str) -> None:
        self._room = room
        self.watchers: list[Watcher] = []
        self.online: Set[str] = frozenset()
        self.names: dict[str, str] = {}

    def visitors(self) -> Set[str]:
        return frozenset(watcher.visitor for watcher in self.watchers)

    def document(self, position: Position, guest: str | None, seat: int | None) -> Json:
        return _document(position, self._room_section(position), guest, seat)

    def update(self, position: Position, story: Story) -> None:
        """Send each watcher what it lacks of `position`, and its share of the story."""
        room = self._room_section(position)
        renumberings = story.renumberings()
        for watcher in self.watchers:
            for order in renumberings:
                watcher.follow(order)
            old = watcher.document
            new = watcher.document = _document(position, room, watcher.guest, watcher.seat)
            events = story.told_to([new["you"]["seat"]], self.names)
            if old is None:
                watcher.send({"type": "snapshot", "seq": position.seq, "document": new})
            ops = [] if old is None else delta.diff(old, new)
            if ops or events:
                watcher.send({"type": "patch", "seq": position.seq, "ops": ops, "events": events})

    def _room_section(self, position: Position) -> Json:
        state = position.state
        seats: list[Json] = []
        for seat in state.seats:
            if seat.bot:
                seats.append({"kind": "bot", "name": BOT_NAME, "online": True, "level": seat.bot})
            else:
                name = self.names[seat.guest] if seat.guest else None
                seats.append({"kind": seat.kind, "name": name, "online": seat.guest in self.online})
        return {
            "id": self._room,
            "game": position.edition.game.id,
            "deck": position.edition.digest if position.edition.custom else None,
            "options": state.options,
            "status": state.status,
            "paused": False,
            "seats": seats,
            "host": self.names[state.host],
            "host_seats": state.seats_of(state.host),
            "watching": len(self.online - {seat.guest for seat in state.seats}),
        }


def _document(position: Position, room: Json, guest: str | None, wanted: int | None) -> Json:
    own = position.state.seats_of(guest)
    seat = wanted if wanted in own else next(iter(own), None)
    you = {"seats": own, "seat": seat, "host": guest == position.state.host}
    owing = [number for number in own if number in position.owing]
    return {"room": room, "you": you, "owing": owing, **position.sight(seat), **position.public}
