"""The hint button, at each game's table."""

import re

import pytest
from playwright.sync_api import expect

from app.games.registry import GAMES, IDS
from tests.browser import site
from tests.browser.onlooking import as_guest, under_way
from tests.support.clients import Visitor, eventually
from tests.support.server import Server


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


@pytest.mark.parametrize("game", IDS)
def test_a_hint_marks_a_move_gives_its_reason_and_plays_it(server, open_page, game):
    room, guests = under_way(server, game, moves=0)
    guest = guests[guests[0].document(room)["waiting_for"][0]]
    page = as_guest(open_page(phone=True, language="fr"), guest)
    page.goto(f"{server.url}/r/{room}")
    site.at_table(page)
    decision = guest.document(room)["decision"]

    page.get_by_role("button", name="Conseil").tap()

    expect(page.locator(".hint-strip p")).to_have_text(re.compile(r"^[^{}]+\.$"))
    expect(page.locator(".hinted").first).to_be_visible()
    assert site.scrolls(page) == (False, False)
    page.get_by_role("button", name="Jouer ce coup").tap()
    expect(page.locator(".hinted, .hint-strip p")).to_have_count(0)
    assert guest.document(room)["decision"] != decision
    told = [event for event in guest.log(room) if event["type"] == "hint_taken"]
    assert len(told) == (0 if GAMES[game].cooperative else 1)


def test_the_log_tells_what_a_bot_is_trying_to_do(server, open_page):
    ada = Visitor(server, "Ada")
    room = ada.create(sit=False)
    for kind in ("add_bot", "add_bot", "start"):
        ada.do(room, kind, level="strong")
    eventually(lambda: any(event["type"] == "bot_planned" for event in ada.log(room)))
    ada.send(room, {"id": "pause", "type": "pause"})

    page = open_page()
    page.goto(f"{server.url}/r/{room}")

    expect(page.locator(".log-line", has_text="has a plan").first).to_have_text(
        re.compile(r"^Bot \d has a plan: [^{}]+\.$")
    )
