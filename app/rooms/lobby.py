"""Commands that seat people and set the table."""

from collections.abc import Mapping, Sequence

from app.games.chance import Chance
from app.games.interface import AnyGame
from app.games.words import Malformed
from app.rooms import commands, events, play
from app.rooms.delta import plain
from app.rooms.draft import Draft
from app.rooms.events import Notice
from app.rooms.refusals import Conflict, Denied
from app.rooms.state import AnyState, RoomState, Seat


def new_room(
    game: AnyGame, host: str, seats: int, options: Mapping[str, object], *, sit: bool
) -> AnyState:
    game.check_seats(seats)
    state: AnyState = RoomState(
        host, plain(game.options.read(options)), [Seat() for _ in range(seats)]
    )
    if sit:
        state.seats[0].guest = host
    return state


def sit(draft: Draft, command: commands.Sit) -> None:
    guest = draft.sender.id
    own = draft.state.seats_of(guest)
    if own and command.seat in (None, *own):
        return  # A second tab or a second tap: the guest has what they ask for.
    number = _open_seat(draft.state, command.seat)
    draft.state.seats[number].guest = guest
    draft.notices.append(Notice(events.Sat(number), guest=guest))


def add_bot(draft: Draft, command: commands.AddBot) -> None:
    _check_host(draft)
    draft.edition.game.bot(command.level)
    number = _open_seat(draft.state, command.seat)
    draft.state.seats[number].bot = command.level
    draft.notices.append(Notice(events.BotAdded(number, command.level)))


def leave(draft: Draft, command: commands.Leave) -> None:
    _check_in_lobby(draft.state)
    seat = _seat(draft.state, command.seat)
    if draft.sender.id not in (seat.guest, draft.state.host):
        raise Denied("not_your_seat", "Only the host can free someone else’s seat.")
    if seat.kind == "open":
        raise Conflict("seat_open", "That seat is already free.")
    draft.state.seats[command.seat] = Seat()
    draft.notices.append(Notice(events.Left(command.seat), guest=seat.guest))


def configure(draft: Draft, command: commands.Configure) -> None:
    _check_host(draft)
    _check_in_lobby(draft.state)
    state, game = draft.state, draft.edition.game
    state.options = plain(game.options.read(state.options | (command.options or {})))

    as_they_are = list(range(len(state.seats)))
    order = as_they_are if command.order is None else command.order
    if sorted(order) != as_they_are:
        raise Malformed("bad_order", "The new order must list each seat exactly once.")
    count = len(order) if command.seats is None else command.seats
    game.check_seats(count)
    order = _without_spare_seats(state, order, count)
    state.seats = [state.seats[old] for old in order] + [Seat() for _ in range(count - len(order))]
    draft.notices.append(Notice(events.Configured(), order=None if order == as_they_are else order))


def start(draft: Draft) -> None:
    _check_host(draft)
    _check_in_lobby(draft.state)
    state, game = draft.state, draft.edition.game
    order = [number for number, seat in enumerate(state.seats) if seat.kind != "open"]
    if len(order) < game.seats[0]:
        raise Conflict(
            "too_few_players",
            "This game needs at least {fewest} players. Invite a friend or add a bot.",
            fewest=game.seats[0],
        )
    state.seats = [state.seats[old] for old in order]
    state.game, played = draft.edition.rules.start(
        len(order), game.options.read(state.options), Chance.fresh()
    )
    draft.notices.append(Notice(events.Started(), order=order))
    draft.revealing = True
    play.follow_up(draft, played)


def chat(draft: Draft) -> None:
    own = draft.state.seats_of(draft.sender.id)
    draft.notices.append(Notice(events.Chat(own[0] if own else None), guest=draft.sender.id))


def _without_spare_seats(state: AnyState, order: Sequence[int], count: int) -> list[int]:
    """Drop open seats, last first, until at most `count` seats are left."""
    spare = [old for old in reversed(order) if state.seats[old].kind == "open"]
    surplus = max(0, len(order) - count)
    if surplus > len(spare):
        raise Conflict("seats_taken", "More seats than that are taken. Free one first.")
    return [old for old in order if old not in spare[:surplus]]


def _open_seat(state: AnyState, wanted: int | None) -> int:
    if wanted is not None and _seat(state, wanted).kind == "open":
        return wanted
    free = [number for number, seat in enumerate(state.seats) if seat.kind == "open"]
    if not free:
        raise Conflict("table_full", "The table is full, but you can stay and watch.")
    if wanted is not None:
        raise Conflict("seat_taken", "That seat is taken. Choose another.")
    return free[0]


def _seat(state: AnyState, number: int) -> Seat:
    if number >= len(state.seats):
        raise Malformed("no_such_seat", "This table has no such seat.")
    return state.seats[number]


def _check_host(draft: Draft) -> None:
    if draft.sender.id != draft.state.host:
        raise Denied("not_host", "Only the host can do that.")


def _check_in_lobby(state: AnyState) -> None:
    if state.status != "waiting":
        raise Conflict("already_started", "The game has already started.")
