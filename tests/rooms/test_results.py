"""A game's result: stored as it ends, or filled in by the migration that brought results."""

import io
import json
import math
from dataclasses import replace

import msgspec
from sqlalchemy import select

from app.games.registry import GAMES
from app.games.scoring import Ranking
from app.rooms.handlers.draft import Sender
from app.rooms.handlers.lobby import new_room
from app.rooms.model.commands import EndNow
from app.rooms.model.meeting import Meeting
from app.storage.backup import restore
from app.storage.engine import connect, migrate
from app.storage.owner.erasing import Eraser
from app.storage.results import Record, ResultStore
from tests.archive.games import abandon, afterwards_of, head_of, play
from tests.support.auction import AUCTION, Auction
from tests.support.backups import saved, tables, transaction
from tests.support.workers import in_event_loop, migrated, running_worker, until

PANDEMIC = GAMES["pandemic"]
HOPELESS = {"epidemics": 6, "pause_seconds": 0}


class Spent(msgspec.Struct):
    cards: int


class Ranked(Auction):
    def ranking(self, state):
        return Ranking.by([7, 9], [1, 0])

    def notes(self, state, seat):
        return Spent(len(state.hands[seat]))


class Faulty(Auction):
    def ranking(self, state, *_):
        raise ZeroDivisionError

    notes = ranking


async def result_of(worker, room):
    return (await ResultStore(worker.database).of_rooms([room])).get(room)


async def record_of(worker, guest):
    return await ResultStore(worker.database).record_of(guest.id)


@in_event_loop
async def test_a_result_says_whose_each_seat_was_and_how_much_of_it_bots_played(database_url):
    async with running_worker(database_url) as one:
        room, (ann, bob) = await one.table(2, bots=["random"])
        await one.play(room, bob)
        assert await result_of(one, room) is None
        await one.send(room, bob, "hand_over", seat=1, to="bot")
        while (head := await head_of(one, room)).playing:
            await until(lambda: awaits_first_seat(one, room))
            if (await head_of(one, room)).playing:
                await one.play(room, ann)
        await one.send(room, ann, "chat", text="Well played")

        seats, outcome = (await result_of(one, room)).seats, head.state.outcome
        rounds = sum(outcome.scores)
        assert [(s.guest, s.name, s.bot, s.moves, s.bot_moves) for s in seats] == [
            (ann.id, "Guest 0", None, rounds, 0),
            (bob.id, "Guest 1", None, rounds, rounds - 1),
            (None, None, "random", rounds, rounds),
        ]
        assert tuple(seat.score for seat in seats) == outcome.scores
        assert tuple(seat.seat for seat in seats if seat.won) == outcome.winners
        assert tuple(seat.seat for seat in seats if seat.place == 1) == outcome.winners
        won = int(1 in outcome.winners)
        assert await record_of(one, bob) == [Record("auction", 1, won, outcome.scores[1])]


async def awaits_first_seat(worker, room):
    head = await head_of(worker, room)
    return 0 in head.owing or not head.playing


@in_event_loop
async def test_a_game_cut_short_keeps_its_ranking_notes_and_members_but_no_winner(local_worker):
    async with local_worker(game=replace(AUCTION, rules=Ranked)) as one:
        ann, bob = await one.newcomer(), await one.newcomer()
        lobby = new_room(one.game, ann.id, 2, {}, sit=True)
        lobby.seats[1].guest = bob.id
        lobby.meeting = Meeting("club", "night", 1, [ann.id], {ann.id: "a", bob.id: "b"})
        room = await one.rooms.add(await one.rooms.edition(one.game, None), lobby)
        await one.send(room, ann, "start")
        async with one.rooms.open(room) as table:
            await table.submit(Sender(ann.id), EndNow("now"))

        seats, hand = (await result_of(one, room)).seats, (await one.document(room, ann))["state"]
        assert [(seat.member, seat.score, seat.place, seat.won) for seat in seats] == [
            ("a", 7, 1, None),
            ("b", 9, 2, None),
        ]
        assert json.loads(seats[0].notes) == {"cards": len(hand["hand"])}
        assert await record_of(one, ann) == []


