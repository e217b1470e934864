"""Commands that set the table."""

from collections.abc import Mapping, Sequence

from app.games.chance import Chance
from app.games.interface import AnyGame, Played
from app.games.words import Malformed
from app.refusals import Conflict, Denied
from app.rooms.handlers import hosting, play, seating
from app.rooms.handlers.draft import Draft
from app.rooms.model import commands, events
from app.rooms.model.events import AddressedEvent
from app.rooms.model.meeting import Meeting
from app.rooms.model.options import game_options, read_options
from app.rooms.model.state import AnyState, RoomState, Seat


def new_room(
    game: AnyGame, host: str, seats: int, options: Mapping[str, object], *, sit: bool
) -> AnyState:
    game.check_seats(seats)
    state: AnyState = RoomState(host, read_options(game, options), [Seat() for _ in range(seats)])
    if sit:
        state.seats[0].guest = host
    return state


def meeting_table(
    game: AnyGame, meeting: Meeting, seats: Sequence[Seat], options: Mapping[str, object]
) -> AnyState:
    """A lobby whose seats have been dealt. Each of their guests is among `meeting.members`."""
    state = new_room(game, meeting.organisers[0], len(seats), options, sit=False)
    state.seats, state.meeting = list(seats), meeting
    return state


def add_bot(draft: Draft, command: commands.AddBot) -> None:
    draft.check_host()
    draft.edition.game.bot(command.level)
    number = seating.open_seats(draft, command.seat)[0]
    draft.check_not_finished()
    seating.vacate(draft, draft.state.seats[number], command.level)
    draft.tell(events.BotAdded(number, command.level))


def leave(draft: Draft, command: commands.Leave) -> None:
    draft.check_in_lobby()
    draft.check_organiser_if_any()
    draft.check_not_daily()
    seat = draft.seat(command.seat)
    if draft.sender.id != seat.guest and not draft.state.is_host(draft.sender.id):
        raise Denied("not_your_seat", "Only the host can free someone else’s seat.")
    if seat.kind == "open":
        raise Conflict("seat_open", "That seat is already free.")
    draft.state.seats[command.seat] = Seat()
    if seat.guest and draft.state.locked:
        hosting.set_admitted(draft.state, seat.guest, seat.guest == draft.sender.id)
    draft.tell(events.Left(command.seat), seat.guest)


def configure(draft: Draft, command: commands.Configure) -> None:
    draft.check_host()
    draft.check_in_lobby()
    draft.check_not_daily()
    state, game = draft.state, draft.edition.game
    options = read_options(game, state.options | (command.options or {}))
    same_game = game_options(game, options) == game_options(game, state.options)
    if state.preset is not None and not (same_game and command.seats in (None, len(state.seats))):
        raise Conflict("resumed", "This table plays on from a position, so its game is set.")
    state.options = options

    as_they_are = list(range(len(state.seats)))
    order = as_they_are if command.order is None else command.order
    if sorted(order) != as_they_are:
        raise Malformed("bad_order", "The new order must list each seat exactly once.")
    count = len(order) if command.seats is None else command.seats
    game.check_seats(count)
    order = _without_spare_seats(state, order, count)
    state.seats = [state.seats[old] for old in order] + [Seat() for _ in range(count - len(order))]
    draft.events.append(
        AddressedEvent(events.Configured(), order=None if order == as_they_are else order)
    )


def start(draft: Draft, command: commands.Start) -> None:
    draft.check_host()
    draft.check_in_lobby()
    state, game = draft.state, draft.edition.game
    order = [number for number, seat in enumerate(state.seats) if seat.kind != "open"]
    fewest = game.seats[0] if state.preset is None else len(state.seats)
    if len(order) < fewest:
        raise Conflict(
            "too_few_players",
            "This game needs at least {fewest} players. Invite a friend or add a bot.",
            fewest=fewest,
        )
    state.seats = [state.seats[old] for old in order]
    for seat in state.seats:
        seat.held_by = [seat.guest] if seat.guest else []
    if state.preset is None:
        options = game_options(game, state.options)
        chance = Chance.fresh() if state.deal is None else Chance.seeded(state.deal)
        state.game, played = draft.edition.rules.start(len(order), options, chance)
    else:
        state.game, state.preset, played = state.preset, None, Played([])
    draft.events.append(AddressedEvent(events.Started(), order=order))
    state.bots_wait = command.bots_wait
    if limit := draft.edition.rules.time_limit(state.game):
        state.last_round_at = round(draft.now + limit, 3)
    draft.revealing = True
    play.follow_up(draft, played)


def _without_spare_seats(state: AnyState, order: Sequence[int], count: int) -> list[int]:
    """Drop open seats, last first, until at most `count` seats are left."""
    spare = [old for old in reversed(order) if state.seats[old].kind == "open"]
    surplus = max(0, len(order) - count)
    if surplus > len(spare):
        raise Conflict("seats_taken", "More seats than that are taken. Free one first.")
    return [old for old in order if old not in spare[:surplus]]
