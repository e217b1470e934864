"""WebKit, which is Safari's engine, in a window as near to a phone's as it allows."""

import pytest

from app.games.registry import IDS
from tests.browser.engines import drivers, learner

# Selenium's own class for this driver calls Selenium in a deprecated way.
pytestmark = [pytest.mark.timeout(600), pytest.mark.filterwarnings("ignore:setting remote_server")]


@pytest.fixture(scope="module")
def webkit(server, tmp_path_factory):
    with drivers.webkit(tmp_path_factory.mktemp("home")) as browser:
        learner.choose_french(browser, server, "450x664")
        yield browser


@pytest.mark.parametrize("game", IDS)
def test_a_guide_is_followed_to_its_end_with_its_marks_painted(webkit, server, game):
    learner.check_guided_game(webkit, server, game)


def test_a_pages_errors_are_caught_from_its_first_line(webkit, server):
    learner.check_errors_are_caught(webkit, server)
