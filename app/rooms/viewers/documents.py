"""A viewer's document. All that they learn of a room's state is put together here."""

from collections.abc import Callable, Mapping, Sequence, Set
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import asdict

from app.games.interface import Move, Outcome
from app.ops.policy import Policy
from app.rooms.handlers.seating import seats_open_to
from app.rooms.handlers.undo import may_undo
from app.rooms.model.deadlines import Pace, countdowns, vote_countdown
from app.rooms.model.delta import Json
from app.rooms.model.position import Position, iso_time
from app.rooms.model.state import RoomState, Seat
from app.rooms.viewers import closing
from app.rooms.viewers.orders import OrdersView, orders_view

BOT_NAME = "Bot"
MOST_LISTED = 50
MOST_VIEWERS_KEPT = 200


class Presence(Struct, frozen=True):
    """What a document shows that is not in the position. It changes with no entry."""

    online: Set[str]
    replaceable: set[int]
    covered: set[int]
    downtime: float
    policy: Policy


class Common(Struct, frozen=True):
    """The fields that are the same in every viewer's document."""

    site: Json
    room: Json
    clocks: Json
    waiting_for: Sequence[int]
    outcome: Outcome | None


class Own(Struct, frozen=True):
    you: Json
    owing: Sequence[int]
    legal: Sequence[Move]
    decision: str | None
    orders: OrdersView | None = None


class Document(Struct, frozen=True):
    """Viewers share what they can, and so do successive documents. Nothing in it ever changes."""

    common: Common
    state: Struct | None
    own: Own

    def whole(self) -> Json:
        return asdict(self.common) | {"state": self.state} | asdict(self.own)


class _Viewer(Struct, frozen=True):
    seats: list[int]
    seat: int | None
    you: Json


