"""Each command starts its own server and databases on loopback, and prints JSON lines."""

import gc
import json
import resource
import shlex
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer
import uvloop

from app.games.registry import IDS
from benchmarks import growth, loads, orders
from benchmarks.bench import Bench, Figures, medians
from benchmarks.crowd import add_rooms
from benchmarks.touch import drag, load, tables, taps
from tests.support.owner import PASSWORD
from tests.support.server import SERVE, Server
from tests.support.services import Postgres, Redis

commands = typer.Typer(help=__doc__, add_completion=False, pretty_exceptions_enable=False)


@contextmanager
def running_bench() -> Iterator[Bench]:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    gc.disable()  # The players' own pauses would count as the server's.
    with Postgres(durable=True) as postgres, Redis() as redis:
        yield Bench(postgres, redis)


def report(name: str, figures: Figures) -> None:
    rounded = {key: round(value, 2) for key, value in figures.items()}
    print(json.dumps({"of": name, **rounded}), flush=True)


@commands.command()
def saturated(
    game: Annotated[list[str], typer.Option(default_factory=lambda: IDS[:1], show_default=False)],
    peer: Annotated[
        list[str],
        typer.Option(
            default_factory=list,
            show_default=False,
            help="A command that prints another server's figures. {database} is an empty one.",
        ),
    ],
    runs: int = 3,
    spare: Annotated[int, typer.Option(help="Rooms set up ahead, for games that end.")] = 350,
) -> None:
    """50 rooms of 4 sockets, flat out. Games and peers take turns, and medians are printed."""
    results: dict[str, list[Figures]] = {name: [] for name in (*game, *peer)}
    with running_bench() as bench:
        for _ in range(runs):
            for name in game:
                with bench.servers(1) as servers:
                    results[name].append(uvloop.run(loads.saturated(servers, name, spare)))
            for command in peer:
                with bench.postgres.database() as database:
                    words = shlex.split(command.format(database=database))
                    results[command].append(json.loads(subprocess.check_output(words, timeout=300)))
    for name, figures in results.items():
        report(name, medians(figures))


@commands.command()
def split(game: str = IDS[0], runs: int = 3, spare: int = 350) -> None:
    """The same load on one worker, and with each table's seats split over two, in turn."""
    results: dict[int, list[Figures]] = {1: [], 2: []}
    with running_bench() as bench:
        for _ in range(runs):
            for count, figures in results.items():
                with bench.servers(count) as servers:
                    figures.append(uvloop.run(loads.saturated(servers, game, spare)))
    one, two = map(medians, results.values())
    report("one worker", one)
    report("two workers", two)
    report("two, as a multiple of one", {name: two[name] / one[name] for name in one})


@commands.command()
def crowded(game: str = IDS[0], rooms: int = 2500, rounds: int = 12) -> None:
    """Many rooms of 4 sockets, each moving every 5 seconds."""
    with running_bench() as bench, bench.server() as server:
        report(game, uvloop.run(loads.crowded(server, game, rooms, rounds)))


@commands.command()
def beside_bots(tables: int = 10, moves: int = 200) -> None:
    """People's move latency: alone, beside bots at their usual pace, and beside bots flat out."""
    with running_bench() as bench:
        for count, delay in ((0, 0), (tables, None), (tables, 0)):
            with bench.server(TABLEE_BOT_DELAY=delay) as server:
                figures = uvloop.run(loads.beside_bots(server, IDS, count, moves))
            report(f"{count} bot tables" + (", flat out" if count and delay == 0 else ""), figures)


@commands.command()
def endurance(game: str = IDS[0], games: int = 1000) -> None:
    """The worker's memory, as one game after another is finished."""
    with running_bench() as bench, bench.server() as server:
        report(game, uvloop.run(loads.endurance(server, game, games)))


@commands.command()
def grown(game: str = IDS[0], entries: int = 225, rooms: int = 10_000) -> None:
    """A move and an opening; then with ten times the history; then ten times the rooms."""
    with running_bench() as bench, bench.server(TABLEE_ADMIN_PASSWORD=PASSWORD) as server:
        for more_rooms, history in ((rooms, entries), (0, 10 * entries), (9 * rooms, entries)):
            add_rooms(server.database, more_rooms)
            figures = uvloop.run(growth.with_history(server, game, history))
            report(f"{more_rooms} more rooms, {history} entries", figures)
        report("dashboard", growth.dashboard(server))


@commands.command()
def touch(
    game: Annotated[list[str], typer.Option(default_factory=lambda: IDS, show_default=False)],
    loading: bool = True,
    dragging: bool = True,
    tapping: bool = True,
) -> None:
    """In Chromium: a cold load on a slow line, a map's drag, and taps on a slow phone."""
    with Server(command=SERVE) as server, tables.chromium() as browser:
        for name in game:
            table = tables.Table(server, name)
            if loading:
                report(f"{name}, cold load", load.cold_load(browser, table))
            for zoom, figures in drag.drags(browser, table) if dragging else ():
                report(f"{name}, drag, {zoom}", figures)
            for kind, figures in taps.taps(browser, table) if tapping else ():
                report(f"{name}, {kind}", figures)


@commands.command("orders")
def standing_orders(games: int = 20) -> None:
    """Taps and waiting, with and without standing orders. It is simulated, and starts no server."""
    for name, figures in orders.savings(games).items():
        report(name, figures)


commands()
