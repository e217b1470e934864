"""Firefox, in a laptop's window."""

import pytest

from app.games.registry import IDS
from tests.browser.engines import drivers, learner

pytestmark = pytest.mark.timeout(600)


@pytest.fixture(scope="module")
def firefox(server, tmp_path_factory):
    with drivers.firefox(tmp_path_factory.mktemp("home")) as browser:
        learner.choose_french(browser, server, "1366x650")
        yield browser


@pytest.mark.parametrize("game", IDS)
def test_a_guide_is_followed_to_its_end_with_its_marks_painted(firefox, server, game):
    learner.check_guided_game(firefox, server, game)


def test_a_pages_errors_are_caught_from_its_first_line(firefox, server):
    learner.check_errors_are_caught(firefox, server)
