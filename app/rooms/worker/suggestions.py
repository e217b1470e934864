"""What people ask of a bot on its turn: the turns that they propose, and what they point at."""

from operator import attrgetter
from typing import NamedTuple

from msgspec import Struct
from msgspec.json import decode, encode

from app.games.advice import Suggestion
from app.games.interface import Move
from app.live.interface import Live, Topic
from app.ops.uptime import Uptime
from app.rooms.model.plans import read_moves
from app.rooms.model.position import Position
from app.rooms.model.teammates import listener, teammates
from app.rooms.viewers.pointing import Pointed

MOST_ROOMS = 1000


class Heard(NamedTuple):
    made_at: float
    """In service time. It tells a suggestion from any other."""
    suggestion: Suggestion[Move]


class _Gesture(Struct, frozen=True):
    room: str
    seat: int
    guest: str | None
    things: tuple[str, ...]
    made_at: float


class Suggestions:
    """Pointing is never stored, and any worker may wake a bot. So each keeps the latest."""

    def __init__(self, live: Live, uptime: Uptime) -> None:
        self._live = live
        self._uptime = uptime
        self._gestures: dict[str, dict[int, _Gesture]] = {}
        """By room, the stalest first, and then by seat. A route is sent again as it grows."""

    def pointed(self, room: str, position: Position, pointed: Pointed) -> None:
        if teammates(position.edition, position.state):
            seat, now = pointed.seat, self._uptime.roughly_now()
            gesture = _Gesture(
                room, seat, position.state.seats[seat].guest, (*pointed.things,), now
            )
            self._keep(gesture)
            self._live.publish(Topic.POINTED, encode(gesture).decode())

    def pointed_elsewhere(self, news: str) -> None:
        self._keep(decode(news, type=_Gesture))

    def made_to(self, room: str, position: Position, seat: int) -> list[Heard]:
        """The latest last. Each person has at most a proposed turn and a gesture."""
        edition, state = position.edition, position.state
        listening = state.seats[seat].listening
        if listening is None or listener(edition, state) != (seat, listening.turn):
            return []
        heard = [
            Heard(each.made_at, Suggestion(each.seat, (*read_moves(edition, each.rest),)))
            for each in state.proposed_turns
        ]
        heard += [
            Heard(each.made_at, Suggestion(each.seat, things=each.things))
            for each in self._gestures.get(room, {}).values()
            if each.made_at > listening.since
            and each.guest == state.seats[each.seat].guest
            and each.guest not in state.muted
        ]
        return sorted(heard, key=attrgetter("made_at"))

    def _keep(self, gesture: _Gesture) -> None:
        by_seat = self._gestures.pop(gesture.room, {})
        earlier = by_seat.get(gesture.seat, gesture)
        # News comes in no order.
        by_seat[gesture.seat] = max(gesture, earlier, key=attrgetter("made_at"))
        self._gestures[gesture.room] = by_seat
        if len(self._gestures) > MOST_ROOMS:
            del self._gestures[next(iter(self._gestures))]
