"""`tablee simulate`: bots play whole games, with no server."""

import multiprocessing
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from functools import partial
from typing import Annotated

import msgspec
import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Column, Table

from app.games.interface import AnyGame
from app.games.options import GameOptions
from app.games.registry import GAMES, find_game
from app.games.simulation import Result, Summary, play_game, play_rotated, seat_levels, win_interval
from app.games.words import Malformed

MOST_JOBS = 61
"""The largest pool that Python starts on every platform."""


def simulate(
    game_id: Annotated[str, typer.Argument(metavar="GAME", help=f"One of: {', '.join(GAMES)}.")],
    players: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            help="Seats at the table.",
            show_default="one for each level named, or the fewest that the game allows",
        ),
    ] = None,
    games: Annotated[int, typer.Option(min=1, metavar="K", help="Games to play.")] = 100,
    bots: Annotated[
        str, typer.Option(metavar="L[,L…]", help="One level for all seats, or one for each seat.")
    ] = "basic",
    seed: Annotated[str, typer.Option(metavar="S", help="The same seed, the same games.")] = "0",
    option: Annotated[
        list[str] | None, typer.Option(metavar="KEY=VALUE", help="A table option. Repeatable.")
    ] = None,
    jobs: Annotated[
        int, typer.Option(min=1, max=MOST_JOBS, metavar="J", help="Processes to play on.")
    ] = 1,
    rotate: Annotated[
        bool, typer.Option("--rotate", help="Move the bots one seat on for each game.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Let bots play whole games, with no server, and report how they did."""
    game = find_game(game_id)
    named = [level.strip() for level in bots.split(",")]
    if players is None:
        players = len(named) if len(named) > 1 else game.seats[0]
    levels = seat_levels(game, players, named)
    options = game.options.read(dict(map(_read_option, option or [])))

    started = time.perf_counter()
    play = partial(_play, game.id, options, levels, seed, rotate)
    results = _with_progress(_play_all(play, games, jobs), games)
    seconds = time.perf_counter() - started

    summary = Summary.of(results, players)
    if as_json:
        typer.echo(msgspec.json.encode(asdict(summary) | {"seconds": seconds}))
    else:
        _report(game, levels, summary, seconds, rotated=rotate)


def _read_option(given: str) -> tuple[str, object]:
    """`5` is a number and `true` a truth value, as in the API; any other word is itself."""
    key, equals, value = given.partition("=")
    if not equals:
        raise Malformed("bad_option", "Write an option as KEY=VALUE.")
    try:
        return key, msgspec.json.decode(value)
    except (ValueError, RecursionError, msgspec.DecodeError):
        return key, value


def _play(
    game_id: str, options: GameOptions, levels: Sequence[str], seed: str, rotate: bool, number: int
) -> Result:
    # Each game has a seed of its own, so it does not matter which process plays it.
    play = partial(
        play_game, GAMES[game_id], options, seed=f"{seed}/{number}", timer=time.process_time
    )
    return play_rotated(play, levels, number if rotate else 0)


def _play_all(play: Callable[[int], Result], games: int, jobs: int) -> Iterator[Result]:
    if jobs == 1:
        yield from map(play, range(games))
        return
    pool = ProcessPoolExecutor(
        min(jobs, games),
        # Forking would copy the progress bar's thread locks in whatever state they are in.
        mp_context=multiprocessing.get_context("spawn"),
        # Ctrl-C reaches every process; only this one should answer it.
        initializer=partial(signal.signal, signal.SIGINT, signal.SIG_IGN),
    )
    try:
        yield from pool.map(play, range(games))
    finally:
        pool.shutdown(cancel_futures=True)


def _with_progress(results: Iterator[Result], games: int) -> list[Result]:
    console = Console(stderr=True)
    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        disable=not console.is_terminal,
    ) as progress:
        return list(progress.track(results, total=games, description="Playing"))


def _report(
    game: AnyGame, levels: Sequence[str], summary: Summary, seconds: float, *, rotated: bool
) -> None:
    console = Console(highlight=False, markup=False)
    finished = f"{summary.finished} of {summary.games} games finished"
    console.print(f"{game.title}, {len(levels)} players: {finished}", style="bold")
    console.print(_wins_table(game, levels, summary, rotated=rotated))
    console.print(_endings_table(summary))
    if summary.mean_winning_score is not None:
        console.print(f"Mean winning score: {summary.mean_winning_score:.1f}")
    console.print(
        f"{summary.moves:,} moves in {seconds:.1f} s; "
        f"the slowest decision took {summary.slowest_decision_seconds * 1000:.1f} ms"
    )


def _wins_table(game: AnyGame, levels: Sequence[str], summary: Summary, *, rotated: bool) -> Table:
    table = Table(
        "First seat" if rotated else "Seat", "Bot", *_figures("Wins", "Rate", "95% interval")
    )
    sides = (
        [("team", ", ".join(levels), summary.wins[0])]
        if game.cooperative
        else [(str(seat), level, summary.wins[seat]) for seat, level in enumerate(levels)]
    )
    for side, level, wins in sides:
        low, high = win_interval(wins, summary.games)
        table.add_row(
            side, level, str(wins), f"{wins / summary.games:.1%}", f"{low:.1%} to {high:.1%}"
        )
    return table


def _endings_table(summary: Summary) -> Table:
    table = Table("Ending", *_figures("Games", "Share"))
    endings = summary.endings | {"unfinished": summary.games - summary.finished}
    for reason, count in endings.items():
        if count:
            table.add_row(reason.replace("_", " "), str(count), f"{count / summary.games:.1%}")
    return table


def _figures(*headers: str) -> list[Column]:
    return [Column(header, justify="right") for header in headers]
