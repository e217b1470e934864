"""A relay on loopback that behaves like a slow line, for HTTP and sockets alike."""

import asyncio
import re
import threading
from contextlib import suppress
from typing import Self

PACKET, HEADERS = 1448, 52
FIRST_WINDOW = 10
"""The packets that TCP may send before the first acknowledgement."""


class Direction:
    """One way along the line. All connections share it, a packet at a time."""

    def __init__(self, bits_a_second: float, round_trip: float) -> None:
        self._rate, self._round_trip = bits_a_second / 8, round_trip
        self._free_at = 0.0
        self.carried = self.requests = 0

    async def carry(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        loop, window = asyncio.get_running_loop(), asyncio.Semaphore(FIRST_WINDOW)
        with suppress(OSError):
            while packet := await source.read(PACKET):
                await window.acquire()
                self.carried += len(packet)
                self.requests += bool(re.match(rb"(GET|POST) /", packet))
                sending = (len(packet) + HEADERS) / self._rate
                sent = self._free_at = max(self._free_at, loop.time()) + sending
                loop.call_at(sent + self._round_trip / 2, self._deliver, sink, packet)
                for _ in range(2):  # Slow start: each acknowledgement makes room for two packets.
                    loop.call_at(sent + self._round_trip, window.release)
                await asyncio.sleep(sent - sending - loop.time())
        await asyncio.sleep(max(self._free_at - loop.time(), 0) + self._round_trip)
        sink.close()

    @staticmethod
    def _deliver(sink: asyncio.StreamWriter, packet: bytes) -> None:
        if not sink.is_closing():
            sink.write(packet)


class Line:
    """`with Line(server.port, …) as line:` serves the same site at `line.url`."""

    def __init__(self, port: int, *, down: float, up: float, round_trip: float) -> None:
        self._port, self._round_trip = port, round_trip
        self.down, self.up = Direction(down, round_trip), Direction(up, round_trip)
        self._listening, self._closed = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()), daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        self._listening.wait()
        return self

    def __exit__(self, *_: object) -> None:
        self._closed.set()
        self._thread.join()

    async def _serve(self) -> None:
        server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        self._listening.set()
        await asyncio.to_thread(self._closed.wait)
        server.close()

    async def _relay(self, asked: asyncio.StreamReader, browser: asyncio.StreamWriter) -> None:
        with suppress(asyncio.CancelledError):
            await asyncio.sleep(self._round_trip)  # The handshake.
            answered, site = await asyncio.open_connection("127.0.0.1", self._port)
            await asyncio.gather(self.up.carry(asked, site), self.down.carry(answered, browser))
