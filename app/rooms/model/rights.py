"""What a guest must be at a table, whether they send a command or ask for something unstored."""

from app.refusals import Denied
from app.rooms.model.state import AnyState


def seats_meant(state: AnyState, guest: str | None, named: int | None) -> list[int]:
    """The seat that is named, which must be the guest's, or else all of theirs, if any."""
    own = state.seats_of(guest)
    if named is not None and named not in own:
        raise Denied("not_your_seat", "That seat is not yours.")
    return own if named is None else [named]


def own_seats(state: AnyState, guest: str, named: int | None = None) -> list[int]:
    """The guest's seats, of which there must be one, and `named` among them."""
    if not (own := state.seats_of(guest)):
        raise Denied("not_seated", "You are watching this game: only its players can do that.")
    seats_meant(state, guest, named)
    return own


def acting_seat(state: AnyState, guest: str, named: int | None, viewed: int | None = None) -> int:
    """The seat that a player names, or else the one that they look through, or else their first."""
    own = own_seats(state, guest, named)
    return next(seat for seat in (named, viewed, *own) if seat is not None and seat in own)


def check_host(state: AnyState, guest: str) -> None:
    if not state.is_host(guest):
        raise Denied("not_host", "Only the host can do that.")


def check_organiser(state: AnyState, guest: str) -> None:
    if not (state.meeting and state.is_host(guest)):
        raise Denied("not_organiser", "Only the meeting’s organiser can do that.")


def check_may_chat(state: AnyState, guest: str) -> None:
    check_not_muted(state, guest)
    if state.meeting and not state.meeting.chat and not state.is_host(guest):
        raise Denied("chat_off", "The organiser has turned the chat off.")


def check_not_removed(state: AnyState, guest: str) -> None:
    if guest in state.removed:
        raise Denied("removed", "The host has removed you from this table.")


def check_not_muted(state: AnyState, guest: str) -> None:
    if guest in state.muted:
        raise Denied("muted", "The host has muted you at this table.")
