"""Who plays each seat. No change is for good: a seat can be taken, handed over and taken back."""

from collections.abc import Sequence

from app.games.interface import AnyGame
from app.refusals import Conflict, Denied
from app.rooms.handlers.draft import Draft
from app.rooms.model import commands, events
from app.rooms.model.deadlines import stand_in_level
from app.rooms.model.state import AnyState, Seat, Undoable, Wait


def sit(draft: Draft, command: commands.Sit) -> None:
    guest, state = draft.sender.id, draft.state
    own = state.seats_of(guest)
    if own and command.seat in (None, *own):
        return  # A second tab or a second tap: the guest has what they ask for.
    if state.meeting:
        raise Denied("at_meeting", "The seats at this table are given from its group’s page.")
    free = open_seats(draft, command.seat)
    draft.check_not_finished()
    sit_in_one_of(draft, free, guest)


def sit_in_one_of(draft: Draft, free: Sequence[int], guest: str) -> None:
    state = draft.state
    allowed = [
        number for number in free if _sees_no_rival(draft.edition.game, state, guest, number)
    ]
    if not allowed:
        raise Denied("held_another_seat", "You have seen a rival’s hand, so you cannot sit there.")
    seat_guest(draft, state.seats[allowed[0]], guest)
    draft.tell(events.Sat(allowed[0]), guest)


def hand_over(draft: Draft, command: commands.HandOver) -> None:
    draft.check_playing()
    draft.check_not_daily()
    seat = draft.seat(command.seat)
    by_others = draft.sender.id != seat.player
    if command.to == "open" or (by_others and seat.kind == "bot"):
        draft.check_organiser_if_any()
    if by_others:
        draft.check_player_or_host()
        # An organiser can see that a chair is empty, and its player can take it back.
        organises = draft.state.meeting and draft.state.is_host(draft.sender.id)
        if command.seat not in draft.context.replaceable and not organises:
            raise Conflict("player_present", "That player is still with us. Give them a moment.")
    if command.level:
        draft.edition.game.bot(command.level)
    level = (command.level or stand_in_level(draft.before)) if command.to == "bot" else None
    if seat.kind == command.to == "open":
        raise Conflict("seat_open", "That seat is already free.")
    if level and seat.bot == level:
        return

    player = give_away(draft, seat, level, by_others=by_others)
    draft.tell(events.SeatHandedOver(command.seat, command.to, level, by_others), player)


def give_away(draft: Draft, seat: Seat, bot: str | None, *, by_others: bool) -> str | None:
    """Leave a seat to a bot, or open. Return the guest who may take it back."""
    player = seat.player
    if player and (seat.guest or by_others):
        seat.claims[player] = by_others
    vacate(draft, seat, bot)
    return player


def reclaim(draft: Draft, command: commands.Reclaim) -> None:
    draft.check_playing()
    guest, seat = draft.sender.id, draft.seat(command.seat)
    if guest not in seat.claims:
        raise Denied("no_claim", "That seat is not yours to take back.")
    seat_guest(draft, seat, guest)
    draft.tell(events.SeatReclaimed(command.seat), guest)


def seats_open_to(game: AnyGame, state: AnyState, guest: str | None) -> list[int]:
    if state.status == "finished" or state.meeting or not is_welcome(state, guest):
        return []
    free = [number for number, seat in enumerate(state.seats) if seat.kind == "open"]
    return [number for number in free if _sees_no_rival(game, state, guest, number)]


def is_welcome(state: AnyState, guest: str | None) -> bool:
    if guest in state.removed:
        return False
    if not state.locked or state.is_host(guest):
        return True
    return guest in state.admitted or guest in state.guests()


def open_seats(draft: Draft, wanted: int | None) -> list[int]:
    """The open seat that was asked for, or else all of them."""
    if wanted is not None and draft.seat(wanted).kind == "open":
        return [wanted]
    free = [number for number, seat in enumerate(draft.state.seats) if seat.kind == "open"]
    if not free:
        raise Conflict("table_full", "The table is full, but you can stay and watch.")
    if wanted is not None:
        raise Conflict("seat_taken", "That seat is taken. Choose another.")
    return free


def seat_guest(draft: Draft, seat: Seat, guest: str) -> None:
    # A newcomer has the full time. Stepping away and coming back buys none.
    if seat.wait and seat.claims.get(guest, guest not in seat.held_by):
        seat.wait = Wait(seat.wait.question, round(draft.now, 3))
    vacate(draft, seat)
    seat.guest = guest
    # Whoever gave the seat up freely has now made way for good.
    seat.claims = {other: True for other, forced in seat.claims.items() if forced}
    seat.claims.pop(guest, None)
    if draft.state.game is not None and guest not in seat.held_by:
        seat.held_by.append(guest)


def vacate(draft: Draft, seat: Seat, bot: str | None = None) -> None:
    state = draft.state
    if seat.guest and seat.guest == state.undoable.guest:
        state.undoable = Undoable(stopped_by="others")
    seat.guest, seat.bot, seat.late, seat.orders = None, bot, False, None
    seat.listening = None
    if state.game is not None:
        seat.opened_at = round(draft.now, 3)


def _sees_no_rival(game: AnyGame, state: AnyState, guest: str | None, number: int) -> bool:
    held = [other for other, seat in enumerate(state.seats) if guest in seat.held_by]
    return game.cooperative or not held or number in held
