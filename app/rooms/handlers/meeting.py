"""What a group does to the tables of its meeting: who organises, and who sits where."""

from app.refusals import Conflict
from app.rooms.handlers import ceilings, seating
from app.rooms.handlers.draft import Draft
from app.rooms.model import commands, events, rights
from app.rooms.model.deadlines import stand_in_level
from app.rooms.model.meeting import Meeting
from app.rooms.model.state import AnyState, Seat


def announce(draft: Draft, _command: commands.Announce) -> None:
    draft.check_organiser()
    ceilings.count_chat_line(draft)
    draft.tell(events.Announced(), draft.sender.id)


def set_meeting(draft: Draft, command: commands.SetMeeting) -> None:
    state, meeting = draft.state, _meeting_of(draft)
    if organisers := command.organisers:
        meeting.organisers = list(organisers)
        state.muted = [guest for guest in state.muted if guest not in organisers]
        state.removed = [guest for guest in state.removed if guest not in organisers]
        if state.host not in organisers:
            state.host = organisers[0]
            draft.tell(events.HostChanged(), state.host)
    if command.chat not in (None, meeting.chat):
        meeting.chat = not meeting.chat
        draft.tell(events.ChatSwitched(meeting.chat))
    if command.called:
        meeting.called = sorted({*meeting.called, *command.called})


def reseat(draft: Draft, command: commands.Reseat) -> None:
    state, meeting = draft.state, _meeting_of(draft)
    draft.check_in_lobby()
    draft.edition.game.check_seats(len(command.seats))
    before = [seat.guest for seat in state.seats]
    meeting.members = {p.guest: p.member for p in command.seats if p.guest and p.member}
    state.seats = [Seat(place.guest, place.bot) for place in command.seats]
    state.removed = [guest for guest in state.removed if guest not in meeting.members]
    for number, guest in enumerate(before):
        if guest and guest not in meeting.members:
            draft.tell(events.Left(number), guest)
    draft.tell(events.Configured())
    for number, seat in enumerate(state.seats):
        if seat.guest and seat.guest not in before:
            draft.tell(events.Sat(number), seat.guest)


def free_seats(state: AnyState) -> list[int]:
    """Those that a latecomer may have, open ones first. A seat kept for its player is not free."""
    free = [number for number, seat in enumerate(state.seats) if seat.player is None]
    return sorted(free, key=lambda number: state.seats[number].kind == "bot")


def seat_member(draft: Draft, command: commands.SeatMember) -> None:
    state, meeting, guest = draft.state, _meeting_of(draft), command.guest
    draft.check_not_finished()
    lost = [old for old, member in meeting.members.items() if member == command.member]
    for each in (guest, *lost):
        rights.check_not_removed(state, each)
    meeting.members[guest] = command.member
    if guest in state.guests():
        return
    if holder := next((old for old in lost if old in state.guests()), None):
        _take_over(draft, holder, guest)
        return
    free = free_seats(state)
    if command.seat is not None:
        if draft.seat(command.seat).guest:
            raise Conflict("seat_taken", "That seat is taken. Choose another.")
        free = [command.seat]
    if not free:
        raise Conflict("table_full", "The table is full, but you can stay and watch.")
    seating.sit_in_one_of(draft, free, guest)


def unseat(draft: Draft, command: commands.Unseat) -> None:
    """Unlike a hand-over, it leaves the guest no claim. A finished game keeps its players."""
    state, meeting, guest = draft.state, _meeting_of(draft), command.guest
    draft.check_not_finished()
    if guest not in state.guests():
        return
    level, held = stand_in_level(draft.before), state.seats_of(guest)
    if state.game is None:
        meeting.members.pop(guest, None)
        for number in held:
            draft.tell(events.Left(number), guest)
    else:
        draft.tell(events.GuestRemoved(tuple(held)), guest)
    for seat in state.seats:
        seat.claims.pop(guest, None)
    for number in held:
        seating.vacate(draft, state.seats[number], level)
        draft.tell(events.BotAdded(number, level))


def _take_over(draft: Draft, old: str, new: str) -> None:
    """A member who has lost their device is back, as another guest."""
    state = draft.state
    if old in state.muted:
        state.muted.append(new)
    for number, seat in enumerate(state.seats):
        if seat.guest != old and old not in seat.claims:
            continue
        forced = seat.claims.pop(old, False)
        if seat.guest in (old, None):
            seating.seat_guest(draft, seat, new)
            draft.tell(events.Sat(number), new)
        else:
            seat.claims[new] = forced
            draft.tell(events.GuestReadmitted(), new)


def _meeting_of(draft: Draft) -> Meeting:
    if draft.state.meeting is None:
        raise Conflict("no_meeting", "This table is not part of a meeting.")
    return draft.state.meeting
