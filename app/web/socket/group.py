"""A group's WebSocket. It only sends: changes are asked for over HTTP."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from app.games.words import Refusal
from app.groups import roster
from app.groups.watching import Watcher
from app.refusals import Denied
from app.web.http import caller, responses
from app.web.services import services_of
from app.web.socket.outbox import Outbox
from app.web.socket.route import turn_away

router = APIRouter()

GONE = 4404
"""For one who is not a member too, since trying again would not help them either."""
_TAKES_NO_MESSAGE = 4400
_CLOSING_SECONDS = 5


@router.websocket("/api/groups/{group_id}/socket")
async def group_socket(socket: WebSocket, group_id: str) -> None:
    with suppress(WebSocketDisconnect):
        try:
            services_of(socket).limits.new_socket(caller.address_of(socket))
            await _attend(socket, group_id, caller.named(await caller.guest_of(socket)).id)
        except responses.REFUSABLE as error:
            await turn_away(socket, error)


async def _attend(socket: WebSocket, group_id: str, guest: str) -> None:
    groups, outbox = services_of(socket).groups, Outbox(socket)

    def turn_out(refusal: Refusal) -> None:
        outbox.put(responses.refused(socket, refusal))
        outbox.close(GONE)

    try:
        roster.member_of(await groups.find(group_id), guest)
    except Denied as refusal:
        await socket.accept()
        turn_out(refusal)
        return await outbox.deliver()
    watcher = Watcher(guest, outbox.put, turn_out, caller.language_of(socket).gettext)
    async with groups.watching.watch(group_id, watcher):
        await socket.accept()
        delivering = asyncio.create_task(outbox.deliver())
        try:
            if (await socket.receive())["type"] == "websocket.receive":
                outbox.close(_TAKES_NO_MESSAGE)
                await asyncio.wait([delivering], timeout=_CLOSING_SECONDS)
        finally:
            delivering.cancel()
