"""No table is stuck on a missing friend, and no change of seat is for good."""

from dataclasses import replace
from functools import partial

import pytest

from app.rooms import upkeep
from tests.support.counting import COUNTING
from tests.support.workers import code_of, in_event_loop, until

SHORT = 0.05


@pytest.fixture
def counting(local_worker, monkeypatch):
    monkeypatch.setattr(upkeep, "SWEEP_SECONDS", 0.02)
    return partial(local_worker, game=COUNTING)


async def until_replaceable(worker, room, seat):
    async def replaceable():
        return (await worker.seats(room, "replaceable"))[seat]

    await until(replaceable)


async def until_awaited(worker, room, seat):
    async def awaited():
        return (await worker.document(room))["waiting_for"] == [seat]

    await until(awaited)


@in_event_loop
async def test_a_player_gives_their_seat_to_a_bot_and_takes_it_back(counting):
    async with counting() as one:
        room, (ann, bob) = await one.table()

        await one.send(room, ann, "hand_over", seat=0, to="bot")
        await until_awaited(one, room, 1)
        away = await one.document(room, ann)
        assert (away["you"]["seats"], away["you"]["reclaim"], away["legal"]) == ([], [0], [])
        assert await one.seats(room, "former") == ["Guest 0", None]
        assert await code_of(one.send(room, bob, "reclaim", seat=0)) == "no_claim"

        await one.send(room, ann, "reclaim", seat=0)
        await one.move(room, bob, "pass")
        await one.move(room, ann, "add")
        assert await one.seats(room, "former") == [None, None]


@in_event_loop
async def test_a_seat_given_up_freely_stays_with_the_newcomer(counting):
    async with counting() as one:
        room, (ann, _) = await one.table()
        await one.send(room, ann, "hand_over", seat=0, to="open")
        document = await one.document(room)
        assert [(clock["kind"], clock["seats"]) for clock in document["clocks"]] == [("cover", [0])]

        await one.send(room, newcomer := await one.newcomer(), "sit")

        await one.move(room, newcomer, "add")
        assert await code_of(one.send(room, ann, "reclaim", seat=0)) == "no_claim"


@in_event_loop
async def test_a_bot_covers_an_open_seat_which_can_still_be_taken(counting):
    async with counting(grace=SHORT) as one:
        room, (ann, _) = await one.table()

        await one.send(room, ann, "hand_over", seat=0, to="open")

        await until_awaited(one, room, 1)
        assert await one.seats(room, "covered") == [True, False]
        await one.send(room, await one.newcomer(), "sit")
        assert await one.seats(room, "name") == ["Newcomer", "Guest 1"]


@in_event_loop
async def test_nobody_hands_over_a_player_within_the_grace_period(counting):
    async with counting() as one:
        room, (_, bob) = await one.table()
        hand_over = partial(one.send, room, kind="hand_over", seat=0, to="bot")

        assert await code_of(hand_over(bob)) == "player_present"
        assert await code_of(hand_over(await one.newcomer())) == "not_seated"


@in_event_loop
async def test_pit_11_the_others_replace_a_host_who_is_gone_and_the_host_can_come_back(counting):
    async with counting(grace=SHORT) as one:
        room, (ann, bob) = await one.table()
        async with one.watch(room, bob):
            await until(lambda: one.told(room, "host_changed"))
            assert (await one.document(room, bob))["you"]["host"]

            await one.send(room, bob, "hand_over", seat=0, to="open")
            await one.send(room, newcomer := await one.newcomer(), "sit")
            assert await code_of(one.send(room, bob, "remove", guest=ann.id)) == "is_host"

            async with one.watch(room, ann):
                await one.send(room, ann, "reclaim", seat=0)

                async def hosts_again():
                    return not (await one.document(room, bob))["you"]["host"]

                await until(hosts_again)
                assert (await one.document(room, newcomer))["you"]["seats"] == []
                assert (await one.document(room, ann))["you"]["seats"] == [0]


