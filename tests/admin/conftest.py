import pytest

from tests.support.owner import PASSWORD, Owner
from tests.support.server import Server


@pytest.fixture(scope="module")
def server(backend):
    settings = {"TABLEE_ADMIN_PASSWORD": PASSWORD, "TABLEE_METRICS_TOKEN": "scraper"}
    with Server(**backend, **settings, TABLEE_GRACE_SECONDS=600) as running:
        yield running


@pytest.fixture(scope="module")
def owner(server):
    return Owner(server)
