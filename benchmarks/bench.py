"""One worker on a durable PostgreSQL and a Redis of its own, and the gauges on it."""

import statistics
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import psutil

from tests.support.server import SERVE, Server
from tests.support.services import Postgres, Redis

Figures = dict[str, float]


class Bench:
    def __init__(self, postgres: Postgres, redis: Redis) -> None:
        self.postgres, self._redis = postgres, redis

    @contextmanager
    def server(self, **settings: object) -> Iterator[Server]:
        with (
            self.postgres.database() as database,
            self._redis.database() as redis,
            Server(
                command=SERVE, TABLEE_DATABASE_URL=database, TABLEE_REDIS_URL=redis, **settings
            ) as server,
        ):
            yield server


def cpu_ms(server: Server) -> float:
    """Of the worker's process, all its threads included."""
    times = psutil.Process(server.process.pid).cpu_times()
    return (times.user + times.system) * 1000


def memory_mb(server: Server) -> float:
    return psutil.Process(server.process.pid).memory_info().rss / 1e6


def percentiles(seconds: Sequence[float]) -> Figures:
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    return {"p50_ms": cuts[49] * 1000, "p99_ms": cuts[98] * 1000}


def medians(runs: Sequence[Figures]) -> Figures:
    return {name: statistics.median(run[name] for run in runs) for name in runs[0]}
