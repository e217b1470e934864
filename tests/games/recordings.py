"""Recorded games, kept as text in `tests/games/<id>/recordings`. `record.py` makes them.

A file gives the table, the outcome, then the moves. Each line of moves starts with the number of
its first one, and each move with its seat. A `.csv` file of the same name is the game's deck.
"""

import json
import re
from pathlib import Path

import msgspec

from app.games.chance import Chance
from app.games.interface import Outcome
from app.games.registry import GAMES
from tests.games.contract.table import wire
from tests.games.contract.transcript import as_text

WIDTH = 100
_BARE_WORD = re.compile(r"\b(?!(?:true|false|null)\b)[a-z][\w-]*")


def path_of(game_id, name):
    return Path(__file__).parent / game_id / "recordings" / f"{name}.txt"


class Recording:
    def __init__(self, game_id, name, seats, seed, options, moves=(), outcome=None, called=False):
        self.called = called
        """Whether the room called the last round before the first move."""
        self.game, self.path = GAMES[game_id], path_of(game_id, name)
        self.seats, self.seed, self.options = seats, seed, options
        self.moves, self.outcome = list(moves), outcome
        deck = self.path.with_suffix(".csv")
        self.rules = self.game.rules(
            self.game.sheet.read(deck.read_bytes()) if deck.exists() else self.game.components
        )

    @classmethod
    def read(cls, game_id, name):
        table, outcome, _, *lines = path_of(game_id, name).read_text("utf-8").splitlines()
        moves = []
        for line in lines:
            for written in line.partition(" | ")[2].split("; "):
                seat, kind, *fields = written.split()
                moves.append((int(seat), GAMES[game_id].read_move({"type": kind} | _read(fields))))
        outcome = msgspec.convert(_read(outcome.split()), Outcome)
        return cls(game_id, name, **_read(table.split()), moves=moves, outcome=outcome)

    def write(self):
        lines = []
        for number, (seat, move) in enumerate(self.moves, 1):
            written = f"{seat} {as_text(wire(move))}"
            if lines and len(f"{lines[-1]}; {written}") <= WIDTH:
                lines[-1] += f"; {written}"
            else:
                lines.append(f"{number:3} | {written}")
        table = {"seats": self.seats, "seed": self.seed, "options": self.options}
        table |= {"called": True} if self.called else {}
        text = "\n".join([as_text(table), as_text(wire(self.outcome)), "", *lines, ""])
        self.path.parent.mkdir(exist_ok=True)
        self.path.write_text(text, "utf-8")

    def state_after(self, count=None):
        """The state after so many moves, or after the last."""
        options = self.game.options.read(self.options)
        state, _ = self.rules.start(self.seats, options, Chance.seeded(self.seed))
        if self.called:
            self.rules.call_last_round(state)
        for number, (seat, move) in enumerate(self.moves[:count], 1):
            try:
                self.rules.play(state, seat, move)
            except Exception as error:
                error.add_note(f"At move {number} of {self.path}.")
                raise
        return state


def _read(fields):
    pairs = (field.split("=") for field in fields)
    return {name: json.loads(_BARE_WORD.sub(r'"\g<0>"', value)) for name, value in pairs}
