"""Who may look at a table whose cards are also being played at the others of its meeting."""

import time

from app.refusals import Denied
from app.rooms.model.options import HOUR
from app.rooms.model.position import Position
from app.storage.same_deal import SameDealStore

LOBBY_HOLDS_SECONDS = HOUR
"""After so long without a change, a table that has not started is taken never to."""


def shares_its_deal(position: Position) -> bool:
    meeting = position.state.meeting
    return meeting is not None and meeting.deal is not None


def is_insider(position: Position, guest: str | None) -> bool:
    return guest in position.members or position.state.is_host(guest)


async def is_closed(store: SameDealStore, position: Position) -> bool:
    """To all but its insiders."""
    meeting = position.state.meeting
    assert meeting is not None
    if position.state.status != "finished":
        return True
    return await store.is_being_played(meeting.id, time.time() - LOBBY_HOLDS_SECONDS)


async def check_insider(store: SameDealStore, position: Position, guest: str | None) -> None:
    meeting = position.state.meeting
    assert meeting is not None
    if guest is None or not is_insider(position, guest):
        raise refusal()
    if guest not in position.members and await store.plays_at(meeting.id, guest):
        raise refusal()


def refusal() -> Denied:
    return Denied(
        "same_deal",
        "All the tables of this meeting have the same cards. "
        "You can look at this one once they have all finished.",
    )
