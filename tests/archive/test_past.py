"""A running game's history: what it holds, what it hides, and what a page of it costs."""

import dataclasses

import pytest
from msgspec.json import decode, encode

from app.archive import past
from app.games.registry import GAMES
from app.rooms.model.delta import plain
from app.rooms.worker.room import SNAPSHOT_EVERY
from app.storage.archive import ArchiveStore
from tests.archive.games import (
    Renamed,
    Unplayable,
    abandon,
    afterwards_of,
    documents,
    head_of,
    play,
    rename_spent,
)
from tests.stored import databases
from tests.support.auction import AUCTION
from tests.support.clients import untimed
from tests.support.workers import code_of, in_event_loop, running_worker


async def page(worker, room, guest=None, after=0, seat=None):
    answer = await afterwards_of(worker).history(room, guest and guest.id, seat, after)
    return decode(encode(answer))


async def whole(worker, room, guest=None):
    """Each step's document by its `seq`, and all the events, read page by page."""
    found, events, after, more = {}, [], 0, True
    while more:
        answer = await page(worker, room, guest, after)
        found |= documents(answer)
        events += [each for step in answer["steps"] for each in step["events"]]
        after, more = max(found), answer["more"]
    return found, events


async def chatter(worker, room, guest, lines):
    for _ in range(lines):
        await worker.send(room, guest, "chat", text="hurry up")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@in_event_loop
async def test_each_viewer_finds_again_what_they_saw_and_no_more(local_worker, game):
    closed = {"hands": "closed"} if "hands" in game.options.declared() else {}
    async with local_worker(game=game) as worker:
        room, guests = await worker.table(people=3, **untimed(game), **closed)
        states = await play(worker, room, guests, moves=90)
        rules = (await head_of(worker, room)).edition.rules
        for seat, guest in [(1, guests[1]), (None, None)]:
            found, events = await whole(worker, room, guest)

            for seq, state in states.items():
                shown = found[max(each for each in found if each <= seq)]
                assert shown["state"] == plain(rules.view(state, seat))
                assert shown["you"]["seat"] == seat
                assert shown["legal"] == shown["owing"] == shown["clocks"] == []
            logged = [each for each in await worker.log(room, guest) if each["seq"] > min(states)]
            assert [each | {"seq": 0} for each in events] == [each | {"seq": 0} for each in logged]


@in_event_loop
async def test_sealed_answers_change_nothing_for_the_others_even_across_a_snapshot(local_worker):
    async with local_worker() as worker:
        room, (ana, bo, _) = await worker.table(people=3)
        await chatter(worker, room, ana, SNAPSHOT_EVERY - 1 - (await head_of(worker, room)).number)
        seq = (await head_of(worker, room)).seq

        async def pages(guest):
            return [await page(worker, room, guest, after) for after in (0, seq - 1, seq, seq + 1)]

        before = [await pages(viewer) for viewer in (ana, bo, None)]
        await worker.play(room, ana)
        assert (await head_of(worker, room)).number == SNAPSHOT_EVERY
        assert [await pages(viewer) for viewer in (ana, bo, None)] == before

        await chatter(worker, room, bo, 1)
        own, others = [await page(worker, room, viewer, seq) for viewer in (ana, bo)]

    assert own["document"] == before[0][2]["document"]
    assert [[each["type"] for each in step["events"]] for step in own["steps"]] == [["sealed"]]
    assert others["steps"] == []


@in_event_loop
async def test_a_page_of_nothing_but_chat_still_says_where_to_go_on(local_worker):
    async with local_worker() as worker:
        room, guests = await worker.table()
        await chatter(worker, room, guests[0], past.PAGE + 1)
        await play(worker, room, guests, moves=2)

        first = await page(worker, room)
        _, events = await whole(worker, room)

    assert first["more"]
    assert first["steps"] == [{"seq": first["seq"] + past.PAGE, "ops": [], "events": []}]
    assert [each["type"] for each in events] == ["won"]


