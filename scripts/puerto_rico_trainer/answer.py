"""Answers each line of JSON with the move of the `strong` bot in the working directory's `app`."""

import sys
from random import Random

import msgspec

from app.games.interface import Situation, consult
from app.games.puerto_rico import GAME
from app.games.puerto_rico.moves import PuertoRicoMove
from app.games.puerto_rico.view import View

if __name__ == "__main__":
    for line in sys.stdin.buffer:
        question = msgspec.json.decode(line, type=tuple[int, View, list[PuertoRicoMove], int])
        seat, view, legal, seed = question
        situation = Situation(GAME.components, seat, view, legal, Random(seed))
        move = consult(GAME.bot("strong"), situation).move
        print(msgspec.json.encode(move).decode(), flush=True)
