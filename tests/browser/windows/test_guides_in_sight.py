"""Every guided game in every window, with motion and scenery on, and never pressing "Show me"."""

import time

import pytest
from playwright.sync_api import expect

from app.games.registry import IDS
from tests.browser.guides import MOST_TAPS, NEXT_TAP, begin
from tests.browser.windows.sight import look, open_window, windows
from tests.support.server import Server

NEEDS_SCENERY = True
BUSY = "!!document.querySelector('body[data-moving], [data-animating]')"

pytestmark = pytest.mark.timeout(600)


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


class Learner:
    def __init__(self, page, game):
        self.page, self.game = page, game
        self.lessons, self.faults = [], []

    def step(self):
        """Look and tap, unless there is something to wait for. False once the guide is over."""
        if self.page.evaluate(f"{BUSY} || !({NEXT_TAP})()"):
            time.sleep(0.02)
            return True
        faults, tap = look(
            self.page, f"{self.game} guide {len(self.lessons):02}", f"({NEXT_TAP})()"
        )
        if not tap:
            return True
        self.lessons.append(tap["lesson"])
        self.faults += [f"{fault} (lesson {tap['lesson']!r})" for fault in faults]
        if not tap["spot"] or len(self.lessons) > MOST_TAPS:
            self.faults.append(f"{self.page.viewport_size}: stuck at {tap}")
            return False
        self.page.mouse.click(*tap["spot"])
        return self.page.locator(".coach").count() > 0


@pytest.mark.parametrize("game", IDS)
def test_each_lesson_and_its_mark_are_in_sight(server, open_page, game):
    learners = [Learner(open_window(open_page, window), game) for window in windows()]
    for learner in learners:
        begin(learner.page, server, game)
        expect(learner.page.locator(".coach")).to_be_visible()

    # In turn, so that one window plays while another's animations run.
    playing = learners
    while playing:
        playing = [learner for learner in playing if learner.step()]

    faults = [fault for learner in learners for fault in learner.faults]
    assert not faults, "\n".join(faults)
    for learner in learners:
        assert (learner.lessons[0], learner.lessons[-1]) == ("goal", "last")
        assert len(set(learner.lessons)) >= 10
        expect(learner.page.locator(".hinted, .coached")).to_have_count(0)
