"""A browser that is too old is told so. Chromium plays one, given styles that it cannot read."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.clients import Visitor
from tests.support.server import Server

LACKING = {"nesting": ("&", "?"), "has": (":has(", ":had("), "masks": ("mask-image", "musk-image")}


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


def make_old(page, lack):
    def garble(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=answer.text().replace(*LACKING[lack]))

    page.route(re.compile(r"\.css"), garble)
    page.route(re.compile(r"\.js"), lambda route: route.abort())


@pytest.mark.parametrize(
    ("lack", "language", "words"),
    [("nesting", "en", "too old"), ("has", "fr", "trop ancien"), ("masks", "en", "too old")],
)
def test_an_old_browser_is_told_what_it_takes_with_no_script(
    server, open_page, lack, language, words
):
    room = Visitor(server, "Ann").create()
    page = open_page(phone=True, language=language)
    make_old(page, lack)

    for url in (server.url, f"{server.url}/r/{room}"):
        page.goto(url)
        notice = page.locator(".old-browser")
        expect(notice).to_have_text(re.compile(rf"{words}.*Safari\s16\.5.*Firefox\s121.*Chrome"))
        expect(notice).to_be_in_viewport(ratio=1)
        notice.click(trial=True)  # Nothing covers it.


def test_a_recent_browser_is_told_nothing(server, open_page):
    page = open_page()

    page.goto(server.url)

    expect(page.locator(".old-browser")).to_have_count(1)
    expect(page.locator(".old-browser")).to_be_hidden()
