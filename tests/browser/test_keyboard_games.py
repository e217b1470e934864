"""One person plays a whole game of each against bots, from the home page, by keyboard alone."""

import pytest
from playwright.sync_api import expect

from tests.browser.keyboard import BOARD, HAND, Keyboard
from tests.support.server import Server

MOST_DECISIONS = 600
CITY_CARD = ", (blue|yellow|black|red)$"
PLAIN_ANSWER = "^(Continue|Agree|Decline|That’s all|Stay here|No second rail|The region between)"
CHOICE = "You can choose this"


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


@pytest.fixture
def ada(open_page):
    return Keyboard(open_page())


def decisions(ada):
    for _ in range(MOST_DECISIONS):
        if (asked := ada.asked()) == "over":
            expect(ada.dialog.get_by_role("button", name="Play again")).to_be_visible()
            return
        yield asked
    raise AssertionError(f"Still asked: {asked}")


def confirm(ada):
    """A dialog, if one has opened, has the focus on its first choice."""
    if ada.page.locator("dialog[open]").count():
        ada.press("Enter")


def act(ada, asked):
    """Treat, else lay a rail or travel, and give up the second half of a turn."""
    if "4 actions" not in asked and "3 actions" not in asked:
        ada.use("^End actions")
        ada.answer("^Give up")
    elif ada.offers("^Treat "):
        ada.use("^Treat ")
    elif "3 actions" in asked and ada.offers("^Lay a rail"):
        ada.use("^Lay a rail")
    else:
        ada.use("(Drive or ferry|By carriage or boat): ", "PageDown", BOARD)
    confirm(ada)


@pytest.mark.parametrize("title", ["Pandemic", "Pandemic Iberia"])
def test_a_game_of_diseases(server, ada, title):
    options = {"Seats": "2", "Difficulty": "^Heroic", "Pause before a card": "No timer"}
    ada.open_table(server.url, title, 1, options)

    for asked in decisions(ada):
        if asked.startswith("Your turn"):
            act(ada, asked)
        elif asked.startswith("Your hand is too full"):
            ada.use(CITY_CARD, start=HAND)
            ada.answer("^Discard")
        elif ada.offers(PLAIN_ANSWER):
            ada.use(PLAIN_ANSWER)
        else:
            ada.use("Can be chosen", "PageDown", BOARD)
            confirm(ada)

    expect(ada.dialog).to_contain_text("The team loses")
    expect(ada.page.locator(".talk")).to_contain_text("Turn 2")


def test_a_game_of_le_lab(server, ada):
    options = {"Seats": "3", "Expert variant": "Yes", "Time to react": "No timer"}
    options |= {"Cure points to win": "5 points", "Learning mode": "Yes"}
    ada.open_table(server.url, "Le Lab", 2, options)
    offers = ada.page.get_by_role("region", name="The bench").get_by_role("button")

    for asked in decisions(ada):
        if "pick the card" in asked:
            ada.press(BOARD)
            ada.go_to(offers, "ArrowRight")
            ada.press("Enter")
            ada.use("^Face this card", "ArrowLeft")
        elif "tap your answer" in asked:
            ada.press(BOARD)
            ada.go_to(offers, "ArrowRight")
            ada.press("Enter")
            expect(ada.find("^(Next question|Finish the quiz)")).to_be_visible()
            ada.use("^(Next question|Finish the quiz)")
        elif ada.offers(plain := "^(Pass|Refuse|That is all|Keep my hand|Leave it to chance)$"):
            ada.use(plain)
        else:
            ada.use("^(Ask|Strike), " if ada.offers("^(Ask|Strike), ") else "^Give up$")
            if ada.page.locator("dialog[open]").count():
                ada.answer("^Give up")

    expect(ada.page.locator(".talk")).to_contain_text("Ada")


def test_a_game_of_puerto_rico(server, ada):
    ada.open_table(server.url, "Puerto Rico", 1, {"Seats": "2"})

    for asked in decisions(ada):
        if "pick a role" in asked:
            # A mayor in every round soon empties the supply.
            mayor = f"^Mayor.*{CHOICE}"
            ada.use(mayor if ada.offers(mayor) else CHOICE, start=BOARD)
        elif "colonist" in asked:
            ada.use("^Confirm$")
        elif "keep" in asked.lower():
            ada.use("^Keep ")
        else:
            ada.use(CHOICE if ada.offers(CHOICE) else "^Pass$")
        confirm(ada)

    expect(ada.dialog).to_contain_text("Buildings")
    expect(ada.page.locator(".talk")).to_contain_text("Ada builds")
