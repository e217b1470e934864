"""Whose eyes a request looks through, and whether they may look."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.requests import HTTPConnection

from app.games.words import Malformed
from app.rooms.viewers import daily, same_deal
from app.rooms.worker.room import Room
from app.storage.daily import DailyStore
from app.storage.records import Guest
from app.storage.same_deal import SameDealStore
from app.web.http import caller
from app.web.services import services_of


async def viewer_of(connection: HTTPConnection) -> tuple[Guest | None, int | None]:
    """The guest, and the seat that `?seat=` asks for. With `none`, even a player only watches."""
    guest, asked = await caller.guest_of(connection), connection.query_params.get("seat")
    if asked is None:
        return guest, None
    if asked == "none":
        return None, None
    if not (asked.isdecimal() and len(asked) <= 2):
        raise Malformed("malformed", "“{name}” must be a whole number from 0 up.", name="seat")
    return guest, int(asked)


@asynccontextmanager
async def open_room(connection: HTTPConnection, room_id: str) -> AsyncIterator[Room]:
    """A room that the caller may look at."""
    async with services_of(connection).rooms.open(room_id) as room:
        await _pass_gate(connection, room)
        yield room


async def check_may_look(connection: HTTPConnection, room_id: str) -> str | None:
    """For a route that leaves opening the room to a service. It answers as `_pass_gate` does."""
    async with services_of(connection).rooms.open(room_id) as room:
        return await _pass_gate(connection, room)


async def _pass_gate(connection: HTTPConnection, room: Room) -> str | None:
    """Every route to a room comes through here. Return the caller, if it is closed to others."""
    if daily.holds_todays_deal(room.head):
        guest, tries = (
            await caller.guest_of(connection),
            DailyStore(services_of(connection).database),
        )
        await daily.check_may_look(tries, room.head, guest.id if guest else None)
    if not same_deal.shares_its_deal(room.head):
        return None
    await room.catch_up()
    head, store = room.head, SameDealStore(services_of(connection).database)
    if not await same_deal.is_closed(store, head):
        return None
    guest = await caller.guest_of(connection)  # Even with `?seat=none`.
    insider = guest.id if guest else None
    await same_deal.check_insider(store, head, insider)
    return insider
