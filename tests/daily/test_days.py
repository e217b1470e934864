"""Daily deals from one day to the next, in a worker whose date the test sets."""

from datetime import date, datetime

import pytest

from app.daily.comparing import comparison, progress, streak
from app.daily.dealing import HOUSE, Dealer
from app.rooms.model import daily
from app.rooms.viewers.daily import holds_todays_deal
from app.rooms.worker.bot_pool import seed_for
from app.storage.daily import DailyStore, Deal, Try
from tests.archive.games import head_of
from tests.support.auction import AUCTION
from tests.support.workers import in_event_loop, running_worker, until


@pytest.fixture
def set_day(monkeypatch):
    def set_to(day):
        class Calendar(datetime):
            @classmethod
            def now(cls, tz):
                return datetime(2027, 3, day, 23, 59, tzinfo=tz)

        monkeypatch.setattr(daily, "datetime", Calendar)

    return set_to


@pytest.mark.parametrize(
    ("played", "days"),
    [([], 0), ([5], 1), ([4], 1), ([3], 0), ([2, 3, 4], 3), ([1, 3, 4, 5], 3)],
)
def test_a_streak_runs_back_from_today_or_yesterday(played, days):
    tries = [Try(f"2027-03-0{day}", "lab", "room", True, True, False, 4, 2) for day in played]
    tries.append(Try("2027-03-02", "lab", "given up", True, True, None, 0, 1))
    tries.append(Try("2027-03-04", "iberia", "another game", True, True, True, None, None))

    assert streak(tries, "lab", date(2027, 3, 5)) == days


@in_event_loop
async def test_a_new_day_has_a_new_deal_and_opens_the_last_with_the_bots_result(
    database_url, set_day
):
    async with running_worker(database_url) as worker:
        store = DailyStore(worker.database)
        dealer, ann = Dealer(worker.rooms, store), await worker.newcomer()
        set_day(1)
        first = await head_of(worker, await dealer.room_for(ann, AUCTION))
        bots = await store.try_of(HOUSE.id, Deal("2027-03-01", AUCTION.id))
        await until(lambda: worker.finished(bots.room))
        assert holds_todays_deal(first)
        assert (await comparison(store, ann.id, AUCTION.id, date(2027, 3, 1)))["bot"] is None

        set_day(2)
        second = await head_of(worker, await dealer.room_for(ann, AUCTION))

        assert (holds_todays_deal(first), holds_todays_deal(second)) == (False, True)
        end = (await head_of(worker, bots.room)).state
        assert end.deal == first.state.deal != second.state.deal
        bot = (await comparison(store, ann.id, AUCTION.id, date(2027, 3, 1)))["bot"]
        assert (bot["won"], bot["score"]) == (0 in end.outcome.winners, end.outcome.scores[0])
        houses = await store.tries_of(HOUSE.id)
        assert progress([each for each in houses if each.room == bots.room], AUCTION.id) == {
            "finished": False,
            "streak": 1,
        }


@in_event_loop
async def test_bots_draw_alike_at_all_tables_and_a_deleted_table_is_dealt_again(
    local_worker, set_day
):
    async with local_worker() as worker:
        dealer = Dealer(worker.rooms, DailyStore(worker.database))
        ann, bob = await worker.newcomer(), await worker.newcomer()
        set_day(1)
        rooms = [await dealer.room_for(guest, AUCTION) for guest in (ann, bob)]
        heads = [await head_of(worker, room) for room in rooms]
        assert heads[0].state.deal not in str(await worker.document(rooms[0], ann))
        seeds = [seed_for(head, 0) for head in heads]
        assert seeds[0] == seeds[1] != seed_for(heads[0], 1)

        await worker.rooms.delete(rooms[0])

        assert await dealer.room_for(ann, AUCTION) not in rooms
