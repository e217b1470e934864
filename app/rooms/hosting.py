"""Keeping order: who hosts, and whom the host lets in."""

from app.rooms import commands, events, seating
from app.rooms.draft import Draft
from app.rooms.refusals import Denied, Missing


def check_welcome(draft: Draft) -> None:
    guest = draft.sender.id
    if not draft.sender.is_guest or seating.is_welcome(draft.state, guest):
        return
    if guest in draft.state.removed:
        raise Denied("removed", "The host has removed you from this table.")
    raise Denied("locked", "The host has closed this table to newcomers. You can still watch.")


def chat(draft: Draft, _command: commands.Chat) -> None:
    guest = draft.sender.id
    if guest in draft.state.muted:
        raise Denied("muted", "The host has muted you at this table.")
    draft.tell(events.Chat(next(iter(draft.state.seats_of(guest)), None)), guest)


def pass_host(draft: Draft, command: commands.PassHost) -> None:
    state = draft.state
    founder = state.founder or state.host
    state.host, state.founder = command.guest, None if command.guest == founder else founder
    draft.tell(events.HostChanged(), command.guest)


def remove(draft: Draft, command: commands.Remove) -> None:
    guest, state = _other_guest(draft, command.guest), draft.state
    held = tuple(state.seats_of(guest))
    for seat in state.seats:
        seat.claims.pop(guest, None)
        # A finished game keeps the names of those who played it.
        if seat.guest == guest and state.status != "finished":
            seating.vacate(draft, seat)
    if guest not in state.removed:
        state.removed.append(guest)
    draft.tell(events.GuestRemoved(() if state.status == "finished" else held), guest)


def mute(draft: Draft, command: commands.Mute) -> None:
    guest, state = _other_guest(draft, command.guest), draft.state
    state.muted = [other for other in state.muted if other != guest] + [guest] * command.muted
    draft.tell(events.GuestMuted(command.muted), guest)


def lock(draft: Draft, command: commands.Lock) -> None:
    draft.check_host()
    draft.state.locked = command.locked
    draft.tell(events.RoomLocked(command.locked))


def _other_guest(draft: Draft, guest: str) -> str:
    draft.check_host()
    if guest not in draft.given.known:
        raise Missing("unknown_guest", "There is no such guest.")
    if draft.state.is_host(guest):
        raise Denied("is_host", "That cannot be done to a host.")
    return guest
