"""Each game's rules and guided first game, as a newcomer meets them."""

import re

import pytest
from playwright.sync_api import expect

from app.games.registry import IDS
from tests.browser import site
from tests.browser.guides import begin
from tests.browser.onlooking import as_guest, under_way
from tests.support.clients import ANY_GAME, Visitor
from tests.support.owner import PASSWORD, Owner
from tests.support.server import Server

MOST_DEALS = 20


@pytest.fixture(scope="module")
def server():
    with Server(TABLEE_ADMIN_PASSWORD=PASSWORD) as running:
        yield running


@pytest.mark.parametrize("game", IDS)
def test_the_rules_are_drawn_and_wholly_translated(server, open_page, game):
    sentences = {}
    for language, rulings in (("en", "Our rulings"), ("fr", "Nos arbitrages")):
        page = open_page(phone=language == "fr", language=language)
        page.goto(f"{server.url}/rules/{game}")
        expect(page.locator("[data-piece]:empty")).to_have_count(0)
        headings = page.locator(".rules h2").all_inner_texts()
        assert page.locator(".rules-contents a").all_inner_texts() == headings
        assert page.locator(".rules figure").count() >= 3
        assert not site.scrolls(page)[0]

        page.get_by_role("link", name=rulings).click()

        expect(page.get_by_role("heading", name=rulings)).to_be_in_viewport()
        texts = page.locator(".rules-text :is(p, li, dd, figcaption)").all_inner_texts()
        sentences[language] = {text for text in texts if text.endswith(".")}
    assert len(sentences["fr"]) == len(sentences["en"]) > 30
    assert sentences["fr"] & sentences["en"] == set()


def test_an_unknown_game_has_no_rules(server):
    assert Visitor(server).get("/rules/chess").status_code == 404


@pytest.mark.parametrize("phone", [False, True])
def test_the_rules_open_beside_the_table_and_load_only_then(server, open_page, phone):
    room, guests = under_way(server, moves=0)
    page, asked = as_guest(open_page(phone=phone), guests[0]), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{server.url}/r/{room}")
    site.at_table(page)
    assert [url for url in asked if re.search("rules|coach|lessons|figures", url)] == []
    button, panel = page.locator(".bar-rules"), page.get_by_role("complementary", name="Rules")

    button.click()
    panel.get_by_role("link", name="Our rulings").click()

    expect(panel.get_by_role("heading", name="Our rulings")).to_be_in_viewport()
    prompt, rules = page.locator(".prompt").bounding_box(), panel.bounding_box()
    assert rules["y"] > 350 if phone else rules["x"] + 1 >= prompt["x"] + prompt["width"]
    assert (page.url, site.scrolls(page)) == (f"{server.url}/r/{room}", (False, False))
    page.keyboard.press("Escape")
    expect(panel).to_be_hidden()
    expect(button).to_be_focused()


def test_a_lesson_waits_for_its_move_through_a_reload_and_is_done_by_keyboard(server, open_page):
    page = open_page()
    begin(page, server, "lab")
    coach = page.get_by_role("region", name="Guide")
    coach.get_by_role("button", name="Got it").press("Enter")
    expect(coach).to_have_attribute("data-lesson", "pick")

    page.reload()
    expect(coach).to_have_attribute("data-lesson", "pick")
    for marked in (".lab-offer.hinted", ".prompt .hinted"):
        coach.get_by_role("button", name="Show me").press("Enter")
        expect(page.locator(marked)).to_be_focused()
        page.keyboard.press("Enter")

    expect(coach).not_to_have_attribute("data-lesson", "pick")
    coach.get_by_role("button", name="Skip the guide").press("Enter")
    expect(coach).to_have_count(0)
    room = page.url.rpartition("/")[2]
    assert page.evaluate("(room) => localStorage.getItem(`tablee-guide-${room}`)", room) is None
    assert Visitor(server).document(room)["room"]["seats"][0]["name"] == "Newcomer"


# In the other games the first seat, which is the learner's, has the first decision.
@pytest.mark.parametrize("game", ["pandemic", "puerto_rico"])
def test_no_bot_moves_behind_the_welcome_even_after_a_reload(server, open_page, game):
    page = open_page()
    for _ in range(MOST_DEALS):
        begin(page, server, game)
        expect(page.locator(".coach")).to_have_attribute("data-lesson", "goal")
        room = page.url.rpartition("/")[2]
        if Visitor(server).document(room)["waiting_for"] != [0]:
            break
    else:
        pytest.fail("No deal had a bot play first.")

    page.reload()

    expect(page.locator(".coach")).to_have_attribute("data-lesson", "goal")
    table = Visitor(server).document(room)["room"]
    assert site.seq(page) == len(table["seats"]), "each bot seated, started"
    assert table["bots_wait"]
    expect(page.locator(".paused")).to_have_count(0)
    page.get_by_role("button", name="Skip the guide").click()
    site.reach(page, len(table["seats"]) + 1)
    assert not Visitor(server).document(room)["room"]["bots_wait"]
    expect(page.locator(".prompt.mine")).to_be_visible()


def test_a_guided_game_asks_for_the_passphrase_and_waits_out_maintenance(server, open_page):
    owner, page = Owner(server), open_page()
    try:
        owner.act("/site/maintenance", on="on")
        begin(page, server, ANY_GAME)
        expect(page.locator(".notice")).to_contain_text("during maintenance")
        owner.act("/site/maintenance")
        owner.act("/site/passphrase", passphrase="open sesame")

        page.locator(f'[data-guide="{ANY_GAME}"]').click()
        page.get_by_role("textbox", name="Passphrase").fill("open sesame")
        page.keyboard.press("Enter")

        expect(page.locator(".coach")).to_have_attribute("data-lesson", "goal")
    finally:
        owner.act("/site/maintenance")
        owner.act("/site/passphrase", passphrase="")