@in_event_loop
async def test_a_seats_past_goes_with_the_seat_and_keeps_its_names(local_worker):
    async with local_worker() as worker:
        room, (ana, bo) = await worker.table()
        dealt = (await worker.document(room, bo))["state"]
        await play(worker, room, [ana, bo], moves=2)
        await worker.send(room, bo, "hand_over", seat=1, to="open")
        cleo = await worker.newcomer()
        await worker.send(room, cleo, "sit")
        await play(worker, room, [ana, cleo], moves=2)

        first, *_, last = (await whole(worker, room, cleo))[0].values()
        assert first["state"] == dealt
        assert [each["room"]["seats"][1]["name"] for each in (first, last)] == [bo.name, cleo.name]
        assert await page(worker, room, bo) == await page(worker, room)
        assert await code_of(page(worker, room, bo, seat=1)) == "not_your_seat"


@in_event_loop
async def test_an_undone_move_is_a_step_and_so_is_its_undoing(local_worker):
    async with local_worker(game=GAMES["puerto_rico"]) as worker:
        room, guests = await worker.table(people=3)
        mover = guests[(await head_of(worker, room)).owing[0]]
        await worker.send(room, mover, "move", move={"type": "pick_role", "card": "builder"})
        await worker.send(room, mover, "undo")

        found, events = await whole(worker, room, mover)

    dealt, moved, undone = (each["state"] for each in found.values())
    assert dealt == undone != moved
    assert events[-1]["type"] == "move_undone"


@in_event_loop
async def test_a_game_that_spans_two_formats_has_a_history_without_its_rules(local_worker):
    async with local_worker() as worker:
        room, guests = await worker.table(seconds=0)
        await play(worker, room, guests, moves=3)
    later = dataclasses.replace(AUCTION, state=Renamed, upgrades=[rename_spent])
    async with local_worker(game=later) as worker:
        await play(worker, room, guests, moves=2)
    async with local_worker(game=dataclasses.replace(later, rules=Unplayable)) as worker:
        found, _ = await whole(worker, room, guests[0])

    assert [len(each["state"]["spent"]) for each in found.values()] == [0, 2, 4]


@in_event_loop
async def test_games_that_the_first_version_stored_have_a_history(tmp_path):
    stored = databases.read(databases.FOLDER / f"0.1{databases.SUFFIX}")
    databases.restore(stored, address := f"sqlite:///{tmp_path}/db")
    for room in stored["rooms"]:
        async with running_worker(address, game=GAMES[room["game"]]) as worker:
            seq, now = await worker.read(room["id"])
            opening = await page(worker, room["id"])
            latest = documents(await page(worker, room["id"], after=seq - 5))

        assert opening["steps"]
        assert latest[max(latest)]["state"] == now["state"]


@in_event_loop
async def test_a_page_reads_as_little_late_in_a_game_as_early_and_in_its_import(database_url):
    async with running_worker(database_url, game=GAMES["puerto_rico"]) as worker:
        room, guests = await worker.table(people=3)
        await play(worker, room, guests, moves=3 * SNAPSHOT_EVERY + 10)
        await abandon(worker, room, guests)
        archive, store = afterwards_of(worker), ArchiveStore(worker.database)
        imported = await archive.bring_in((await archive.export(room))[1], guests[0])

        for each in (room, imported):
            seq, now = await worker.read(each)
            found, _ = await whole(worker, each)
            assert found[max(found)]["state"] == now["state"]
            for after in (5, SNAPSHOT_EVERY, 2 * SNAPSHOT_EVERY, seq - 1):
                last = min(after + past.PAGE, seq)
                snapshots, entries = await store.span(each, after, last, 0)
                assert len(snapshots) <= 3
                assert entries[0].seq > after - SNAPSHOT_EVERY
                assert entries[-1].seq == last
