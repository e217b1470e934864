from dataclasses import replace

import msgspec
import pytest

from app.games.words import IllegalMove, Refusal
from app.rooms.model.deadlines import Pace, next_bot_turn
from app.rooms.model.edition import standard_edition
from app.rooms.model.position import Position
from app.rooms.worker import bot_pool, faults
from tests.support.auction import AUCTION, Auction, cheating_bot, crashing_bot, sleeping_bot
from tests.support.workers import in_event_loop, running_worker, until


class CourteousRules(Auction):
    def timed(self, state):
        timed = super().timed(state)
        return timed and msgspec.structs.replace(timed, courtesy_to=(0,))


async def play_out(worker, room, guest):
    async def has_a_move():
        return bool((await worker.document(room, guest))["legal"])

    for _ in range(3):
        await until(has_a_move)
        await worker.play(room, guest)
    await until(lambda: worker.finished(room))


@in_event_loop
async def test_bots_answer_until_the_game_ends(worker):
    async with worker() as one:
        room, (ann,) = await one.table(1, bots=["random", "random"])

        await play_out(one, room, ann)

        assert sum((await one.document(room))["outcome"]["scores"]) == 3


@in_event_loop
async def test_bots_that_were_asked_to_wait_are_woken_by_a_player_alone(worker):
    async with worker() as one:
        room, (ann,) = await one.table(1, bots=["random"], bots_wait=True)
        stranger, _ = await one.guests.welcome("Stranger")
        with pytest.raises(Refusal):
            await one.send(room, stranger, "wake_bots")
        assert (await one.document(room))["room"]["bots_wait"]

        woken = await one.send(room, ann, "wake_bots")

        assert not (await one.document(room))["room"]["bots_wait"]
        assert await one.send(room, ann, "wake_bots") >= woken
        await play_out(one, room, ann)


@pytest.mark.parametrize(
    ("level", "error"),
    [("cheating", "IllegalMove"), ("crashing", "ZeroDivisionError"), ("sleeping", "BrokenProcess")],
)
@in_event_loop
async def test_a_faulty_bot_is_reported_and_does_not_hold_up_the_table(
    tmp_path, monkeypatch, level, error
):
    monkeypatch.setattr(bot_pool, "THINKING_LIMIT_SECONDS", 0.5)
    faulty = {"cheating": cheating_bot, "crashing": crashing_bot, "sleeping": sleeping_bot}
    game = replace(AUCTION, bots=faulty)
    async with running_worker(f"sqlite:///{tmp_path}/db", game=game) as one:
        room, (ann,) = await one.table(1, bots=[level])

        await play_out(one, room, ann)
        fault = (await one.faults.page(1)).items[-1]
        _, file = await one.faults.reproduction(fault.id)

    assert (fault.room, fault.kind) == (room, "bot")
    assert error in fault.trace
    if level != "sleeping":
        with pytest.raises((IllegalMove, ZeroDivisionError)) as again:
            faults.reproduce(game, msgspec.json.decode(file, type=faults.Reproduction))
        assert again.typename == error


@in_event_loop
async def test_a_bot_leaves_to_the_clock_a_wait_that_is_for_a_person(tmp_path):
    game = replace(AUCTION, rules=CourteousRules)
    async with running_worker(f"sqlite:///{tmp_path}/db", game=game) as one:
        room, _ = await one.table(1, bots=["random"], seconds=0.05)
        await until(lambda: one.finished(room))

        _, entries = await one.store.history(room)

    assert [entry.sender for entry in entries[2:]] == ["clock"] * 3


@in_event_loop
async def test_with_no_clock_a_bot_still_leaves_a_person_time_to_step_in(tmp_path):
    game = replace(AUCTION, rules=CourteousRules)
    async with running_worker(f"sqlite:///{tmp_path}/db", game=game) as one:
        room, _ = await one.table(1, bots=["random"], seconds=0)
        snapshot, entries = await one.store.history(room, last=2)
        started = Position.rebuilt(standard_edition(game), snapshot, entries)

    assert next_bot_turn(started, Pace(1, 60)) == (started.state.moved_at + 5, 1)
