"""The processes in which bots think."""

import asyncio
import faulthandler
import multiprocessing
import os
import signal
import threading
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Any

import msgspec

from app.games.advice import Advice
from app.games.interface import Bot, Components, Move, Situation, consult
from app.rooms.position import Position

THINKING_LIMIT_SECONDS = 30
POOL_SIZE = max(1, min(4, (os.cpu_count() or 2) - 1))
LEAST_EFFORT = 0.05
NICENESS = 10


@dataclass
class Question:
    """A bot and all that it may know, in a form that travels to another process."""

    bot: Bot[Any, Move, Any]
    kind: type[Components]
    components: str
    seat: int
    view: msgspec.Struct
    legal: Sequence[Move]
    seed: int
    effort: float = 1

    def answer(self) -> Advice[Move]:
        components = _components(self.kind, self.components)
        random = Random(self.seed)
        situation = Situation(components, self.seat, self.view, self.legal, random, self.effort)
        return consult(self.bot, situation)


def question_for(position: Position, seat: int, seed: int, level: str) -> Question:
    edition, game = position.edition, position.state.game
    return Question(
        edition.game.bot(level),
        type(edition.game.components),
        edition.components,
        seat,
        edition.rules.view(game, seat),
        edition.rules.legal_moves(game, seat),
        seed,
    )


class Thinkers:
    """A pool of processes, started when a bot first has something to think about.

    The more questions are waiting, the less effort each gets, so that the whole queue takes about
    as long as one. A room has one bot's question out at a time, which bounds the queue's length.
    """

    def __init__(self, size: int = POOL_SIZE) -> None:
        self._size = size
        self._pool: ProcessPoolExecutor | None = None
        self._questions = 0

    async def choose(self, question: Question) -> Advice[Move]:
        # No short cut for a single legal move: a quicker answer would betray the bot's hand.
        pool = self._pool = self._pool or _new_pool(self._size)
        self._questions += 1
        share = min(1, self._size / self._questions)
        question.effort = share if share >= LEAST_EFFORT else 0
        try:
            return await asyncio.wrap_future(pool.submit(_think, question, THINKING_LIMIT_SECONDS))
        except BrokenExecutor:
            if self._pool is pool:
                self.close()
            raise
        finally:
            self._questions -= 1

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None


def _new_pool(size: int) -> ProcessPoolExecutor:
    # Spawned, because a fork would copy the server's sockets and the locks of its threads.
    return ProcessPoolExecutor(
        size,
        mp_context=multiprocessing.get_context("spawn"),
        initializer=_live_and_die_with_the_server,
    )


def _live_and_die_with_the_server() -> None:
    def follow() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    if hasattr(os, "nice"):  # People's moves come first.
        os.nice(NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()


def _think(question: Question, limit: float) -> Advice[Move]:
    # A bot that never answers says where it is stuck, and ends its process. The pool is replaced.
    faulthandler.dump_traceback_later(limit, exit=True)
    try:
        return question.answer()
    finally:
        faulthandler.cancel_dump_traceback_later()


@lru_cache(maxsize=16)
def _components(kind: type[Components], encoded: str) -> Components:
    return msgspec.json.decode(encoded, type=kind)
