"""What a review makes of each game, with its jobs done in the test's own process."""

import asyncio
from random import Random

import pytest
from msgspec.json import decode, encode

from app.archive.review.findings import Chances, Findings
from app.archive.review.inference import move_between
from app.archive.review.planning import plan
from app.games.chance import Chance
from app.games.interface import Outcome
from app.games.registry import GAMES
from app.rooms.model.delta import plain
from app.rooms.model.edition import standard_edition
from app.rooms.worker.bot_pool import BotPool
from app.storage.reviews import ReviewStore
from tests.archive.games import abandon, afterwards_of, head_of
from tests.support.clients import untimed
from tests.support.workers import in_event_loop, running_worker

MOVES = 24


async def jobs_of(worker, room_id):
    async with worker.rooms.open(room_id) as room:
        return await afterwards_of(worker).library.read(room, plan)


async def played_at_random(worker, game):
    """A room, its guests, and each move with the `seq` at which it was made and its seat."""
    room, guests = await worker.table(people=3, **untimed(game))
    random, made, head = Random(0), [], await head_of(worker, room)
    for _ in range(MOVES):
        seat = head.owing[0]
        move = random.choice(head.seat_view(seat).legal)
        await worker.send(room, guests[seat], "move", move=plain(move))
        made.append((head.seq, seat, move))
        head = await head_of(worker, room)
        if not head.playing:
            return room, guests, made
    await abandon(worker, room, guests)
    return room, guests, made


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@in_event_loop
async def test_moves_are_judged_without_what_was_hidden_and_alike_in_an_import(local_worker, game):
    async with local_worker(game=game) as worker:
        room, guests, made = await played_at_random(worker, game)
        archive = afterwards_of(worker)
        copy = await archive.bring_in((await archive.export(room))[1], guests[0])
        jobs, copies = await jobs_of(worker, room), await jobs_of(worker, copy)

    rules, answers = standard_edition(game).rules, [job.answer() for job in jobs]
    chances = [each for each, _ in answers if each]
    judged = [(job, each) for job, (_, each) in zip(jobs, answers, strict=True) if each]
    assert chances
    assert all(len(each) == 3 and min(each) >= 0 and max(each) <= 1 for each in chances)
    assert game.cooperative or [*map(sum, chances)] == pytest.approx([1] * len(chances), abs=0.001)
    for job, each in judged:
        assert (job.before.seq, each.seat, each.played) in made

    job, (seat, played, verdict) = max(judged, key=lambda pair: pair[1].verdict.cost)
    assert verdict.cost > 0
    assert verdict.better in rules.legal_moves(job.before.state, seat) or game.id == "puerto_rico"
    luckier = decode(encode(job.before.state), type=game.state)
    luckier.chance = Chance.seeded("other piles")
    rules.reshuffle(luckier)
    assert job.bench.weigh(luckier, seat, played) == verdict

    twin = copies[jobs.index(job)]
    found = move_between(rules, twin.before.state, twin.after.state, twin.after.events, twin.seats)
    assert found == (seat, played)


@in_event_loop
async def test_a_move_that_was_undone_is_not_reviewed(local_worker):
    game = GAMES["puerto_rico"]
    async with local_worker(game=game) as worker:
        room, guests = await worker.table(people=3)
        head = await head_of(worker, room)
        guest, (taken_back, kept, *_) = guests[head.owing[0]], head.seat_view(head.owing[0]).legal
        await worker.send(room, guest, "move", move=plain(taken_back))
        await worker.send(room, guest, "undo")
        await worker.send(room, guest, "move", move=plain(kept))
        await abandon(worker, room, guests)

        judged = [job.answer()[1] for job in await jobs_of(worker, room)]

    assert [each.played for each in judged if each] == [kept]


@in_event_loop
async def test_a_long_games_review_still_runs_from_the_deal_to_the_ending(
    local_worker, monkeypatch
):
    game = GAMES["puerto_rico"]
    async with local_worker(game=game) as worker:
        room, _, _ = await played_at_random(worker, game)
        every = await jobs_of(worker, room)
        monkeypatch.setattr("app.archive.review.planning.MOST_STEPS", 1)

        assert await jobs_of(worker, room) == [every[0], every[-1]]


@pytest.mark.parametrize(
    ("game", "opening", "given_up", "judged", "winners", "hard"),
    [
        ("pandemic", 0.8, [0.1, 0.1], 30, (), True),
        ("pandemic", 0.8, [0.1, 0.3], 30, (), False),
        ("pandemic", 0.2, [0.1, 0.3], 30, (), True),
        ("pandemic", 0.2, [0, 0], 30, (0, 1), False),
        ("puerto_rico", 0.5, [0.1, 0.6], 30, (1,), True),
        ("puerto_rico", 0.5, [0.3, 0], 30, (1,), False),
        ("puerto_rico", 0.5, [0, 0], 2, (1,), False),
    ],
)
def test_a_deal_was_hard_if_it_began_badly_or_mistakes_gave_little_away(
    game, opening, given_up, judged, winners, hard
):
    findings = Findings(1, given_up, [judged, judged], [Chances(1, [opening, opening])])

    shown = findings.shown(standard_edition(GAMES[game]), Outcome(winners, None, "over"), [0])

    assert shown["hard_deal"] is hard


@in_event_loop
async def test_one_worker_at_a_time_holds_a_review_until_its_hold_runs_out(
    database_url, monkeypatch
):
    async with running_worker(database_url) as worker:
        store, (room, _) = ReviewStore(worker.database), await worker.table()
        monkeypatch.setattr("app.storage.reviews.HOLD_SECONDS", -1)
        assert await store.hold(room)
        monkeypatch.setattr("app.storage.reviews.HOLD_SECONDS", 3600)
        assert [await store.hold(room) for _ in range(2)] == [True, False]

        monkeypatch.setattr("app.storage.reviews.HOLD_SECONDS", -1)
        await store.report(room, 0.5)
        await store.finish(room, "{}")

        assert not await store.hold(room)


class Named(str):
    __slots__ = ()

    def answer(self):
        return str(self)


@in_event_loop
async def test_a_reviews_job_gives_way_to_all_who_are_waiting(monkeypatch):
    monkeypatch.setattr("app.rooms.worker.bot_pool.GIVING_WAY_SECONDS", 3600)
    pool = BotPool(1)
    try:
        asked = [
            pool.run(Named("first")),
            pool.run_behind(Named("review")),
            pool.run(Named("next")),
        ]
        tasks = [*map(asyncio.create_task, asked)]

        assert [await each for each in asyncio.as_completed(tasks)] == ["first", "next", "review"]
    finally:
        pool.close()


@pytest.mark.parametrize("turns", range(1, 5))
@in_event_loop
async def test_a_review_can_be_stopped_at_any_moment(monkeypatch, turns):
    pool = BotPool(1)
    monkeypatch.setattr(pool, "_run", lambda _: asyncio.sleep(1))
    task = asyncio.create_task(pool.run_behind(Named("review")))
    for _ in range(turns):
        await asyncio.sleep(0)

    task.cancel()
    await asyncio.wait([task])

    assert task.cancelled()
