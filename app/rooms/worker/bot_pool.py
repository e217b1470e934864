"""The processes in which bots think."""

import asyncio
import faulthandler
import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from multiprocessing.connection import Connection
from random import Random, getrandbits
from typing import Any

import msgspec

from app.games.advice import Advice, Suggestion
from app.games.interface import Bot, Components, Interjection, Move, Situation, consult
from app.rooms.model.position import Position

log = logging.getLogger(__name__)

THINKING_LIMIT_SECONDS = 30
STARTING_SECONDS = 60
ATTEMPTS = 3
PAUSE_SECONDS = 0.3
POOL_SIZE = max(1, min(4, (os.cpu_count() or 2) - 1))
LEAST_EFFORT = 0.05
NICENESS = 10

_Situation = Situation[Any, Move, Any]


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
    suggestions: Sequence[Suggestion[Move]] = ()

    def answer(self) -> Advice[Move]:
        components = _components(self.kind, self.components)
        random = Random(self.seed)
        situation = Situation(
            components, self.seat, self.view, self.legal, random, self.effort, self.suggestions
        )
        return consult(self.bot, situation)


def seed_for(position: Position, seat: int) -> int:
    """At a daily deal, the bots answer the same play in the same way at every table."""
    state = position.state
    if state.daily and state.daily.is_try:
        return Random(f"{state.deal}/{seat}/{state.seats[seat].moves}").getrandbits(32)
    return getrandbits(32)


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


class NoMove(Move, frozen=True):
    """The answer of a bot that does not want to play out of turn."""


def out_of_turn(position: Position, question: Question, level: str) -> Question:
    """The same question, for a bot that is asked in a timed decision and need not move."""
    timed, seat = position.timed, question.seat
    assert timed is not None
    if seat in timed.defaults:
        return replace(question, bot=partial(_unless, timed.defaults[seat], question.bot))
    return replace(question, bot=partial(_if_any, position.edition.game.interjections[level]))


def _if_any(bot: Interjection[Any, Move, Any], situation: _Situation) -> Advice[Move]:
    return bot(situation) or Advice(NoMove())


def _unless(default: Move, bot: Bot[Any, Move, Any], situation: _Situation) -> Advice[Move]:
    advice = consult(bot, situation)
    return Advice(NoMove()) if advice.move == default else advice


class NoProcess(Exception):
    """No process lived long enough to answer. That is no fault of the bot's: ask again later."""


class BotPool:
    """A pool of processes, started when a bot first has something to think about.

    The more questions are waiting, the less effort each gets, so that the whole queue takes about
    as long as one. A room has one bot's question out at a time, which bounds the queue's length.
    """

    def __init__(self, size: int = POOL_SIZE) -> None:
        self._size = size
        self._pool: _Pool | None = None
        self._questions = 0
        # The queue is kept here, so that how long a question has been out is how long it took.
        self._free = asyncio.Semaphore(size)

    async def choose(self, question: Question) -> Advice[Move]:
        # No short cut for a single legal move: a quicker answer would betray the bot's hand.
        self._questions += 1
        share = min(1, self._size / self._questions)
        question.effort = share if share >= LEAST_EFFORT else 0
        try:
            for _ in range(ATTEMPTS):
                if (advice := await self._ask_when_free(question)) is not None:
                    return advice
                log.warning("A bot’s process has died, so its question is asked again.")
                await asyncio.sleep(PAUSE_SECONDS)  # A server that is being stopped stops now.
            raise NoProcess
        finally:
            self._questions -= 1

    def close(self) -> None:
        if self._pool:
            self._pool.end(wait=True)
            self._pool = None

    async def _ask_when_free(self, question: Question) -> Advice[Move] | None:
        """The caller may stop waiting, but a process stays taken for as long as it thinks."""
        await self._free.acquire()
        asking = asyncio.create_task(self._ask(question))
        asking.add_done_callback(lambda _: self._free.release())
        return await asyncio.shield(asking)

    async def _ask(self, question: Question) -> Advice[Move] | None:
        """None if the process died through no fault of this question's."""
        pool, asked = self._pool, time.monotonic()
        try:
            pool = self._pool = pool or _Pool(self._size)
            thinking = pool.executor.submit(_think, question, THINKING_LIMIT_SECONDS)
        except (BrokenExecutor, OSError):
            self._discard(pool)
            return None
        answer = asyncio.wrap_future(thinking)
        try:
            await asyncio.wait([answer], timeout=THINKING_LIMIT_SECONDS + STARTING_SECONDS)
        finally:
            frozen = answer.cancel()
        if not frozen and not isinstance(answer.exception(), BrokenExecutor):
            return answer.result()
        self._discard(pool)
        if not frozen and time.monotonic() - asked >= THINKING_LIMIT_SECONDS:
            return answer.result()  # It raises: this bot was stuck, and ended its own process.
        return None

    def _discard(self, pool: "_Pool | None") -> None:
        if pool and self._pool is pool:
            pool.end(wait=False)
            self._pool = None


class _Pool:
    def __init__(self, size: int) -> None:
        # Spawned, because a fork would copy the server's sockets and the locks of its threads.
        context = multiprocessing.get_context("spawn")
        self._far_end, self._lifeline = context.Pipe(duplex=False)
        self.executor = ProcessPoolExecutor(
            size, context, _live_and_die_with_the_server, (self._far_end,)
        )

    def end(self, *, wait: bool) -> None:
        """At once, even in mid-thought."""
        self._lifeline.close()
        self.executor.shutdown(wait)
        self._far_end.close()


def _live_and_die_with_the_server(lifeline: Connection) -> None:
    def follow() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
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
