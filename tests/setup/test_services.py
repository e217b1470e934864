"""The throwaway servers that the other tests stand on."""

import psycopg
import pytest
import redis

from tests.support.services import Redis


def test_postgresql_keeps_its_rows_through_an_outage(postgres_service, postgres_url):
    with psycopg.connect(postgres_url) as connection:
        connection.execute("CREATE TABLE cubes AS SELECT 24 AS blue")

    with postgres_service.outage(), pytest.raises(psycopg.OperationalError):
        psycopg.connect(postgres_url)

    with psycopg.connect(postgres_url) as connection:
        assert connection.execute("SELECT blue FROM cubes").fetchall() == [(24,)]


def test_redis_comes_back_empty_from_an_outage(redis_service, redis_url):
    with redis.Redis.from_url(redis_url) as client:
        client.set("online", 1)

        with redis_service.outage(), pytest.raises(redis.ConnectionError):
            client.ping()

        assert client.keys() == []


@pytest.mark.parametrize(
    ("ci", "outcome"), [("", pytest.skip.Exception), ("true", pytest.fail.Exception)]
)
def test_a_missing_service_is_a_skip_except_in_ci(monkeypatch, tmp_path, ci, outcome):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("CI", ci)

    with pytest.raises(outcome, match="Redis is unavailable: no redis-server on PATH"):
        Redis()
