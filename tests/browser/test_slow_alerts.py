"""A table's webhook, and the offer of push. Both services are stand-ins on loopback."""

import json

import pytest
from playwright.sync_api import expect

from app.rooms.model.options import DAY
from tests.browser import site
from tests.support.clients import Visitor
from tests.support.push import SUBSCRIBE_TO, PushService
from tests.support.server import Server
from tests.support.webhooks import ChatService

NEEDS_NOTIFICATIONS = True
AS_AN_IPHONE = "navigator.standalone = false; delete window.PushManager;"
OFFER = "Get a notification when it is your turn?"


@pytest.fixture(scope="module")
def services():
    with ChatService() as chat, PushService() as push:
        yield chat, push


@pytest.fixture(scope="module")
def server(services):
    chat, push = services
    with Server(TABLEE_WEBHOOK_ORIGINS=chat.origin, TABLEE_PUSH_ORIGINS=push.origin) as running:
        yield running


def press(page, name):
    page.get_by_role("button", name=name).click()


def test_a_host_connects_a_channel_and_learns_when_it_is_gone(server, services, open_page):
    channel, ann, bob = services[0].discord(), open_page(), open_page(phone=True)
    site.join(bob, site.create_room(ann, server.url, "Ann", "pandemic"), "Bob")
    dialog = ann.get_by_role("dialog")

    press(ann, "Announce on Discord or Slack")
    for address, answer in (("my channel", "not the address"), (channel.url, "has been posted")):
        dialog.get_by_label("The webhook’s address").fill(address)
        ann.keyboard.press("Enter")
        expect(dialog.get_by_role("status")).to_contain_text(answer)
    assert "will announce" in channel.receive()
    expect(bob.locator(".lobby-options")).to_contain_text("announces its turns on Discord")
    expect(bob.get_by_role("button", name="Announce on")).to_have_count(0)

    ann.keyboard.press("Escape")
    site.start(ann)
    channel.statuses = [404]
    ann.get_by_role("button", name="Table", exact=True).click()
    press(ann, "Announce on Discord or Slack")
    press(ann, "Send a test message")
    expect(dialog).to_contain_text("can no longer post on Discord")
    expect(dialog.get_by_label("The webhook’s address")).to_have_value("")
    press(ann, "Remove the webhook")
    expect(ann.locator(".talk")).to_contain_text("no longer announces")


def test_a_host_who_makes_a_table_slow_gets_push_in_one_tap(server, services, open_page):
    inbox, page = services[1].inbox(), open_page()
    page.context.grant_permissions(["notifications"])
    page.add_init_script(f"({SUBSCRIBE_TO})({json.dumps(inbox.subscription)})")
    site.create_room(page, server.url, "Ann", "pandemic")
    site.take_another_seat(page)
    expect(page.get_by_text(OFFER)).to_have_count(0)

    site.set_option(page, "turn_seconds", DAY)
    press(page, "Notify me")

    expect(page.locator(".notices")).to_contain_text("You will be notified")
    expect(page.get_by_text(OFFER)).to_have_count(0)
    ann = Visitor(server, Cookie=site_cookies(page))
    room = ann.create(options={"turn_seconds": DAY})
    ann.do(room, "sit", seat=1)
    ann.do(room, "start")
    assert inbox.receive(ann.get("/api/push/key").json()["key"])["room"] == room


def site_cookies(page):
    return "; ".join(f"{each['name']}={each['value']}" for each in page.context.cookies())


def test_an_iphone_is_told_of_the_home_screen_once_a_table_until_it_refuses(server, open_page):
    page, ann = open_page(phone=True), Visitor(server, "Ann")
    page.add_init_script(AS_AN_IPHONE)
    first, second, third = (ann.create(options={"turn_seconds": DAY}) for _ in range(3))
    offer = page.get_by_text("add this site to the Home Screen")

    site.join(page, f"{server.url}/r/{first}", "Bob")
    expect(offer).to_be_visible()
    ann.do(first, "start")
    site.at_table(page)
    press(page, "Never")  # The question about stops comes first.
    press(page, "Show me how")
    press(page, "Get my code")
    expect(page.locator(".device-code")).to_be_visible()
    page.reload()
    site.at_table(page)
    expect(offer).to_have_count(0)

    site.join(page, f"{server.url}/r/{second}", "Bob")
    press(page, "No, thanks")
    site.join(page, f"{server.url}/r/{third}", "Bob")
    expect(offer).to_have_count(0)
