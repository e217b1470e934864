"""Bots that are really asked, in the pool."""

import asyncio
from contextlib import asynccontextmanager
from types import SimpleNamespace

import msgspec
import pytest

from app.rooms.handlers import listening
from app.rooms.handlers.lobby import new_room
from app.rooms.model.edition import standard_edition
from app.rooms.model.teammates import listening_now
from app.rooms.worker import faults, timers
from app.rooms.worker.bot_pool import BotPool
from tests.games.pandemic.positions import player, position
from tests.rooms.teammates.bots import crashing, eager_in_turn, obliging, pandemic
from tests.support.services import PATIENCE
from tests.support.workers import in_event_loop, running_worker, until

FOR_EVER = 3600


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """However slow the machine, no wait runs out unless a test wants it to."""
    monkeypatch.setattr(timers, "INTERJECTING_SECONDS", PATIENCE)
    for name in ("SHORTLY_BEFORE_SECONDS", "SKETCHING_SECONDS", "MOST_WAITING_SECONDS"):
        monkeypatch.setattr(listening, name, FOR_EVER)


async def seated(worker, state, **start):
    """A person in seat 0 and a bot in seat 1."""
    ann = await worker.newcomer()
    lobby = new_room(worker.game, ann.id, 2, {}, sit=True)
    lobby.preset = state
    room = await worker.rooms.add(standard_edition(worker.game), lobby)
    await worker.send(room, ann, "add_bot", level="basic")
    await worker.send(room, ann, "start", **start)
    return room, ann


@asynccontextmanager
async def hurried(local_worker, game):
    """A turn without pauses, while the bot holds One Quiet Night, and up to the next one."""
    async with local_worker(game=game) as one:
        room, ann = await seated(one, position(player(), player(hand=["one_quiet_night"])).state)
        await one.send(room, ann, "set_orders", give=["no_pauses"])
        await one.move(room, ann, "end_actions")
        await until(lambda: has_reached(one, room, 2))
        await one.send(room, ann, "pause")
        yield one, room


async def has_reached(worker, room, turn):
    return (await worker.document(room))["state"]["turn"] >= turn


async def first_turn(worker, room):
    kinds = [event["type"] for event in await worker.log(room)]
    return kinds[: kinds.index("turn_started", kinds.index("cards_drawn"))]


async def replay_first_fault(worker):
    fault = (await worker.faults.page(1)).items[-1]
    _, file = await worker.faults.reproduction(fault.id)
    faults.reproduce(worker.game, msgspec.json.decode(file, type=faults.Reproduction))


@in_event_loop
async def test_a_bot_passes_in_one_pause_and_plays_its_event_in_the_next(local_worker):
    async with hurried(local_worker, pandemic()) as (one, room):
        happened = await first_turn(one, room)

    assert happened.index("cards_drawn") < happened.index("event_played")
    assert "infection_drawn" not in happened


@in_event_loop
async def test_a_faulty_bot_passes_and_is_reported(local_worker):
    async with hurried(local_worker, pandemic(interjection=crashing)) as (one, room):
        assert "infection_drawn" in await first_turn(one, room)
        with pytest.raises(ValueError, match="I was told"):
            await replay_first_fault(one)


@in_event_loop
async def test_a_busy_pool_does_not_hold_up_a_pause(local_worker, monkeypatch):
    monkeypatch.setattr(timers, "INTERJECTING_SECONDS", 0.01)
    monkeypatch.setattr(BotPool, "choose", lambda *_: asyncio.sleep(FOR_EVER))
    async with hurried(local_worker, pandemic()) as (one, room):
        assert "infection_drawn" in await first_turn(one, room)
        assert (await one.faults.page(1)).items == []


@in_event_loop
async def test_a_question_that_was_given_up_keeps_its_process_until_it_is_answered(monkeypatch):
    pool, asked, answered = BotPool(size=1), [], asyncio.Event()

    async def ask(question):
        asked.append(question)
        return (await answered.wait(),)

    monkeypatch.setattr(pool, "_ask", ask)
    first, second = (asyncio.create_task(pool.choose(SimpleNamespace())) for _ in range(2))
    await until(lambda: asked)
    first.cancel()
    await asyncio.wait([first])
    await asyncio.sleep(0)
    assert len(asked) == 1

    answered.set()
    assert await second


@in_event_loop
async def test_a_bot_is_asked_in_its_own_pause_while_the_clock_runs_for_a_person(local_worker):
    hands = player(hand=["airlift"]), player(hand=["one_quiet_night"])
    state = position(*hands, pause_seconds=FOR_EVER).finish_turn().state
    state.actions_left = 0
    game = pandemic(eager_in_turn, crashing)
    rules = standard_edition(game).rules
    rules.resume(state).advance()
    rules.play(state, 1, game.read_move({"type": "continue"}))

    async with local_worker(game=game) as one:
        room, _ = await seated(one, state)
        await until(lambda: one.told(room, "event_played"))


@in_event_loop
async def test_a_bot_waits_for_a_sketch_and_its_fault_is_replayed_with_the_proposal(local_worker):
    async with local_worker(game=pandemic(crashing)) as one:
        room_id, ann = await seated(one, position().finish_turn().state, bots_wait=True)
        async with one.rooms.open(room_id) as room:
            await room.note_sketch(ann.id)
            await one.send(room_id, ann, "wake_bots")
            waits_until = listening_now(room.head.edition, room.head.state).waits_until
            assert room.summary.due_at == waits_until > one.uptime.roughly_now()

        await one.send(room_id, ann, "propose_turn", moves=[{"type": "drive", "to": "miami"}])

        async def reported():
            return (await one.faults.page(1)).items

        await until(reported)
        await one.send(room_id, ann, "pause")
        with pytest.raises(ValueError, match=r"Drive\(to='miami'"):
            await replay_first_fault(one)


@in_event_loop
async def test_a_bot_answers_what_was_pointed_at_through_another_worker(
    postgres_url, redis_url, monkeypatch
):
    game = pandemic(obliging)
    async with running_worker(postgres_url, redis_url, game) as other:
        heard = []
        hear = other.listener.heard
        monkeypatch.setattr(
            other.listener, "heard", lambda *news: (hear(*news), heard.extend(news))
        )
        await until(lambda: other.live.known_for)
        async with running_worker(postgres_url, redis_url, game) as one:
            room_id, ann = await seated(one, position().finish_turn().state, bots_wait=True)
            async with one.rooms.open(room_id) as room:

                async def got_through():  # News may be lost.
                    await room.point(ann.id, None, ["city:lima"])
                    return "pointed" in heard

                await until(got_through)

        await other.send(room_id, ann, "wake_bots")
        await until(lambda: other.told(room_id, "bot_replied"))
        replied, *_ = await other.told(room_id, "bot_replied")

    assert (replied["to"], replied["reply"]["terms"]) == (0, {"things": "city:lima"})
