"""Each game's rules and guided first game, as a newcomer meets them."""

import re

import pytest
from playwright.sync_api import expect

from app.games.registry import IDS
from tests.browser import site
from tests.browser.onlooking import as_guest, under_way
from tests.support.clients import ANY_GAME, Visitor
from tests.support.owner import PASSWORD, Owner
from tests.support.server import Server

MOST_TAPS = 150
# What a learner would press next, if a finger can reach it; and otherwise "Show me".
NEXT_TAP = """() => {
    if (document.body.hasAttribute("data-moving")) return null;
    const wanted = [
        "dialog[open] .choices .action", "dialog[open] button", ".coach-onward.primary",
        ".prompt-actions .hinted", ".hinted",
    ].map((selector) => [...document.querySelectorAll(selector)]).find((all) => all.length);
    const spotOn = (element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const shares = [0.5, 0.3, 0.7, 0.15, 0.85];
        return shares
            .flatMap((down) => shares.map((across) => [x + across * width, y + down * height]))
            .find((spot) => element.contains(document.elementFromPoint(...spot)));
    };
    const showMe = document.querySelector(".coach-onward");
    const spot = wanted && [...wanted, showMe].map(spotOn).find(Boolean);
    return spot && { spot, lesson: document.querySelector(".coach").dataset.lesson };
}"""


@pytest.fixture(scope="module")
def server():
    with Server(TABLEE_ADMIN_PASSWORD=PASSWORD) as running:
        yield running


def begin(page, server, game):
    page.goto(server.url)
    page.locator(f'[data-guide="{game}"]').click()


def follow(page):
    """Do what the coach points at until it has gone, and yield each lesson on the way."""
    for _ in range(MOST_TAPS):
        tap = page.wait_for_function(NEXT_TAP).json_value()
        yield tap["lesson"]
        page.mouse.click(*tap["spot"])
        if tap["lesson"] == "last" and not page.locator(".coach").count():
            return
    pytest.fail(f"The guide is stuck at {tap}")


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


@pytest.mark.parametrize("game", IDS)
def test_a_guide_is_followed_to_its_last_lesson_on_a_phone(server, open_page, game):
    page = open_page(phone=True, language="fr")
    begin(page, server, game)
    site.at_table(page)

    lessons = list(follow(page))

    assert (lessons[0], lessons[-1]) == ("goal", "last")
    assert len(set(lessons)) >= 10
    assert site.scrolls(page) == (False, False)
    expect(page.locator(".hinted, .coached")).to_have_count(0)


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
