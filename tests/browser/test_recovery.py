"""A season that survives a cleared cookie."""

import random

from playwright.sync_api import expect

from app.web.http.caller import GUEST_COOKIE
from tests.browser import site
from tests.support.clients import play, seated

HOPELESS = {"epidemics": 6, "pause_seconds": 0}


def test_a_recovery_code_brings_back_my_games_and_my_record(launch, open_page):
    server = launch()
    room, guests = seated(server, "Ann", "Bob", game="pandemic", options=HOPELESS)
    play(room, guests, random.Random(1))
    page = open_page(phone=True)
    page.context.add_cookies([{"name": GUEST_COOKIE, "value": guests[0].token, "url": server.url}])
    page.goto(server.url)
    page.get_by_role("button", name="Recovery code").click()
    page.get_by_role("button", name="Make my code").click()
    field = page.get_by_role("textbox", name="Your recovery code")
    code = field.input_value()
    assert field.evaluate("field => field.scrollWidth <= field.clientWidth")

    page.context.clear_cookies()
    page.goto(server.url)
    page.get_by_role("button", name="Code or link").click()
    page.get_by_role("textbox", name="Code or link").fill(code.lower())
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Continue as Ann").click()

    expect(page.get_by_role("list", name="Your record")).to_have_text("Pandemic 0 wins in 1 game")
    page.get_by_text("Finished games").click()
    expect(page.locator(".my-game")).to_contain_text("Nobody won")
    assert not site.scrolls(page)[0]
    page.get_by_role("button", name="Recovery code").click()
    expect(page.get_by_role("button", name="Replace my code")).to_be_visible()
