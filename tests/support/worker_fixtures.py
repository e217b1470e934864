"""Fixtures that start a worker inside the test's own process."""

from functools import partial

import pytest

from app.ops import uptime
from app.rooms.worker import assembly
from tests.support.counting import COUNTING
from tests.support.workers import running_worker


@pytest.fixture(autouse=True)
def no_outage_while_a_test_works(monkeypatch):
    """A test can keep its own worker from beating, which would shift the deadlines it compares."""
    monkeypatch.setattr(uptime, "OUTAGE_SECONDS", 60)


@pytest.fixture(params=["in-process", "redis"])
def worker(request, database_url):
    """Starts a worker, on each database with each live layer: `async with worker() as one:`."""
    redis_url = request.getfixturevalue("redis_url") if request.param == "redis" else None
    return partial(running_worker, database_url, redis_url)


@pytest.fixture
def local_worker(tmp_path):
    """The same on SQLite alone, for what depends on neither the database nor the live layer."""
    return partial(running_worker, f"sqlite:///{tmp_path}/db")


@pytest.fixture
def counting(local_worker, monkeypatch):
    """One that plays the counting game, and is quick to notice an absence."""
    monkeypatch.setattr(assembly, "SWEEP_SECONDS", 0.02)
    return partial(local_worker, game=COUNTING)
