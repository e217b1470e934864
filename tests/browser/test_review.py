"""The review, in a replay."""

import pytest
from playwright.sync_api import expect

from tests.archive.review.kit import thrown_away
from tests.browser import site
from tests.browser.onlooking import as_guest
from tests.browser.windows.sight import look, resize
from tests.support.server import Server


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


def test_a_player_is_shown_where_it_went_wrong_and_finds_the_better_move(server, open_page):
    room, ada = thrown_away(server)
    page = as_guest(open_page(phone=True), ada)
    resize(page, "375x553")
    study, atlanta = page.locator(".study"), page.locator('[data-thing="city:atlanta"]').first
    page.goto(f"{server.url}/r/{room}/replay")

    expect(page.locator(".chance-line")).to_have_count(1, timeout=60_000)
    page.get_by_role("button", name="Review").click()
    page.get_by_role("dialog").get_by_role("button", name="It gave up 100 chances in 100").click()
    page.get_by_role("button", name="Try it again").click()
    expect(page.locator(".hinted")).to_have_count(0)
    page.get_by_role("button", name="Better move").click()

    expect(study).to_contain_text("Atlanta")
    expect(atlanta).to_contain_class("hinted")
    assert look(page, "review")[0] == []
    atlanta.click()
    expect(study).to_contain_text("You found it!")

    page.get_by_role("button", name="Back to the replay").click()
    page.keyboard.press("End")
    expect(page.get_by_role("slider")).to_have_attribute("title", "Chance of winning: 0%")
    assert not any(site.scrolls(page))
