"""What a move, opening a room and the dashboard cost as the database grows."""

import asyncio
import statistics
import time
import timeit
from functools import partial

from benchmarks.bench import Figures, cpu_ms
from benchmarks.players import Club, Table
from tests.support.owner import Owner
from tests.support.server import Server

ROOMS, MOVES = 20, 30
PAGES = {
    "overview": ("/overview", {}),
    "tables": ("/rooms", {}),
    "stuck_tables": ("/rooms", {"status": "stuck"}),
    "search": ("/rooms", {"q": "Guest 12a"}),
}


async def with_history(server: Server, game: str, entries: int) -> Figures:
    """Rooms that have so many entries behind them, opened by a worker that has just started."""
    tables = await Club(server.port).tables(game, ROOMS)

    async def lengthen(table: Table) -> None:
        for _ in range(entries):
            await table.send(table.sockets[0], type="chat", text="Hello")
        table.close()

    await asyncio.gather(*map(lengthen, tables))
    await asyncio.to_thread(server.restart)
    openings, latencies = [], []
    for table in tables:
        began = time.perf_counter()
        await table.connect(server.port)
        openings.append(time.perf_counter() - began)
    cpu = cpu_ms(server)
    for table in tables:
        latencies += [await table.move() for _ in range(MOVES) if not table.over]
        table.close()
    return {
        "opening_ms": statistics.median(openings) * 1000,
        "move_ms": statistics.median(latencies) * 1000,
        "move_cpu_ms": (cpu_ms(server) - cpu) / len(latencies),
    }


def dashboard(server: Server) -> Figures:
    owner, figures = Owner(server), {}
    for name, (path, query) in PAGES.items():
        seconds = timeit.repeat(partial(owner.page, path, **query), number=1, repeat=5)
        figures[f"{name}_ms"] = statistics.median(seconds) * 1000
    return figures
