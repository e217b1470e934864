"""Real databases and real servers, started only when a test asks for one."""

import os
import signal
from contextlib import ExitStack, contextmanager

import pytest

from tests.support.server import Server
from tests.support.services import Postgres, Redis

pytest_plugins = ["tests.support.seeding", "tests.support.worker_fixtures"]

LONG_FOLDERS = ("windows", "engines", "faults", "setup")


def pytest_configure():
    # A run that is told to end must still stop the servers that it started.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # Otherwise each of the many servers would compile the whole package anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_collection_modifyitems(items):
    """Spread the other files among the browser's: Chromium uses the core that their waits leave.

    The long files go first, so that no worker ends alone on one.
    """
    long = {item.path for item in items if item.name.endswith("friends_finish_a_game")}
    long |= {item.path for item in items if item.path.parent.name in LONG_FOLDERS}
    files = sorted(dict.fromkeys(item.path for item in items), key=lambda path: path not in long)
    places = {}
    for in_browser in (True, False):
        group = [path for path in files if ("browser" in path.parts) == in_browser]
        places |= {path: (n / len(group), not in_browser) for n, path in enumerate(group)}
    items.sort(key=lambda item: places[item.path])


@pytest.fixture(scope="session")
def postgres_service():
    with Postgres() as service:
        yield service


@pytest.fixture(scope="session")
def redis_service():
    with Redis() as service:
        yield service


@pytest.fixture
def postgres_url(postgres_service):
    with postgres_service.database() as url:
        yield url


@pytest.fixture
def redis_url(redis_service):
    with redis_service.database() as url:
        yield url


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """An empty database, on each engine in turn."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'tablee.sqlite'}"
    return request.getfixturevalue("postgres_url")


@contextmanager
def deployed_settings(request):
    with (
        request.getfixturevalue("postgres_service").database() as database_url,
        request.getfixturevalue("redis_service").database() as redis_url,
    ):
        yield {"TABLEE_DATABASE_URL": database_url, "TABLEE_REDIS_URL": redis_url}


@pytest.fixture(scope="module", params=["local", "deployed"])
def backend(request, tmp_path_factory):
    """The settings for SQLite with everything in process, then for PostgreSQL with Redis."""
    data = {"TABLEE_DATA_DIR": str(tmp_path_factory.mktemp("data"))}
    if request.param == "local":
        yield data
    else:
        with deployed_settings(request) as settings:
            yield data | settings


@pytest.fixture(scope="module")
def server(backend):
    with Server(**backend) as running:
        yield running


@pytest.fixture(scope="module")
def deployed_server(request):
    with deployed_settings(request) as settings, Server(**settings) as running:
        yield running


@pytest.fixture
def launch(request):
    """Start servers for this test alone: `launch("--workers", 2, TABLEE_REDIS_URL=redis_url)`."""

    def start(*flags, **settings):
        # The test's own finalizers run before any fixture's, so no server outlives its database.
        cleanup = ExitStack()
        request.node.addfinalizer(cleanup.close)
        return cleanup.enter_context(Server(*flags, **settings))

    return start
