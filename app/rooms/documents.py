"""A viewer's document. All that they learn of a room's state is put together here."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.json import encode
from msgspec.structs import replace

from app.rooms.delta import Json
from app.rooms.policy import Policy
from app.rooms.position import Parts, Position, iso_time
from app.rooms.schedule import Pace, countdowns
from app.rooms.seating import seats_open_to
from app.rooms.state import Seat
from app.rooms.undo import may_undo

BOT_NAME = "Bot"
MOST_SPECTATORS_LISTED = 50
MOST_VIEWERS_KEPT = 200


@dataclass(frozen=True)
class Scene:
    """What a document shows that is not in the position. It changes with no entry."""

    online: Set[str]
    replaceable: set[int]
    covered: set[int]
    downtime: float
    policy: Policy


class _Viewer(NamedTuple):
    seats: list[int]
    seat: int | None
    you: bytes


class Documents:
    """A room's documents. What says who is at the table is kept from one move to the next."""

    def __init__(self, room: str, names: Mapping[str, str], pace: Pace) -> None:
        self._room = room
        self._names = names
        self._pace = pace
        self._company: object = None

    def turn_to(self, position: Position, scene: Scene) -> None:
        self._position, self._scene = position, scene
        ahead = position.state.paused_for + scene.downtime
        self._clocks = encode(
            [
                countdown._asdict() | {"ends": iso_time(countdown.ends + ahead)}
                for countdown in countdowns(position, self._pace, scene.covered)
            ]
        )
        company = (scene, _company_of(position), list(self._names.values()))
        if company != self._company:
            site = {"banner": scene.policy.banner, "maintenance": scene.policy.maintenance}
            self._shared = {"site": encode(site), "room": encode(self._room_section())}
            self._viewers: dict[tuple[str | None, int | None, bool], _Viewer] = {}
            self._company = company

    def of(self, guest: str | None, wanted: int | None) -> tuple[int | None, Parts]:
        """The seat that the guest looks through, and their document."""
        position = self._position
        key = (guest, wanted, may_undo(position.state, guest))
        if key not in self._viewers:
            if len(self._viewers) > MOST_VIEWERS_KEPT:
                self._viewers.clear()
            self._viewers[key] = self._viewer(*key)
        own, seat, you = self._viewers[key]
        owing = encode([number for number in own if number in position.owing])
        personal = {"you": you, "owing": owing, "clocks": self._clocks}
        return seat, {**self._shared, **personal, **position.parts_for(seat)}

    def _viewer(self, guest: str | None, wanted: int | None, undo: bool) -> _Viewer:
        position, state = self._position, self._position.state
        own = state.seats_of(guest)
        seat = wanted if wanted in own else next(iter(own), None)
        claimed = [n for n, other in enumerate(state.seats) if guest in other.claims]
        you = {
            "guest": guest,
            "seats": own,
            "seat": seat,
            "host": state.is_host(guest),
            "undo": undo,
            "reclaim": claimed if position.playing else [],
            "may_sit": seats_open_to(position.edition.game, state, guest),
            "muted": guest in state.muted,
            "removed": guest in state.removed,
        }
        return _Viewer(own, seat, encode(you))

    def _room_section(self) -> Json:
        edition, state = self._position.edition, self._position.state
        watching = self._scene.online - {seat.guest for seat in state.seats}
        named = sorted(g for g in watching if g in self._names and g not in state.removed)
        return {
            "id": self._room,
            "game": edition.game.id,
            "deck": edition.digest if edition.custom else None,
            "options": state.options,
            "status": state.status,
            "paused": state.paused,
            "locked": state.locked,
            "resumed": state.preset is not None,
            "hidden_hands": state.game is not None and edition.rules.hides_hands(state.game),
            "seats": [self._seat(number, seat) for number, seat in enumerate(state.seats)],
            "host": self._names[state.host],
            "host_seats": state.seats_of(state.host),
            "watching": len(watching),
            "spectators": [self._guest(guest) for guest in named[:MOST_SPECTATORS_LISTED]],
            "end_votes": [n for n, seat in enumerate(state.seats) if seat.guest in state.end_votes],
            "rematch": state.rematch,
        }

    def _seat(self, number: int, seat: Seat) -> Json:
        former = next(reversed(seat.claims), None)
        described = {
            "kind": seat.kind,
            **self._guest(seat.guest),
            "online": seat.guest in self._scene.online,
            "replaceable": number in self._scene.replaceable,
            "former": self._names[former] if former else None,
            "covered": number in self._scene.covered,
        }
        if seat.bot:
            described |= {"name": BOT_NAME, "online": True, "level": seat.bot}
        return described

    def _guest(self, guest: str | None) -> Json:
        name = self._names[guest] if guest else None
        return {"guest": guest, "name": name, "muted": guest in self._position.state.muted}


def _company_of(position: Position) -> object:
    """The state, less what `room` and `you` do not show. A new field counts until it is listed."""
    state, rules = position.state, position.edition.rules
    seats = [replace(seat, moves=0, wait=None, aim=None) for seat in state.seats]
    rest = replace(state, seats=seats, game=None, clock=None, moved_at=0, undoable=None)
    return rest, None if state.game is None else rules.hides_hands(state.game)
