"""Every kind of prompt in every window, with motion and scenery on: plain, and with a hint.

`KINDS=pick,fight` tries only those.
"""

import os

import pytest
from playwright.sync_api import expect

from app.games.registry import GAMES, IDS
from tests.browser import prompts, site
from tests.browser.tables import Stage
from tests.browser.windows.sight import look, open_window, windows
from tests.support.server import Server

NEEDS_SCENERY = True
NAMES = ("Marie-Alexandrine", "Maximilien", "Cléo", "Bérénice", "Wolfgang", "Gwendoline")

pytestmark = pytest.mark.timeout(600)


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


def share_hints(pages):
    """Asking again gives the same advice, so the bot thinks for the first window alone."""
    answers = {}

    def answer(route):
        if "hint" not in answers:
            answers["hint"] = route.fetch()
        route.fulfill(response=answers["hint"])

    for page in pages:
        page.route("**/hint", answer)
    return answers.clear


def at_fullest_tables(game):
    """Each kind's position, by the number of seats. A few rare ones are set up for three."""
    tables = {}
    for kind, state in prompts.positions(game, GAMES[game].seats[-1]).items():
        if kind in os.environ.get("KINDS", kind).split(","):
            tables.setdefault(len(state.players), {})[kind] = state
    return tables


@pytest.mark.parametrize("game", IDS)
def test_the_question_its_answers_and_its_mark_are_in_sight(server, open_page, game):
    stage, faults = Stage(server, game), []
    pages = [open_window(open_page, window) for window in windows()]
    forget_hint = share_hints(pages)

    for seats, positions in at_fullest_tables(game).items():
        first = next(iter(positions.values()))
        link, tokens = stage.room(first, NAMES[:seats], hints=True)
        for page in pages:
            stage.seat(page, link, tokens[NAMES[0]])
        for kind, state in positions.items():
            if state is not first:
                stage.change(pages[0], state)
            for page in pages:
                site.reach(page, site.seq(pages[0]))
                faults += look(page, f"{game} {kind}")[0]
            forget_hint()
            for page in pages:
                page.locator(".bar-hint").dispatch_event("click")
                expect(page.locator(".hint-strip p")).to_be_attached()
            for page in pages:
                unseen, marked = look(
                    page, f"{game} {kind} hint", "!!document.querySelector('.hinted')"
                )
                faults += unseen if marked else [f"{game} {kind}: the hint marks nothing"]

    assert not faults, "\n".join(faults)
