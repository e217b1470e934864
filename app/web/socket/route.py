"""A room's WebSocket: commands come in, and that viewer's updates go out."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from app.games.words import Malformed, Refusal
from app.rooms.handlers.draft import Sender
from app.rooms.model import commands
from app.rooms.viewers import pointing
from app.rooms.viewers.audience import Watcher
from app.rooms.worker.room import Room
from app.storage.records import Guest
from app.web.http import caller, responses
from app.web.http.bodies import check_limits, parse
from app.web.http.limits import Limits
from app.web.http.viewer import check_may_look, viewer_of
from app.web.services import services_of
from app.web.socket.outbox import Outbox

router = APIRouter()


@router.websocket("/api/rooms/{room_id}/socket")
async def room_socket(socket: WebSocket, room_id: str) -> None:
    with suppress(WebSocketDisconnect):
        try:
            services_of(socket).limits.new_socket(caller.address_of(socket))
            await _attend(socket, room_id, *await viewer_of(socket))
        except responses.REFUSABLE as error:
            await turn_away(socket, error)


async def _attend(socket: WebSocket, room_id: str, guest: Guest | None, seat: int | None) -> None:
    outbox, limits = Outbox(socket), services_of(socket).limits

    def turn_out(refusal: Refusal) -> None:
        outbox.put(responses.refused(socket, refusal))
        outbox.close(_close_code(refusal))

    insider = await check_may_look(socket, room_id)
    watcher = Watcher(guest.id if guest else None, seat, outbox.put, turn_out, insider)
    async with services_of(socket).rooms.watch(room_id, watcher) as room:
        await socket.accept()
        delivering = asyncio.create_task(outbox.deliver())

        async def listen() -> None:
            while (frame := await socket.receive())["type"] == "websocket.receive":
                if answer := await _answer(socket, limits, room, guest, watcher, frame.get("text")):
                    outbox.put(answer)

        try:
            # In a task of its own, waking it does not go down through all the middleware.
            await asyncio.create_task(listen())
        finally:
            delivering.cancel()


async def _answer(
    socket: WebSocket,
    limits: Limits,
    room: Room,
    guest: Guest | None,
    watcher: Watcher,
    text: str | None,
) -> object:
    """An `ack` or a refusal; nothing for pointing that was accepted."""
    message = None
    try:
        if text is None:
            raise Malformed("malformed", "Send JSON as text frames, not binary ones.")
        # Parsed first, so that the refusal of a command past a limit can name it.
        message = parse(data := text.encode())
        check_limits(message, data)
        sender = Sender(caller.named(guest).id, watcher.seat)
        if pointing.is_point(message):
            limits.point(sender.id)
            services_of(socket).policy.check_guest(sender.id)
            await room.point(sender.id, watcher.seat, pointing.read_point(message))
            return None
        limits.command(sender.id)
        command = commands.read_command(message)
        return responses.ack(command.id, await room.submit(sender, command))
    except responses.REFUSABLE as error:
        return responses.refused(socket, responses.as_refusal(error), commands.id_of(message))


async def turn_away(socket: WebSocket, error: Exception) -> None:
    refusal = responses.as_refusal(error)
    if refusal.code == "foreign_origin":
        await socket.close()  # Another site's page gets no socket at all: the handshake fails.
        return
    # A browser cannot read a failed handshake, so the reason goes in a message.
    await socket.accept()
    await socket.send_json(responses.refused(socket, refusal))
    await socket.close(_close_code(refusal))


def _close_code(refusal: Refusal) -> int:
    return 4000 + responses.status_of(refusal)
