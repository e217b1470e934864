"""The owner's dashboard, and what players see of it."""

import re

import pytest
from playwright.sync_api import expect

from app.games.registry import IDS
from tests.admin.ageing import age
from tests.browser import site
from tests.browser.onlooking import as_guest, under_way
from tests.support.owner import PASSWORD
from tests.support.server import Server


@pytest.fixture(scope="module")
def server():
    with Server(TABLEE_ADMIN_PASSWORD=PASSWORD) as running:
        yield running


def sign_in(page, server):
    page.goto(f"{server.url}/admin")
    page.locator('[name="password"]').fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.locator(".figures")).to_be_visible()
    return page


def answer_after_a_refresh(page, action):
    """As a slow network would: the page learns that its subject is gone before it learns why."""

    def answer(route):
        with page.expect_response(lambda response: response.status == 404):
            done = route.fetch()
        route.fulfill(response=done)

    page.route(action, answer)


def test_the_owner_signs_in_finds_a_stuck_room_and_repairs_it(server, open_page):
    room, guests = under_way(server, "pandemic", moves=0)
    (absent,) = guests[0].document(room)["waiting_for"]
    guests[absent].do(room, "move", move={"type": "drive", "to": "miami"})
    player = as_guest(open_page(phone=True, language="fr"), guests[1 - absent])
    player.goto(f"{server.url}/r/{room}")
    site.at_table(player)
    page = sign_in(open_page(), server)

    age(server, room, hours=1)
    page.locator('.alarm[data-figure="stuck"] a').click()
    page.locator(".listing a").click()
    seat = page.locator(f'[data-seat="{absent}"]')
    expect(seat).to_contain_text("Awaited for")
    expect(page.locator('[name="seq"] option')).to_contain_text(["goes to Miami"])
    page.get_by_role("button", name="Rewind").click()
    page.get_by_role("dialog").get_by_role("button", name="Rewind").click()
    expect(player.locator(".notice")).to_contain_text("Le responsable du site a annulé")
    expect(player.locator(".log-line.undone").first).to_be_attached()
    seat.get_by_role("button", name="Let a bot play").click()

    expect(seat).to_contain_text("in place of")
    expect(player.locator(".prompt.mine")).to_be_visible()
    seat.get_by_role("button", name="Issue a link").click()
    returning = open_page()
    returning.goto(page.get_by_role("dialog").get_by_role("textbox").input_value())
    returning.locator("main").get_by_role("button").first.click()
    expect(returning.get_by_role("button", name="Take my seat back")).to_be_visible()
    page.keyboard.press("Escape")
    answer_after_a_refresh(page, "**/delete")
    page.get_by_role("button", name="Delete the table").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete the table").click()
    expect(page.locator(".nothing")).to_be_visible()
    expect(returning.get_by_text("This table no longer exists.")).to_be_visible()
    expect(returning.get_by_role("button")).to_have_count(0)


@pytest.mark.parametrize("game", IDS)
def test_each_move_that_a_rewind_offers_is_described_in_the_logs_words(server, open_page, game):
    room, _ = under_way(server, game, moves=12)
    page = sign_in(open_page(language="fr"), server)

    page.goto(f"{server.url}/admin/rooms/{room}")

    sentences = page.locator('[name="seq"] option').filter(
        has_text=re.compile(r"(.* · ){2}\S+ \S+ \S+")
    )
    expect(sentences.nth(2)).to_be_attached()


def test_a_banner_and_a_passphrase_set_from_a_phone_reach_players(server, open_page):
    page = sign_in(open_page(phone=True), server)
    assert site.scrolls(page)[0] is False
    page.get_by_role("link", name="Site").tap()
    for setting, text in (("Banner", "<i>Pizza</i> at 8"), ("Passphrase", "open sesame")):
        page.get_by_role("textbox", name=setting).fill(text)
        with page.expect_response("**/admin/site"):
            page.get_by_role("region", name=setting).get_by_role("button").tap()

    host = open_page()
    host.goto(server.url)
    expect(host.locator("#site-banner")).to_have_text("<i>Pizza</i> at 8")
    host.get_by_role("textbox").first.fill("Ada")
    host.get_by_role("button", name="Open a table").first.click()
    asked = host.get_by_role("dialog").get_by_role("textbox")
    asked.fill("open barley")
    asked.press("Enter")
    expect(host.locator(".notice")).to_contain_text("That is not the passphrase")
    asked.fill("Open Sesame")
    asked.press("Enter")
    expect(site.own_seats(host)).to_have_count(1)
    site.add_bot(host)
    site.start(host)
    expect(host.locator(".banners")).to_contain_text("<i>Pizza</i> at 8")
