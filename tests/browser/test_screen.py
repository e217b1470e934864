"""The shared screen, in the browser of someone who holds a seat."""

import json

import pytest
from playwright.sync_api import expect

from app.games.registry import IDS
from tests.browser import site
from tests.browser.onlooking import agree_to_end, as_guest, expect_entry, under_way
from tests.support.clients import Visitor, eventually
from tests.support.server import Server


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


def test_the_screen_goes_from_lobby_to_ending_to_rematch(server, open_page):
    ada, ben = Visitor(server, "Ada"), Visitor(server, "<b>Ben</b>")
    room = ada.create()
    page = as_guest(open_page(), ada)
    page.goto(f"{server.url}/r/{room}/screen")
    code, seats = page.get_by_role("img", name="QR code"), page.locator("#seats bdi")
    expect(seats).to_have_text(["Ada", "Open seat"])
    large = code.bounding_box()["width"]

    ben.do(room, "sit")
    expect(seats).to_have_text(["Ada", "<b>Ben</b>"])
    ada.do(room, "start")
    site.at_table(page)
    assert page.locator("#corner img").bounding_box()["width"] < large / 2

    agree_to_end(room, [ada, ben])
    expect(page.get_by_role("heading", name="Ended by agreement")).to_be_visible()
    rematch = ben.post(f"/api/rooms/{room}/rematch", {}).json()["id"]
    expect(page).to_have_url(f"{server.url}/r/{rematch}/screen")
    expect(seats).to_have_text(["Ada", "<b>Ben</b>"])


@pytest.mark.parametrize("game", IDS)
def test_the_screen_gets_only_a_spectators_view_even_after_a_drop(server, open_page, game):
    room, guests = under_way(server, game)
    page = as_guest(open_page(), guests[0])
    page.set_viewport_size({"width": 1280, "height": 720})
    frames, logs = [], []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    page.on("request", lambda request: "/log?" in request.url and logs.append(request.url))
    page.goto(f"{server.url}/r/{room}/screen")
    site.at_table(page)

    def snapshots():
        page.title()  # Playwright delivers events only during a call.
        return [m["document"] for m in map(json.loads, frames) if m["type"] == "snapshot"]

    page.evaluate("dispatchEvent(new Event('offline'))")
    eventually(lambda: len(snapshots()) >= 2 and logs)
    site.at_table(page)

    public = Visitor(server).read(room)
    expect_entry(page, public["seq"])
    views = snapshots()
    assert all(view["you"]["seats"] == [] for view in views)
    assert views[-1]["state"] == public["document"]["state"]
    assert {url.rpartition("seat=")[2] for url in logs} == {"none"}
    expect(page.locator("#corner img")).to_be_in_viewport(ratio=1)
    assert site.scrolls(page) == (False, False)
