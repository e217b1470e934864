"""Keeping order: who hosts, and whom the host lets in."""

from app.refusals import Denied, Missing
from app.rooms.handlers import ceilings, seating
from app.rooms.handlers.draft import Draft
from app.rooms.model import commands, events, rights
from app.rooms.model.state import AnyState

SPEAKERS_KEPT = 10


def check_welcome(draft: Draft) -> None:
    guest = draft.sender.id
    if not draft.sender.is_guest or seating.is_welcome(draft.state, guest):
        return
    rights.check_not_removed(draft.state, guest)
    raise Denied("locked", "The host has closed this table to newcomers. You can still watch.")


def chat(draft: Draft, _command: commands.Chat) -> None:
    guest, state = draft.sender.id, draft.state
    rights.check_may_chat(state, guest)
    ceilings.count_chat_line(draft)
    seat = next(iter(state.seats_of(guest)), None)
    if seat is None and not (state.meeting and state.is_host(guest)):
        state.speakers = _with_or_without(state.speakers, guest, listed=True)[-SPEAKERS_KEPT:]
    draft.tell(events.Chat(seat), guest)


def pass_host(draft: Draft, command: commands.PassHost) -> None:
    state = draft.state
    if state.meeting or command.guest in state.silenced():  # Since the clock chose them.
        return
    founder = state.founder or state.host
    state.host, state.founder = command.guest, None if command.guest == founder else founder
    draft.tell(events.HostChanged(), command.guest)


def remove(draft: Draft, command: commands.Remove) -> None:
    guest, state = _other_guest(draft, command.guest), draft.state
    if command.removed == (guest in state.removed):
        return
    if not command.removed:
        _readmit(draft, guest)
        return
    # A finished game keeps the names of those who played it.
    held = () if state.status == "finished" else tuple(state.seats_of(guest))
    claimed = [number for number, seat in enumerate(state.seats) if guest in seat.claims]
    if state.game is not None:
        state.removed_from[guest] = [*held, *claimed]
    for number in claimed:
        del state.seats[number].claims[guest]
    for number in held:
        seating.vacate(draft, state.seats[number])
    state.removed.append(guest)
    draft.tell(events.GuestRemoved(held), guest)


def _readmit(draft: Draft, guest: str) -> None:
    state = draft.state
    state.removed.remove(guest)
    for number in state.removed_from.pop(guest, ()):
        state.seats[number].claims[guest] = True
    if state.locked:
        set_admitted(state, guest, admitted=True)
    draft.tell(events.GuestReadmitted(), guest)


def mute(draft: Draft, command: commands.Mute) -> None:
    guest, state = _other_guest(draft, command.guest), draft.state
    state.muted = _with_or_without(state.muted, guest, listed=command.muted)
    draft.tell(events.GuestMuted(command.muted), guest)


def lock(draft: Draft, command: commands.Lock) -> None:
    draft.check_host()
    state = draft.state
    if state.locked != command.locked:
        state.locked = command.locked
        state.admitted = sorted(state.guests()) if command.locked else []
        draft.tell(events.RoomLocked(command.locked))


def set_admitted(state: AnyState, guest: str, admitted: bool) -> None:
    state.admitted = _with_or_without(state.admitted, guest, listed=admitted)


def _with_or_without(guests: list[str], guest: str, *, listed: bool) -> list[str]:
    if listed:
        return guests if guest in guests else [*guests, guest]
    return [other for other in guests if other != guest]


def _other_guest(draft: Draft, guest: str) -> str:
    draft.check_host()
    if guest not in draft.context.known:
        raise Missing("unknown_guest", "There is no such guest.")
    if draft.state.is_host(guest):
        raise Denied("is_host", "That cannot be done to a host.")
    return guest
