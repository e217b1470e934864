import sys

import pytest

from tests.support.server import ROOT, Server

SERVE_WATCHED = (sys.executable, "-m", "tests.browser.engines.watched", "serve")


@pytest.fixture(scope="module")
def server():
    with Server(command=SERVE_WATCHED, PYTHONPATH=ROOT) as running:
        yield running