@in_event_loop
async def test_a_player_who_is_online_but_long_overdue_can_be_replaced(counting):
    async with counting(grace=SHORT) as one:
        room, (ann, bob) = await one.table()
        async with one.watch(room, ann), one.watch(room, bob):
            await until_replaceable(one, room, 0)

            assert await one.seats(room, "replaceable") == [True, False]


@in_event_loop
async def test_in_a_slow_game_being_offline_is_no_reason_to_lose_a_seat_or_the_hosting(counting):
    async with counting(grace=SHORT) as one:
        slow, (_, bob) = await one.table(turn_seconds=86_400)
        async with one.watch(slow, bob):
            live, _ = await one.table()
            await until_replaceable(one, live, 1)

            assert await one.seats(slow, "replaceable") == [False, False]
            assert await one.told(slow, "host_changed") == []


@pytest.mark.parametrize("cooperative", [False, True])
@in_event_loop
async def test_whoever_has_held_a_seat_may_take_another_only_among_teammates(counting, cooperative):
    async with counting(game=replace(COUNTING, cooperative=cooperative)) as one:
        room, (ann, bob, _) = await one.table(3)
        await one.send(room, ann, "hand_over", seat=0, to="bot")
        await one.send(room, bob, "hand_over", seat=1, to="open")

        assert (await one.document(room, ann))["you"]["may_sit"] == [1] * cooperative
        if cooperative:
            await one.send(room, ann, "sit")
        else:
            assert await code_of(one.send(room, ann, "sit")) == "held_another_seat"
            await one.send(room, bob, "sit")


@in_event_loop
async def test_pit_11_players_end_a_game_by_agreement_and_one_no_is_enough_to_go_on(counting):
    async with counting() as one:
        room, (ann, bob) = await one.table(2, bots=["basic"])
        await one.send(room, ann, "vote_end", agree=True)
        assert (await one.document(room))["room"]["end_votes"] == [0]
        await one.send(room, bob, "vote_end", agree=False)
        await one.send(room, bob, "vote_end", agree=True)
        assert not await one.finished(room)

        await one.send(room, ann, "vote_end", agree=True)

        document = await one.document(room, ann)
        assert document["outcome"] == {"winners": [], "scores": None, "reason": "agreed"}
        assert (document["legal"], document["waiting_for"]) == ([], [])


@in_event_loop
async def test_pit_11_someone_who_is_gone_has_no_say_in_ending_the_game(counting):
    async with counting(grace=SHORT) as one:
        room, (_, bob) = await one.table()
        await until_replaceable(one, room, 0)

        await one.send(room, bob, "vote_end", agree=True)

        assert await one.finished(room)


@in_event_loop
async def test_the_host_mutes_and_removes_a_nuisance_and_locks_the_room(counting):
    async with counting() as one:
        room, (ann, bob, cleo) = await one.table(3)
        assert await code_of(one.send(room, bob, "mute", guest=cleo.id)) == "not_host"
        assert await code_of(one.send(room, ann, "mute", guest="nobody")) == "unknown_guest"

        await one.send(room, ann, "mute", guest=bob.id)
        assert await code_of(one.send(room, bob, "chat", text="Hey")) == "muted"
        await one.send(room, ann, "mute", guest=bob.id, muted=False)
        await one.send(room, bob, "chat", text="Hey")

        await one.send(room, ann, "remove", guest=bob.id)
        assert await one.seats(room, "kind") == ["human", "open", "human"]
        assert await code_of(one.send(room, bob, "sit")) == "removed"
        assert await one.store.of_guest(bob.id, 9) == []

        await one.send(room, ann, "lock")
        newcomer = await one.newcomer()
        assert await code_of(one.send(room, newcomer, "sit")) == "locked"
        await one.send(room, cleo, "chat", text="Peace at last.")
        await one.send(room, ann, "lock", locked=False)
        await one.send(room, newcomer, "sit")