@in_event_loop
async def test_rules_that_fail_to_rank_do_not_keep_a_game_from_ending(local_worker):
    async with local_worker(game=replace(AUCTION, rules=Faulty)) as one:
        room, guests = await one.table()
        await play(one, room, guests)

        assert any(seat.won and seat.place == 1 for seat in (await result_of(one, room)).seats)


@in_event_loop
async def test_a_team_that_loses_has_lost_and_has_no_places(local_worker):
    async with local_worker(game=PANDEMIC) as one:
        room, guests = await one.table(**HOPELESS)
        await play(one, room, guests)

        seats = (await result_of(one, room)).seats
        assert {(seat.won, seat.place, seat.score) for seat in seats} == {(False, None, None)}
        assert await record_of(one, guests[0]) == [Record("pandemic", 1, 0, None)]


async def a_game_its_import_and_its_sequel(worker):
    room, guests = await worker.table(**HOPELESS)
    await play(worker, room, guests)
    archive, (ann, bob) = afterwards_of(worker), guests
    imported = await archive.bring_in((await archive.export(room))[1], ann)
    resumed = await archive.play_on(imported, ann, 0, 0)
    await worker.send(resumed, bob, "sit")
    await worker.send(resumed, ann, "start")
    await play(worker, resumed, guests)
    return [room, imported, resumed], guests


@in_event_loop
async def test_a_record_is_not_padded_and_outlives_retention_but_not_the_owner(database_url):
    async with running_worker(database_url, game=PANDEMIC) as one:
        rooms, (ann, _) = await a_game_its_import_and_its_sequel(one)
        store, eraser = ResultStore(one.database), Eraser(one.database)
        played, imported, resumed = (await store.of_rooms(rooms)).values()
        assert (imported.imported, resumed.resumed) == (True, True)
        assert [(s.name, s.won) for s in imported.seats] == [(s.name, s.won) for s in played.seats]
        [record] = await record_of(one, ann)
        assert record.played == 1

        await eraser.room(resumed.room)
        await eraser.idle_rooms(["finished"], math.inf)
        await eraser.orphaned_namesakes()
        await eraser.words_of(ann.id, "•••")

        [kept] = (await store.of_rooms(rooms)).values()
        assert (kept.room, [seat.name for seat in kept.seats]) == (played.room, ["•••", "Guest 1"])
        assert await record_of(one, ann) == [record]


def backup_before_results(address, scratch):
    """Of the same games, as the last version without results would have made it."""
    engine = connect(scratch)
    migrate(engine, "0006")
    with transaction(address) as new, engine.begin() as old:
        for table in tables(old):
            if table.name in ("guests", "components", "rooms", "entries", "snapshots"):
                old.execute(table.insert(), [row._asdict() for row in new.execute(select(table))])
    engine.dispose()
    return saved(scratch)


@in_event_loop
async def test_an_old_backup_is_given_the_results_that_its_games_would_have_had(
    tmp_path, database_url
):
    async with running_worker(tmp_path / "today", game=PANDEMIC) as one:
        rooms, _ = await a_game_its_import_and_its_sequel(one)
        early, (ann, bob) = await one.table()
        await one.send(early, bob, "hand_over", seat=1, to="open")
        await abandon(one, early, [ann])
        # What follows the end changes nothing, even once a snapshot holds it.
        await one.send(early, ann, "remove", guest=bob.id)
        for line in range(50):
            await one.send(early, ann, "chat", text=str(line))
        recorded = await ResultStore(one.database).of_rooms([*rooms, early])

    restore(database_url, io.BytesIO(backup_before_results(tmp_path / "today", tmp_path / "then")))

    async with migrated(database_url) as database:
        assert await ResultStore(database).of_rooms(recorded) == recorded
    assert [seat.guest for seat in recorded[early].seats] == [ann.id, bob.id]
