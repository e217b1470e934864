import time

import pytest
import redis

from app.live import redis as redis_live
from app.live.interface import Topic
from tests.live.workers import becomes, running
from tests.support.workers import in_event_loop, until


@pytest.fixture(autouse=True)
def quick_heartbeat(monkeypatch):
    monkeypatch.setattr(redis_live, "HEARTBEAT_SECONDS", 0.05)


@pytest.fixture(params=["in-process", "redis"])
def either(request):
    return request.getfixturevalue("redis_url") if request.param == "redis" else None


@in_event_loop
async def test_a_timer_fires_once_never_early_and_the_latest_setting_counts(either):
    async with running(either) as (live, ears):
        now = time.time()
        live.schedule("moved", now + 3600)
        live.schedule("moved", now)
        live.schedule("cancelled", now)
        live.schedule("cancelled", None)
        live.schedule("postponed", now)
        live.schedule("postponed", now + 3600)
        live.schedule("last", now + 0.2)

        await until(lambda: "last" in ears.due)

        assert sorted(ears.due) == ["last", "moved"]
        assert time.time() >= now + 0.2


@in_event_loop
async def test_presence_follows_the_sockets(either):
    async with running(either) as (live, _):
        live.set_present("room", {"ann", "bob"})
        assert await live.present("room") == {"ann", "bob"}
        assert await live.present("elsewhere") == set()

        live.set_present("room", set())
        assert await live.present("room") == set()


@in_event_loop
async def test_news_reaches_the_other_workers_only(redis_url):
    async with running(redis_url) as (one, own), running(redis_url) as (other, others):
        one.publish(Topic.ROOM, "room")
        await until(lambda: others.news)
        other.publish(Topic.GUEST, "ann")
        await until(lambda: own.news)

        assert (others.news, own.news) == ([(Topic.ROOM, "room")], [(Topic.GUEST, "ann")])


@in_event_loop
async def test_an_entry_goes_whole_only_to_a_worker_with_a_visitor_in_its_room(redis_url):
    async with running(redis_url) as (one, own), running(redis_url) as (other, others):
        other.set_present("watched", {"ann"})
        await becomes(one, "watched", {"ann"})

        one.publish_entry("watched", '{"text":"é"}'.encode())
        one.publish_entry("unwatched", b"{}")
        await until(lambda: len(others.news) == 2)

        assert others.news == [("watched", '{"text":"é"}'.encode()), (Topic.ROOM, "unwatched")]
        # A heartbeat may bring the visitor first, and the news of her at any time after.
        assert set(own.news) <= {(Topic.PRESENCE, "watched")}


@in_event_loop
async def test_presence_spans_workers_and_ends_with_them(redis_url):
    async with running(redis_url) as (one, _):
        one.set_present("room", {"ann"})
        async with running(redis_url) as (other, _):
            other.set_present("room", {"ann", "bob"})
            await becomes(one, "room", {"ann", "bob"})

        await becomes(one, "room", {"ann"})


@in_event_loop
async def test_another_worker_fires_the_timer_of_one_that_is_gone(redis_url):
    async with running(redis_url) as (_, ears):
        async with running(redis_url) as (gone, own):
            gone.schedule("left behind", time.time() + 0.5)
            with redis.Redis.from_url(redis_url) as client:
                await until(lambda: client.exists(redis_live.TIMERS) or own.due or ears.due)

        await until(lambda: own.due or ears.due)

    assert own.due + ears.due == ["left behind"]


@in_event_loop
async def test_timers_fire_while_redis_is_down_and_presence_is_rebuilt_after(
    redis_url, redis_service
):
    async with running(redis_url) as (one, ears), running(redis_url) as (other, _):
        with redis_service.outage():
            one.set_present("room", {"ann"})
            one.schedule("room", time.time())
            await until(lambda: ears.due)
            assert await one.present("room") == {"ann"}

        await becomes(other, "room", {"ann"})
