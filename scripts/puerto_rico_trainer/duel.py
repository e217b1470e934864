"""The present `strong` bot against that of another commit, under the present rules."""

import io
import subprocess
import sys
import tarfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

import msgspec

from app.games.chance import Chance
from app.games.interface import Bot, Situation, consult
from app.games.puerto_rico import GAME
from app.games.puerto_rico import components as ids
from app.games.puerto_rico.events import Built, Stored
from app.games.puerto_rico.moves import PickRole, PuertoRicoMove
from app.games.puerto_rico.options import Options
from app.games.simulation import win_interval

HERE = Path(__file__).parent
WATCHED = (ids.WHARF, ids.LARGE_MARKET, ids.LARGE_WAREHOUSE, ids.UNIVERSITY)


@contextmanager
def bot_of(commit: str) -> Iterator[Bot[Any, Any, Any]]:
    """It runs in a process of its own, on a temporary copy of that commit's `app` package."""
    archive = subprocess.check_output(["git", "archive", commit, "app"], cwd=HERE.parents[1])
    with TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        command = [sys.executable, "-c", (HERE / "answer.py").read_text()]
        pipe = subprocess.PIPE
        with subprocess.Popen(command, cwd=folder, stdin=pipe, stdout=pipe) as process:

            def ask(situation: Situation[Any, Any, Any]) -> PuertoRicoMove:
                assert process.stdin
                assert process.stdout
                seed = situation.random.getrandbits(64)
                question = situation.seat, situation.view, situation.legal, seed
                process.stdin.write(msgspec.json.encode(question) + b"\n")
                process.stdin.flush()
                return msgspec.json.decode(process.stdout.readline(), type=PuertoRicoMove)

            yield ask


class Record:
    """How one side fared, and its habits, over all the seats that it held."""

    def __init__(self, bot: Bot[Any, Any, Any]) -> None:
        self.bot = bot
        self.scores: list[int] = []
        self.wins = self.spoiled = 0
        self.bought, self.openings = Counter[str](), Counter[str]()
        self.seconds: list[float] = []

    def __str__(self) -> str:
        seats = len(self.scores)
        bought = ", ".join(f"{self.bought[name]} {name}" for name in WATCHED)
        return (
            f"in {seats} seats: {fmean(self.scores):.1f} VP and {self.spoiled / seats:.1f} spoiled "
            f"barrels each; bought {bought}; opened with {dict(self.openings.most_common())}"
        )


def play(sides: list[Record], options: Options, seed: str, effort: float) -> None:
    rules, random = GAME.rules(GAME.components), Random(seed)
    state, _ = rules.start(len(sides), options, Chance.seeded(seed))
    while not (outcome := rules.outcome(state)):
        seat = random.choice(rules.owing(state))
        view, legal, side = rules.view(state, seat), rules.legal_moves(state, seat), sides[seat]
        started = process_time()
        move = consult(side.bot, Situation(GAME.components, seat, view, legal, random, effort)).move
        side.seconds.append(process_time() - started)
        if isinstance(move, PickRole) and (state.round, state.picks) == (1, 0):
            side.openings[move.card] += 1
        for event in rules.play(state, seat, move).events:
            if isinstance(event, Built):
                sides[event.seat].bought[event.building] += 1
            elif isinstance(event, Stored):
                sides[event.seat].spoiled += sum(event.lost.values())
    for seat, side in enumerate(sides):
        side.scores.append(outcome.scores[seat])
        side.wins += seat in outcome.winners


def duel(
    commit: str, seats: int, options: Options, games: int, seed: int, effort: float
) -> Iterator[str]:
    """One seat for the present bot, moved on for each game. `effort` is its own alone."""
    with bot_of(commit) as bot:
        present, past = Record(GAME.bot("strong")), Record(bot)
        for number in range(games):
            sides = [present if seat == number % seats else past for seat in range(seats)]
            play(sides, options, f"{seed}/{number}", effort)
            print(f"{present.wins} of {number + 1}", end="\r", file=sys.stderr, flush=True)
    low, high = win_interval(present.wins, games)
    yield f"The present bot wins {present.wins} of {games} games ({low:.1%} to {high:.1%})"
    a_game, slowest = sum(present.seconds) / games, max(present.seconds)
    yield f"It thinks for {a_game:.1f} s a game, and {slowest:.2f} s at most over a move"
    yield f"The present bot, {present}"
    yield f"The bot of {commit}, {past}"
