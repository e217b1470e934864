"""Coming back to a game, and looking at its past while it goes on."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from app.games.contagion.components import EPIDEMIC
from tests.browser import axe, site
from tests.browser.contagion import Stage
from tests.browser.windows import sight
from tests.games.pandemic.positions import BLUES, player, position
from tests.support.clients import Visitor, play, seated, untimed
from tests.support.server import Server

SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""

# Each line that the strip shows from its opening to its closing.
CAPTIONS = """() => {
    const [strip, seen] = [document.querySelector(".past"), new Set()];
    window.captions = new Promise((resolve) => new MutationObserver(() => {
        if (!strip.hidden) seen.add(strip.querySelector(".past-line").textContent);
        else if (seen.size) resolve([...seen]);
    }).observe(strip, { subtree: true, childList: true, characterData: true }));
}"""


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


class Friend:
    """A player with no page."""

    def __init__(self, server, link, token):
        self.room = link.rpartition("/")[2]
        self.visitor = Visitor(server, Authorization=f"Bearer {token}")

    def move(self, kind, **fields):
        return self.visitor.do(self.room, "move", move={"type": kind, **fields})["seq"]

    def drive(self, *cities):
        return [self.move("drive", to=city) for city in cities][-1]

    def go_on(self):
        while {"type": "continue"} in self.visitor.document(self.room)["legal"]:
            self.move("continue")


def line(seat, text):
    return seat.page.locator(".log-pick", has_text=text)


def test_a_player_catches_up_on_a_phone(launch, postgres_url, redis_url, open_page):
    settings = {"TABLEE_DATABASE_URL": postgres_url, "TABLEE_REDIS_URL": redis_url}
    one, other = (launch(**settings) for _ in range(2))
    state = position(
        player(hand=["osaka"]),
        player(hand=["paris"]),
        draws=["tokyo", EPIDEMIC],
        bottom=["lima"],
        open_hands=False,
        pause_seconds=0,
    ).state
    link, tokens = Stage(one, "pandemic").room(state, ("Ada", "Ben"))
    ada, page = Friend(one, link, tokens["Ada"]), open_page(phone=True)
    link = link.replace(one.url, other.url)
    sight.resize(page, "375x553")
    ben = Stage(other, "pandemic").seat(page, link, tokens["Ben"])
    summary, past = page.locator(".catch-up"), page.locator(".past")
    ada.drive("chicago")
    expect(ben.log).to_contain_text("to Chicago")
    expect(summary).to_be_hidden()

    page.goto("about:blank")
    ada.drive("montreal", "new-york", "london")
    ada.go_on()
    page.goto(link)

    expect(summary).to_contain_text("1 Epidemic: Lima. 1 outbreak: Lima (1 in all).")
    expect(ben.prompt).to_contain_text("Your turn")
    assert sight.look(page, "summary")[0] == []
    assert site.small_targets(page) == []
    page.reload()
    page.locator(".talk-toggle").tap()
    expect(page.locator(".left-off")).to_be_in_viewport()
    expect(page.locator(".left-off + li")).to_contain_text("to Montr")

    page.evaluate(CAPTIONS)
    summary.get_by_role("button", name="Watch").tap()
    played = " ".join(page.evaluate("captions"))
    assert re.search("Chicago.*Montréal.*New York.*London.*Epidemic number 1", played)
    expect(ben.log).to_be_hidden()
    expect(ben.prompt).to_contain_text("Your turn")
    expect(summary).to_be_hidden()

    page.locator(".talk-toggle").tap()
    line(ben, "to Chicago").tap()
    expect(past).to_contain_text("The past")
    expect(ben.log).to_be_hidden()
    ben.expect_in("chicago", "Ada")
    assert ben.hand() == ["paris"]
    expect(page.locator('[data-thing="card:osaka"]')).to_have_count(0)
    before = site.seq(page)
    ben.tap_city("chicago")
    expect(ben.notices).to_contain_text("This is the past.")
    past.get_by_role("button", name="Next move").tap()
    ben.expect_in("montreal", "Ada")
    assert axe.violations(page) == []
    past.get_by_role("button", name="Your turn: go back").tap()
    ben.expect_in("london", "Ada")
    assert site.seq(page) == before
    ben.tap_city("miami")
    ben.expect_in("miami", "Ben")

    # His laptop has never shown this game, and learns from the server that he has just played.
    laptop = open_page()
    with laptop.expect_response("**/last_command"):
        Stage(one, "pandemic").seat(laptop, link.replace(other.url, one.url), tokens["Ben"])
    site.reach(laptop)
    expect(laptop.locator(".catch-up:visible, .left-off")).to_have_count(0)


def test_the_keyboard_goes_through_the_past_until_the_game_calls(server, open_page):
    stage = Stage(server, "pandemic")
    state = position(player(hand=["airlift"]), pause_seconds=600).state
    link, tokens = stage.room(state, ("Ada", "Ben"))
    ada, ben = Friend(server, link, tokens["Ada"]), stage.seat(open_page(), link, tokens["Ben"])
    page, past = ben.page, ben.page.locator(".past")
    ada.drive("chicago", "montreal")
    expect(ben.log).to_contain_text("to Montr")

    page.get_by_role("group", name="Log").focus()
    for key in ("ArrowUp", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    ben.expect_in("chicago", "Ada")
    expect(line(ben, "to Chicago")).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".log-line[aria-current]")).to_contain_text("to Montr")
    page.keyboard.press("Escape")
    expect(past).to_be_hidden()

    # He holds no Event, so the pause before Ada's cards leaves him where he is.
    line(ben, "to Chicago").click()
    expect(past).to_be_visible()
    site.reach(page, ada.drive("new-york", "london"))
    expect(ben.log).to_contain_text("to London")
    ben.expect_in("chicago", "Ada")
    ada.go_on()
    expect(ben.prompt).to_contain_text("Your turn")
    expect(past).to_be_hidden()
    expect(page.locator(".catch-up")).to_be_hidden()


def test_a_chance_to_play_an_event_calls_its_holder_back(server, open_page):
    stage = Stage(server, "pandemic")
    state = position(player(), player(hand=["airlift"]), pause_seconds=600).state
    link, tokens = stage.room(state, ("Ada", "Ben"))
    ada, ben = Friend(server, link, tokens["Ada"]), stage.seat(open_page(), link, tokens["Ben"])
    ada.drive("chicago")
    line(ben, "to Chicago").click()
    expect(ben.page.locator(".past")).to_be_visible()

    ada.move("end_actions")

    expect(ben.notices).to_contain_text("the game needs you")
    expect(ben.page.locator(".past")).to_be_hidden()


def test_a_draft_outlasts_a_look_at_the_past_and_a_curtain_ends_one(server, open_page):
    stage = Stage(server, "pandemic")
    state = position(player(hand=[*BLUES, "paris"]), open_hands=False).state
    link, tokens = stage.room(state, ("Ada", "Ada"))
    ada = stage.seat(open_page(), link, tokens["Ada"])
    page, past = ada.page, ada.page.locator(".past")
    page.locator('[data-do="lift"]').click()
    ada.press("Cure")
    ada.tap_card("paris")
    picked = ada.cards.and_(page.locator('[aria-pressed="true"]'))
    count = picked.count()
    assert count

    page.locator(".log-line").first.click()
    expect(past).to_be_visible()
    page.keyboard.press("Escape")
    expect(picked).to_have_count(count)

    page.locator(".log-line").first.click()
    expect(past).to_be_visible()
    page.locator('.seat-choice[aria-pressed="false"]').click()
    expect(page.locator(".curtain")).to_be_visible()
    expect(past).to_be_hidden()


@pytest.mark.parametrize(
    ("game", "news"),
    [("iberia", "Epidemic|three cubes"), ("lab", "Infections: "), ("puerto_rico", "Roles picked")],
)
def test_a_hidden_tab_is_told_in_its_games_words(server, open_page, game, news):
    room, guests = seated(server, "Ada", "Ben", "Cleo", game=game, options=untimed(game))
    watcher = Stage(server, game).seat(open_page(), f"{server.url}/r/{room}")
    page, summary = watcher.page, watcher.page.locator(".catch-up")
    expect(page.locator(".log-line").first).to_be_attached()

    page.evaluate(SET_HIDDEN, True)
    play(room, guests, Random(0), moves=40)
    site.reach(page)
    page.evaluate(SET_HIDDEN, False)

    expect(summary).to_contain_text(re.compile(news))
    expect(summary).not_to_contain_text(re.compile("undefined|NaN|[{}_]"))
    summary.get_by_role("button", name="Watch").click()
    page.locator(".past").get_by_role("button", name="Skip").click()
    expect(page.locator(".past")).to_be_hidden()


def test_any_game_gets_a_summary_and_any_absence_is_played_out_briskly(server, open_page):
    page = open_page()
    page.goto(server.url)

    told, beats = page.evaluate("""async () => {
        const { summary } = await import("/static/latest/shell/past/summary.js");
        const { beatsOf } = await import("/static/latest/shell/past/pace.js");
        const lines = Array.from({ length: 1000 }, (_, n) => (
            { seq: n + 1, text: `Line ${n}.`, tone: n === 500 ? "bad" : undefined }));
        const late = [0, 1].map((seat) => ({ type: "timed_out", seq: 1, seat }));
        return [summary(late, 0, lines, []).map(({ text }) => text), beatsOf(lines)];
    }""")

    assert told == [
        "Your time ran out: a bot made 1 decision for you.",
        "1000 moves were played.",
        "Line 500.",
    ]
    assert (len(beats), beats[-1]["seq"]) == (40, 1000)
    assert sum(beat["ms"] for beat in beats) == pytest.approx(25_000)
