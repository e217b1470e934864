"""Le Lab at its most crowded, in every window: lifted cards, and the longest names of any deck."""

import csv
import io

import pytest
from playwright.sync_api import expect

from app.games.lab.moves import Answer, Ask, ChooseTarget, GiveUp, NextQuestion, Refuse, Scheme
from tests.browser import site
from tests.browser.tables import Stage
from tests.browser.windows.sight import look, open_window, windows
from tests.browser.windows.test_prompts_in_sight import NAMES
from tests.games.lab.positions import A, B, C, D, E, at_the_quiz, facing, position
from tests.support.clients import Visitor
from tests.support.server import Server

HAND = ["antivax", "pharmacy_raid", "fever", "immunotherapy", "medicine_helminth"]
CAST = dict(enumerate(["pharmacist", "nurse", "explorer", "athlete", "farmer", "hermit"]))
OFFERS = ["immunosuppression", "naegleria", "cjd", "measles", "hospital_outbreak", "tick"]
LONG = "Pneumonoultramicroscopicsilicovolcanoconiosis des montagnes"
# All that the lifted card does is inside its frame, with no need to scroll.
RULES_SHOWN = """(() => {
    const bottom = (selector) => document.querySelector(selector)?.getBoundingClientRect().bottom;
    return (bottom(".lab-peek .lab-face-rules") ?? 0) <= (bottom(".lab-peek .lab-column") ?? 0) + 3;
})()"""
FACT_SHOWN = """(() => {
    const [fact, specimen, bench] = [".lab-fact", ".lab-specimen", ".lab-bench"]
        .map((selector) => document.querySelector(selector).getBoundingClientRect());
    return fact.height > 0 && fact.bottom <= Math.min(specimen.bottom, bench.bottom) + 1;
})()"""

pytestmark = pytest.mark.timeout(600)


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


def table(**details):
    return {"seats": 6, "character": CAST, "options": {"reaction_seconds": 0}, **details}


def picking():
    game = position("tetanus", {A: HAND}, **table())
    game.state.round_hand[:] = OFFERS
    return game


def asked_for_help():
    """B's fight has drawn in half the table, and A is asked last."""
    hands = {A: HAND, B: ["vaccine", "alarm"], C: ["alarm"], E: ["mutation", "immune_evasion"]}
    game = facing("tuberculosis", hands, **table(factors={B: ["immunosuppression"]}))
    game.play(A, ChooseTarget(B), GiveUp())
    game.play(E, Scheme("mutation"))
    game.treat(B, "alarm")
    game.helped_by(C, "alarm")
    game.play(E, Scheme("immune_evasion", cancel=1))
    game.treat(B, "vaccine")
    game.play(B, Ask(D))
    game.play(D, Refuse())
    game.play(B, Ask(A))
    return game


def fighting():
    return facing("meningococcus", {A: [*HAND, "b_cell", "b_cell"]}, **table())


SCENES = {
    picking: ["infection:immunosuppression", "card:0/pharmacy_raid"],
    asked_for_help: ["card:0/antivax", "card:0/pharmacy_raid", "card:0/fever"],
    fighting: ["card:0/pharmacy_raid", "card:0/medicine_helminth"],
}


def long_named_deck(server):
    teacher = Visitor(server, "Ada")
    sheet = teacher.get("/api/games/lab/deck.csv").content.decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(sheet)))
    longer = io.StringIO()
    writer = csv.DictWriter(longer, rows[0].keys())
    writer.writeheader()
    writer.writerows(row | {"Name (French)": LONG} for row in rows)
    sent = teacher.request("POST", "/api/games/lab/decks", content=longer.getvalue().encode())
    return sent.raise_for_status().json()["deck"]


def scenes(stage, pages):
    """Put each position before all the pages in turn."""
    link, tokens = stage.room(picking().state, NAMES)
    for page in pages:
        stage.seat(page, link, tokens[NAMES[0]])
    for scene, cards in SCENES.items():
        if scene is not picking:
            stage.change(pages[0], scene().state)
        for page in pages:
            site.reach(page, site.seq(pages[0]))
        yield scene.__name__, cards


def test_a_lifted_card_hides_neither_the_question_nor_its_own_text_and_targets(server, open_page):
    pages, faults = [open_window(open_page, window) for window in windows()], []

    for scene, cards in scenes(Stage(server, "lab"), pages):
        for page in pages:
            faults += look(page, f"lab {scene}")[0]
            question = page.locator(".prompt-text").inner_text()
            for place, card in enumerate(cards):
                page.locator(f'[data-thing="{card}"]').dispatch_event("click")
                unseen, whole = look(page, f"lab {scene} lifted {place}", RULES_SHOWN)
                faults += unseen if whole else [f"{page.viewport_size}: {card} cannot be read"]
                expect(page.locator(".lab-peek.asked")).to_be_visible()
                expect(page.locator(".prompt-text")).to_have_text(question)
            page.locator(".lab-peek > button").dispatch_event("click")

    assert not faults, "\n".join(faults)


def test_the_longest_names_that_a_deck_may_have_overflow_nowhere(server, open_page):
    pages, faults = [open_window(open_page, window) for window in windows()], []

    for scene, _ in scenes(Stage(server, "lab", long_named_deck(server)), pages):
        for page in pages:
            expect(page.locator(".lab-hand")).to_contain_text("des montagnes")
            faults += look(page, f"lab long {scene}")[0]

    assert not faults, "\n".join(faults)


def lesson_scenes():
    game = facing("meningococcus", {A: HAND}, **table(options={"learning": True}))
    yield "fact", game.state
    game.treat(A, "medicine_helminth")
    yield "wrong try", game.state
    game = at_the_quiz(6)
    game.play(A, Answer(game.state.quiz.questions[0].choices[0]), NextQuestion())
    game.play(A, Answer(game.state.quiz.questions[1].choices[0]))
    yield "corrected", game.state


def test_learning_mode_keeps_the_fact_the_verdict_and_the_correction_in_sight(server, open_page):
    pages, faults = [open_window(open_page, window) for window in windows()], []
    stage = Stage(server, "lab")
    link, tokens = stage.room(picking().state, NAMES)
    for page in pages:
        stage.seat(page, link, tokens[NAMES[0]])

    for scene, state in lesson_scenes():
        stage.change(pages[0], state)
        for page in pages:
            site.reach(page, site.seq(pages[0]))
            unseen, whole = look(page, f"lab {scene}", FACT_SHOWN if state.fight else "true")
            faults += unseen if whole else [f"{page.viewport_size}, {scene}: the fact is cut"]

    assert not faults, "\n".join(faults)


def test_a_hand_too_wide_for_a_phone_shows_where_there_is_more(server, open_page):
    stage, page = Stage(server, "lab"), open_window(open_page, "360x600")
    link, tokens = stage.room(fighting().state, NAMES)
    hand = stage.seat(page, link, tokens[NAMES[0]]).page.locator(".lab-hand")
    expect(hand).to_contain_class("more-after")

    hand.locator(".lab-card").last.tap()

    expect(hand).to_contain_class("more-before")
    expect(hand.locator(".lab-card").last).to_be_in_viewport(ratio=0.9)
