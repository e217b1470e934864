"""What opens beside or over a table, in the windows that people have: rules, log and ending."""

import pytest
from playwright.sync_api import expect

from app.games.registry import GAMES, IDS
from tests.browser import prompts, site
from tests.browser.endings import play_last_move
from tests.browser.tables import Stage
from tests.browser.windows.sight import look, open_window, resize, windows
from tests.support.server import Server

NEEDS_SCENERY = True
USUAL = ("actions", "fight", "pick_role")


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


def asked(server, open_page, game, window):
    """A page whose player is asked the game's most usual question."""
    rules = GAMES[game].rules(GAMES[game].components)
    state = next(
        state
        for state, seat, _ in prompts.random_game(game, 0)
        if seat == 0 and prompts.kind_of(game, rules.view(state, 0)) in USUAL
    )
    stage = Stage(server, game)
    link, tokens = stage.room(state, prompts.NAMES)
    return stage.seat(open_window(open_page, window), link, tokens["Ada"]).page


@pytest.mark.parametrize("game", IDS)
def test_the_rules_leave_the_question_and_the_players_in_sight(server, open_page, game):
    page, faults = asked(server, open_page, game, "1366x650"), []

    page.locator(".bar-rules").click()
    expect(page.locator(".rules-panel")).to_be_visible()

    for window in ("1366x650", "1200x650", "1024x700"):
        resize(page, window)
        faults += look(page, f"{game} rules")[0]
        panel = page.locator(".rules-panel").bounding_box()
        for seat in (1, 2):
            player = page.locator(f'[data-thing="player:{seat}"]:visible').first
            expect(player).to_be_in_viewport()
            box = player.bounding_box()
            assert box["x"] + box["width"] <= panel["x"] + 1
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("opener", [".bar-rules", ".talk-toggle"])
def test_a_drawer_over_a_question_says_so_and_leads_back(server, open_page, opener):
    page = asked(server, open_page, IDS[0], "375x553")
    back = page.get_by_role("button", name="À vous de jouer : retour à la table")

    page.locator(opener).tap()
    back.tap()

    expect(back).to_have_count(0)
    assert look(page, "drawer closed")[0] == []


@pytest.mark.parametrize("game", IDS)
def test_the_ending_has_its_picture_and_can_be_read(server, open_page, game):
    stage, faults = Stage(server, game), []
    link, tokens = stage.room(next(prompts.random_game(game, 0))[0], prompts.NAMES)
    page = stage.seat(open_window(open_page, windows()[0]), link, tokens["Ada"]).page

    play_last_move(server, stage, page, tokens)

    expect(page.locator(".ending .ending-scene")).to_be_visible()

    for window in windows():
        resize(page, window)
        faults += look(page, f"{game} ending")[0]
        expect(page.get_by_role("button", name="Rejouer", exact=True)).to_be_in_viewport(ratio=1)
        assert site.scrolls(page) == (False, False)
    assert not faults, "\n".join(faults)