class Documents:
    """A room's documents. What says who is at the table is kept from one move to the next."""

    def __init__(self, room: str, names: Mapping[str, str], pace: Pace) -> None:
        self._room = room
        self._names = names
        self._pace = pace
        self._company: object = None

    def turn_to(self, position: Position, presence: Presence) -> None:
        self._position, self._presence = position, presence
        company = (presence, _company_of(position), [*self._names.values()])
        state = position.state
        self._ahead = ahead = state.paused_for + presence.downtime
        if company != self._company:
            self._site = {
                "banner": presence.policy.banner,
                "maintenance": presence.policy.maintenance,
            }
            self._table = self._room_section()
            self._viewers: dict[tuple[str | None, int | None, bool], _Viewer] = {}
            self._company = company
        running = countdowns(position, self._pace, presence.covered)
        if state.proposal:
            running += vote_countdown(position, presence.online - presence.policy.blocked)
        clocks = [each._asdict() | {"ends": iso_time(each.ends + ahead)} for each in running]
        self._common = Common(self._site, self._table, clocks, position.waiting_for, state.outcome)
        self._undoer = state.undoable.guest if may_undo(state, state.undoable.guest) else None

    def of(self, guest: str | None, wanted: int | None) -> tuple[int | None, Document]:
        """The seat that the guest looks through, and their document."""
        key = (guest, wanted, guest is not None and guest == self._undoer)
        if (viewer := self._viewers.get(key)) is None:
            if len(self._viewers) > MOST_VIEWERS_KEPT:
                self._viewers.clear()
            viewer = self._viewers[key] = self._viewer(*key)
        seat_view = self._position.seat_view(viewer.seat)
        owing = [*filter(self._position.asked.__contains__, viewer.seats)]
        orders = orders_view(self._position, viewer.seat, self._ahead)
        own = Own(viewer.you, owing, seat_view.legal, seat_view.decision, orders)
        return viewer.seat, Document(self._common, seat_view.state, own)

    def _viewer(self, guest: str | None, wanted: int | None, undo: bool) -> _Viewer:
        position, state = self._position, self._position.state
        own = state.seats_of(guest)
        seat = wanted if wanted in own else next(iter(own), None)
        claimed = [n for n, other in enumerate(state.seats) if guest in other.claims]
        blocked = guest in self._presence.policy.blocked
        you = {
            "guest": guest,
            "seats": own,
            "seat": seat,
            "host": state.is_host(guest),
            "undo": undo,
            "reclaim": claimed if position.playing and not blocked else [],
            "may_sit": [] if blocked else seats_open_to(position.edition.game, state, guest),
            "muted": guest in state.muted,
            "removed": guest in state.removed,
            "blocked": blocked,
            "member": guest in position.members and guest not in state.removed,
        }
        return _Viewer(own, seat, you)

    def _room_section(self) -> Json:
        edition, state = self._position.edition, self._position.state
        watching = self._presence.online - {seat.guest for seat in state.seats}
        named = sorted(g for g in watching if g in self._names and g not in state.removed)
        offline = (state.guests() | {*state.muted, *state.speakers}) - self._presence.online
        away = sorted(offline - {*state.removed, *(seat.guest for seat in state.seats)})
        hosts = state.meeting.organisers if state.meeting else [state.host]
        may_vote = self._position.playing and not state.meeting
        return {
            "id": self._room,
            "game": edition.game.id,
            "deck": edition.digest if edition.custom else None,
            "options": state.options,
            "status": state.status,
            "paused": state.paused,
            "bots_wait": state.bots_wait,
            "locked": state.locked,
            "resumed": state.preset is not None,
            "same_deal": state.same_deal,
            "hidden_hands": state.game is not None and edition.rules.hides_hands(state.game),
            "seats": [self._seat(number, seat) for number, seat in enumerate(state.seats)],
            "host": self._names[state.host],
            "host_seats": [n for n, seat in enumerate(state.seats) if seat.guest in hosts],
            "watching": len(watching),
            "spectators": [self._guest(guest) for guest in named[:MOST_LISTED]],
            "away": [self._guest(guest) for guest in away[:MOST_LISTED]],
            "removed": [self._guest(guest) for guest in state.removed[-MOST_LISTED:]],
            "end_votes": [n for n, seat in enumerate(state.seats) if seat.guest in state.end_votes],
            "voters": [*map(self._voter, state.voters() if may_vote else ())],
            "after_round": state.proposal is not None and state.proposal.after_round,
            "not_asked": [self._names[guest] for guest in state.not_asked],
            "last_round": state.last_round is not None,
            "time_limit": closing.time_limit(self._position, self._ahead),
            "ranking": closing.ranking(self._position),
            "meeting": state.meeting and state.meeting.shown(),
            "daily": state.daily and state.daily.shown(),
            "rematch": state.rematch,
            "webhook": state.webhook,
            "proposed_turns": [each.shown() for each in state.proposed_turns],
        }

    def _seat(self, number: int, seat: Seat) -> Json:
        former = next(reversed(seat.claims), None)
        described = {
            "kind": seat.kind,
            **self._guest(seat.guest),
            "online": seat.guest in self._presence.online,
            "replaceable": number in self._presence.replaceable,
            "former": self._names[former] if former else None,
            "former_guest": former,
            "covered": number in self._presence.covered,
        }
        if seat.bot:
            described |= {"name": BOT_NAME, "online": True, "level": seat.bot}
        return described

    def _voter(self, guest: str) -> Json:
        return {
            "guest": guest,
            "name": self._names[guest],
            "agreed": guest in self._position.state.end_votes,
            "online": guest in self._presence.online and guest not in self._presence.policy.blocked,
        }

    def _guest(self, guest: str | None) -> Json:
        name = self._names[guest] if guest else None
        return {"guest": guest, "name": name, "muted": guest in self._position.state.muted}


def _all_but(kind: type[Struct], *left_out: str) -> Callable[[Struct], object]:
    return attrgetter(*(name for name in kind.__struct_fields__ if name not in left_out))


_shown_of_room = _all_but(
    RoomState,
    "seats",
    "game",
    "clock",
    "moved_at",
    "undoable",
    "set_aside",
    "chat_lines",
    "interjections",
)
_shown_of_seat = _all_but(Seat, "moves", "wait", "aim", "idle_moves", "orders", "listening")


def _company_of(position: Position) -> object:
    """The state, less what `room` and `you` do not show. A new field counts until it is listed."""
    state, rules = position.state, position.edition.rules
    hidden_hands = None if state.game is None else rules.hides_hands(state.game)
    return _shown_of_room(state), [*map(_shown_of_seat, state.seats)], hidden_hands
