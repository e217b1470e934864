"""One tap for a game against bots, for the same deal again, and for the daily deal."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import site
from tests.browser.onlooking import agree_to_end, as_guest, under_way
from tests.daily.kit import give_up
from tests.groups.kit import Club
from tests.support.clients import Visitor
from tests.support.server import Server


@pytest.fixture(scope="module")
def server():
    # The bots have no time to move, so each table stays as it was dealt.
    with Server(TABLEE_BOT_DELAY=60) as running:
        yield running


def table_reached(page, server, leaving, guest=None):
    page.wait_for_url(lambda url: "/r/" in url and url != leaving)
    site.at_table(page)
    return (guest or Visitor(server)).document(page.url.rpartition("/")[2])["room"]


def play_against_bots(page, server, game):
    page.goto(server.url)
    page.locator(f"[data-against-bots={game}]").click()
    return table_reached(page, server, leaving=server.url)


def players(table):
    return [seat.get("level") or seat["name"] for seat in table["seats"]]


def test_a_newcomer_gets_good_teammates_and_easy_rivals(server, open_page):
    page = open_page(phone=True)

    team, rivals = (play_against_bots(page, server, game) for game in ("iberia", "lab"))

    assert (team["status"], players(team)) == ("playing", ["Newcomer", "strong", "strong"])
    assert (rivals["status"], players(rivals)) == ("playing", ["Newcomer", "basic", "basic"])


def test_the_last_table_is_set_again_with_bots_for_friends_and_no_timer(server, open_page):
    page = open_page()
    site.create_room(page, server.url, "Ada", "pandemic")
    site.set_option(page, "epidemics", 6)
    site.set_option(page, "turn_seconds", 86_400)
    site.add_bot(page, "random")
    Visitor(server, "Ben").do(page.url.rpartition("/")[2], "sit")
    expect(site.seated(page)).to_have_count(3)
    site.start(page)

    table = play_against_bots(page, server, "pandemic")

    assert players(table) == ["Ada", "random", "strong"]
    assert (table["options"]["epidemics"], table["options"]["turn_seconds"]) == (6, 0)


def test_the_same_deal_starts_at_once_against_the_same_bots_and_is_marked(server, open_page):
    ada = Visitor(server, "Ada")
    page = as_guest(open_page(), ada)
    first = play_against_bots(page, server, "lab")["id"]
    agree_to_end(first, [ada])

    address = page.url
    page.get_by_role("button", name="Play this deal again").click()
    again = table_reached(page, server, leaving=address)

    assert (again["same_deal"], players(again)) == (True, ["Ada", "basic", "basic"])
    expect(page.get_by_text("Same deal again")).to_be_visible()
    agree_to_end(again["id"], [ada])
    expect(page.get_by_role("dialog")).to_contain_text("it counts in no record")
    deals = [ada.get(f"/api/rooms/{room}/replay").json() for room in (first, again["id"])]
    assert deals[0]["document"]["state"] == deals[1]["document"]["state"]


def test_the_same_deal_waits_in_a_lobby_for_the_other_people(server, open_page):
    room, guests = under_way(server, moves=1)
    agree_to_end(room, guests)
    page = as_guest(open_page(), guests[1])
    page.goto(f"{server.url}/r/{room}")

    page.get_by_role("button", name="Play this deal again").click()

    expect(page.get_by_text("This table plays an earlier game’s deal again")).to_be_visible()
    assert players(guests[1].document(page.url.rpartition("/")[2])["room"]) == [None, "Ben"]


def test_the_daily_deal_ends_beside_the_bot_and_the_group_and_the_home_page_leads_back(
    server, open_page
):
    ada = Visitor(server, "Ada")
    (ben,) = Club(ada, "<b>Tuesday</b>").gather("Ben")
    bens = give_up(ben, "puerto_rico")
    page = as_guest(open_page(phone=True), ada)
    button = page.locator("[data-daily=puerto_rico]")
    page.goto(server.url)
    expect(button).to_have_text("Daily deal")

    button.click()
    room = table_reached(page, server, leaving=server.url, guest=ada)["id"]
    agree_to_end(room, [ada])
    page.goto(server.url)
    expect(button).to_have_text("Today’s result")
    button.click()

    own = page.get_by_role("table", name="Daily deal")
    expect(own.get_by_role("row")).to_have_text(["YouEnded early0", "Strong botStill playing"])
    page.get_by_role("table", name="<b>Tuesday</b>").get_by_role("link", name="Ben").click()
    expect(page).to_have_url(re.compile(f"/r/{bens}/replay"))
    expect(page.get_by_role("slider")).to_be_visible()
