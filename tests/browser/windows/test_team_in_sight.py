"""A team that points, chats and proposes all at once leaves the question in sight."""

from playwright.sync_api import expect

from tests.browser import site
from tests.browser.contagion import Stage
from tests.browser.windows.sight import look, open_window, resize, windows
from tests.games.pandemic.positions import player, position

NEEDS_SCENERY = True
NAMES = ("Marie-Alexandrine", "Maximilien", "Cléo", "Bérénice")
HAND = ["paris", "lima", "johannesburg", "santiago", "st-petersburg", "ho-chi-minh-city", "airlift"]


def test_told_cards_a_proposed_turn_a_pointer_and_a_chat_line(launch, open_page):
    stage, faults = Stage(launch(), "pandemic"), []
    team = [player(hand=HAND), player(hand=["tokyo"]), player(), player()]
    game = position(*team, cubes={"essen": 3, "atlanta": 1}, open_hands=False)
    link, tokens = stage.room(game.state, NAMES)
    marie = stage.seat(open_window(open_page, "375x553"), link, tokens[NAMES[0]])
    maximilien = stage.seat(open_page(), link, tokens[NAMES[1]])
    for window in windows():
        resize(marie.page, window)
        faults += look(marie.page, "team closed hand")[0]

    marie.tap(marie.page.locator(".tray").get_by_role("button", name="Dire"))
    expect(maximilien.log).to_contain_text("Ho Chi Minh City")
    maximilien.use("Sketch a turn")
    expect(maximilien.prompt).to_contain_text("Sketch for")
    maximilien.tap_city("essen")
    maximilien.choose("By way of Paris")
    maximilien.use("Propose")
    expect(marie.page.locator(".plan-strip")).to_contain_text("Paris")

    for window in windows():
        resize(marie.page, window)
        maximilien.tap_city("essen")
        site.say(maximilien.page, f"Essen, then London, in {window}")
        expect(marie.page.locator(".bubbles .chat-line").last).to_contain_text(window)
        faults += look(marie.page, "team talking")[0]
    assert not faults, "\n".join(faults)
