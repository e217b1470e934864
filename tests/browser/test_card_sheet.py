"""Reading an Event on someone else's turn, in Pandemic and Iberia."""

import uuid

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser import site
from tests.browser.contagion import Stage
from tests.games.iberia import positions as iberia
from tests.games.pandemic import positions as pandemic
from tests.support.clients import Visitor
from tests.support.server import Server

CARDS = {
    "pandemic": (pandemic, "one_quiet_night", "paris"),
    "iberia": (iberia, "good_season", "soria"),
}


@pytest.fixture(scope="module")
def server():
    with Server(TABLEE_BOT_DELAY="0.3") as running:
        yield running


def ada_holding(server, open_page, game, card, **fields):
    """Ada's page on Ben's turn, and Ben's token."""
    positions, stage = CARDS[game][0], Stage(server, game)
    state = positions.position(positions.player(), positions.player(hand=[card]), **fields).state
    link, tokens = stage.room(state, ("Ben", "Ada"))
    return stage.seat(open_page(), link, tokens["Ada"]), tokens["Ben"]


def hand_to_a_bot(ada, token):
    command = {"id": uuid.uuid4().hex, "type": "hand_over", "seat": 0, "to": "bot"}
    httpx.post(
        ada.page.url.replace("/r/", "/api/rooms/") + "/commands",
        json=command | {"level": "basic"},
        headers={"Authorization": f"Bearer {token}"},
        trust_env=False,
    ).raise_for_status()


def public(server, ada):
    return Visitor(server).document(ada.page.url.rpartition("/")[2])


@pytest.mark.parametrize("game", CARDS)
@pytest.mark.parametrize("plays", [True, False])
def test_the_sheet_outlasts_a_bots_actions_and_the_draw_waits_for_it(
    server, open_page, game, plays
):
    event = CARDS[game][1]
    ada, ben = ada_holding(server, open_page, game, event, pause_seconds=0.2)
    ada.tap_card(event)
    expect(ada.log).to_contain_text("Ada asks the table to wait.")

    hand_to_a_bot(ada, ben)

    expect(ada.prompt).to_contain_text("The table is waiting for you.")
    expect(ada.dialog).to_contain_text("No card is drawn while you read.")
    table = public(server, ada)
    assert (table["state"]["step"]["before"], table["clocks"]) == ("draw", [])
    ada.choose("Play" if plays else "Close")
    expect(ada.prompt).to_contain_text("Your turn")
    assert (event in ada.hand()) != plays
    expect(ada.notices).to_be_empty()


@pytest.mark.parametrize("game", CARDS)
def test_with_closed_hands_the_others_cannot_tell_an_event_from_a_city(server, open_page, game):
    seen = []
    for card in CARDS[game][1:]:
        ada, _ = ada_holding(server, open_page, game, card, open_hands=False)
        ada.tap_card(card)
        expect(ada.log).to_contain_text("Ada asks the table to wait.")
        table = public(server, ada)
        ada.choose("Close")
        expect(ada.page.get_by_role("button", name="Wait for me before")).to_be_visible()
        table["state"].pop("player_deck")  # These positions leave Events out of the deck.
        seen.append((table["state"], table["waiting_for"], table["clocks"], site.seq(ada.page)))
    assert seen[0] == seen[1]


def test_other_people_wait_a_minute_for_a_reader_who_may_ask_for_more(server, open_page):
    def with_a_clock():
        page = open_page()
        page.clock.install()
        return page

    ada, _ = ada_holding(server, with_a_clock, "pandemic", "airlift")
    ada.tap_card("airlift")
    expect(ada.log).to_contain_text("Ada asks the table to wait.")
    site.at_table(ada.page)
    held = site.seq(ada.page)

    ada.page.clock.fast_forward(60_000)

    expect(ada.dialog).to_contain_text("The table has stopped waiting for you.")
    site.reach(ada.page, held + 1)
    assert not public(server, ada)["state"]["players"][1]["holding"]
    ada.choose("Wait!")
    site.reach(ada.page, held + 2)
    assert public(server, ada)["state"]["players"][1]["holding"]
