"""A socket's bounded queue, so that a slow reader holds nobody up."""

import asyncio
import time
from collections import deque
from contextlib import suppress

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from app.rooms.position import iso_time

BACKLOG_CHARACTERS = 1_000_000
PING_SECONDS = 15
TRY_AGAIN_LATER = 1013


class Outbox:
    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._frames: deque[str] = deque()
        self._backlog = 0
        self._ready = asyncio.Event()
        self._closing_with: int | None = None
        self._next_ping: asyncio.TimerHandle | None = None

    def put(self, message: object) -> None:
        if self._backlog <= BACKLOG_CHARACTERS:
            self._frames.append(frame := msgspec.json.encode(message).decode())
            self._backlog += len(frame)
            self._ready.set()

    def close(self, code: int) -> None:
        """Close the socket, once what is waiting has been sent."""
        self._closing_with = code
        self._ready.set()

    def keep_pinging(self) -> None:
        self.put({"type": "ping", "now": iso_time(time.time())})
        self._next_ping = asyncio.get_running_loop().call_later(PING_SECONDS, self.keep_pinging)

    def stop_pinging(self) -> None:
        if self._next_ping:
            self._next_ping.cancel()

    async def deliver(self) -> None:
        """Send frames in order. A reader that falls too far behind is told to come back afresh."""
        # Starlette raises RuntimeError when the other side has closed first.
        with suppress(WebSocketDisconnect, RuntimeError):
            while self._backlog <= BACKLOG_CHARACTERS:
                if self._frames:
                    frame = self._frames.popleft()
                    self._backlog -= len(frame)
                    await self._socket.send_text(frame)
                elif self._closing_with:
                    break
                else:
                    self._ready.clear()
                    await self._ready.wait()
            self._frames.clear()
            await self._socket.close(self._closing_with or TRY_AGAIN_LATER)
