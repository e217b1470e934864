"""A tap shows at once that it was taken, however long the server's answer is held back."""

import re

import pytest
from playwright.sync_api import expect

from app.games.registry import IDS
from tests.browser import prompts, site
from tests.browser.tables import Stage
from tests.games.pandemic import positions as pandemic
from tests.support.server import Server

SIGNS = ".tap-pending, .tap-ring"
# A prompt of each game that one tap on the table answers.
ONE_TAP = {
    "pandemic": "discard",
    "iberia": "start_city",
    "lab": "target",
    "puerto_rico": "pick_role",
}


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


class HeldLine:
    """Keeps a page's commands from the server until `release`."""

    def __init__(self, page):
        self.held = []
        page.route_web_socket(re.compile("/socket"), self._connect)

    def _connect(self, near):
        self._far = near.connect_to_server()
        near.on_message(lambda frame: self.held.append(frame))

    def release(self, page):
        while not self.held:
            page.evaluate("null")
        self._far.send(self.held.pop())
        site.at_table(page)


def sit(server, page, game, state):
    line, stage = HeldLine(page), Stage(server, game)
    link, tokens = stage.room(state, prompts.NAMES[: len(state.players)], hints=True)
    stage.seat(page, link, tokens["Ada"])
    return line


def expect_pending(page, target):
    expect(target).to_have_css("opacity", "0.55")
    expect(page.locator(".tap-pending")).to_have_count(1)
    expect(page.locator(".tap-ring")).to_be_in_viewport()


def in_atlanta(*cards):
    return pandemic.position(pandemic.player(hand=cards), pandemic.player()).state


def city(page, name):
    return page.locator(f'[data-thing="city:{name}"]')


@pytest.mark.parametrize("game", IDS)
def test_the_tap_that_sends_a_move_shows_until_the_answer(server, open_page, game):
    page = open_page()
    line = sit(server, page, game, prompts.positions(game)[ONE_TAP[game]])
    before = site.seq(page)
    page.locator(".bar-hint").click()

    for _ in range(3):
        answers = page.locator("dialog[open] .choices .action, .prompt-actions .hinted")
        expect(answers.or_(page.locator(".hinted")).first).to_be_visible()
        (answers if answers.count() else page.locator(".hinted")).first.click()
        if page.locator("body[data-moving]").count():
            break

    expect_pending(page, page.locator(".tap-pending"))
    line.release(page)
    site.reach(page, before + 1)
    expect(page.locator(SIGNS)).to_have_count(0)


def test_a_city_shows_a_key_as_it_does_a_tap_through_redraws_and_until_a_refusal(server, open_page):
    page = open_page()
    line = sit(server, page, "pandemic", in_atlanta())

    city(page, "atlanta").press("Enter")
    expect_pending(page, city(page, "atlanta"))
    city(page, "miami").click()
    Stage(server, "pandemic").change(page, in_atlanta("milan"))

    expect_pending(page, city(page, "atlanta"))
    line.release(page)
    expect(page.locator(".notices")).not_to_be_empty()
    expect(page.locator(SIGNS)).to_have_count(0)


def test_a_choice_in_a_dialog_shows_on_the_thing_that_opened_it(server, open_page):
    page = open_page()
    line = sit(server, page, "pandemic", in_atlanta("paris", "atlanta"))

    city(page, "paris").click()
    expect(page.locator(SIGNS)).to_have_count(0)  # The longer routes have been looked up.
    page.locator("dialog .choices .action").first.click()

    expect_pending(page, city(page, "paris"))
    line.release(page)
    expect(page.locator(SIGNS)).to_have_count(0)
