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

from app.games.interface import Bot, Components, Move, Situation, consult
from app.rooms.position import Position
from app.rooms.schedule import bot_level

THINKING_LIMIT_SECONDS = 30


@dataclass(frozen=True)
class Question:
    """A bot and all that it may know, in a form that travels to another process."""

    bot: Bot[Any, Move, Any]
    kind: type[Components]
    components: str
    seat: int
    view: msgspec.Struct
    legal: Sequence[Move]
    seed: int

    def answer(self) -> Move:
        components = _components(self.kind, self.components)
        situation = Situation(components, self.seat, self.view, self.legal, Random(self.seed))
        return consult(self.bot, situation).move


def question_for(position: Position, seat: int, seed: int) -> Question:
    edition, game = position.edition, position.state.game
    return Question(
        edition.game.bot(bot_level(position, seat)),
        type(edition.game.components),
        edition.components,
        seat,
        edition.rules.view(game, seat),
        edition.rules.legal_moves(game, seat),
        seed,
    )


class Thinkers:
    """A pool of processes, started when a bot first has something to think about."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def choose(self, question: Question) -> Move:
        # No short cut for a single legal move: a quicker answer would betray the bot's hand.
        pool = self._pool = self._pool or _new_pool()
        try:
            return await asyncio.wrap_future(pool.submit(_think, question, THINKING_LIMIT_SECONDS))
        except BrokenExecutor:
            if self._pool is pool:
                self.close()
            raise

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None


def _new_pool() -> ProcessPoolExecutor:
    # Spawned, because a fork would copy the server's sockets and the locks of its threads.
    return ProcessPoolExecutor(
        max(1, min(4, (os.cpu_count() or 2) - 1)),
        mp_context=multiprocessing.get_context("spawn"),
        initializer=_live_and_die_with_the_server,
    )


def _live_and_die_with_the_server() -> None:
    def follow() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()


def _think(question: Question, limit: float) -> Move:
    # A bot that never answers says where it is stuck, and ends its process. The pool is replaced.
    faulthandler.dump_traceback_later(limit, exit=True)
    try:
        return question.answer()
    finally:
        faulthandler.cancel_dump_traceback_later()


@lru_cache(maxsize=16)
def _components(kind: type[Components], encoded: str) -> Components:
    return msgspec.json.decode(encoded, type=kind)
