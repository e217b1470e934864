"""A quick answer is held back, so that the moment of a bot's move says nothing of its hand."""

import asyncio
from types import SimpleNamespace

import pytest

from app.rooms.model.deadlines import Pace
from app.rooms.worker import timers
from app.rooms.worker.bot_pool import BotPool
from tests.support import workers
from tests.support.workers import in_event_loop, until


@pytest.mark.parametrize(
    ("level", "bot_delay", "held"),
    [("strong", 0.15, 0.1), ("strong", 0.01, 0.01), ("random", 0.01, 0)],
)
@in_event_loop
async def test_a_move_waits_for_the_least_thinking_time_though_it_is_ready(
    local_worker, monkeypatch, level, bot_delay, held
):
    happened, ready = [], asyncio.Event()

    async def answer_at_once(_pool, question):
        ready.set()
        return question.answer()

    async def sleep(seconds):
        await ready.wait()
        for _ in range(10):  # A move that did not wait would be made in these turns of the loop.
            await asyncio.sleep(0)
        happened.append(("waited", seconds))

    def move_of(*given, make=timers._move_of):
        happened.append("moved")
        return make(*given)

    async def has_moved():
        return "moved" in happened

    monkeypatch.setattr(BotPool, "choose", answer_at_once)
    monkeypatch.setattr(timers, "asyncio", SimpleNamespace(**vars(asyncio) | {"sleep": sleep}))
    monkeypatch.setattr(timers, "_move_of", move_of)
    monkeypatch.setattr(workers, "Pace", lambda *_, **__: Pace(bot_delay, grace=60))
    async with local_worker() as one:
        await one.table(1, bots=[level])
        await until(has_moved)

    assert happened[:2] == [("waited", held), "moved"]
