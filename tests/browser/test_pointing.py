"""A team talks about the board: pointing, and the names in the chat."""

import msgspec
import pytest
from playwright.sync_api import expect

from app.games.registry import GAMES, IDS
from tests.browser import axe, prompts, site
from tests.browser.contagion import Stage
from tests.browser.test_things import document
from tests.conftest import deployed_settings
from tests.games.pandemic.positions import player, position
from tests.games.puerto_rico.positions import Position
from tests.support.clients import Visitor, eventually, seated
from tests.support.server import Server

AIMS = """async ([game, given]) => {
    const files = new URL("../", document.querySelector("script[type=module]").src);
    const { Board } = await import(`${files}shell/table/board.js`);
    const { mount } = await import(`${files}games/${game}/index.js`);
    const { components, docs } = JSON.parse(given);
    const root = document.body.appendChild(document.createElement("div"));
    const board = new Board(root, { mount, components, talk: document.createElement("div") });
    return JSON.stringify(docs.map((doc) => {
        board.update(doc);
        const drawn = [...root.querySelectorAll("[data-thing]")].map((each) => each.dataset.thing);
        const sent = drawn.flatMap((name) => board.glossary.inPublic(name, doc) ?? []);
        return Object.fromEntries(sent.map((name) => [name, board.glossary.label(name, doc)]));
    }));
}"""
WATCH_FOR_TIP = """(notices) => {
    window.taught = new Promise((done) => {
        const look = () => notices.textContent.includes("Press and hold") && done(true);
        new MutationObserver(look).observe(notices, { childList: true });
    });
}"""
OVERLAP = """(a, selector) => {
    const [one, other] = [a, document.querySelector(selector)]
        .map((element) => element.getBoundingClientRect());
    return one.left < other.right && other.left < one.right
        && one.top < other.bottom && other.top < one.bottom;
}"""


@pytest.fixture(scope="module")
def workers(request):
    with deployed_settings(request) as shared, Server(**shared) as one, Server(**shared) as other:
        yield one, other


def online(server, link):
    seats = Visitor(server).document(link.rpartition("/")[2])["room"]["seats"]
    return sum(seat["online"] for seat in seats)


def company(workers, game, state, names, pages):
    """The first page is on one worker, and the rest on the other."""
    here, there = (Stage(server, game) for server in workers)
    link, tokens = here.room(state, names)
    seats = [here.seat(pages[0], link, tokens[names[0]])]
    for name, page in zip(names[1:], pages[1:], strict=False):
        seats.append(there.seat(page, link.replace(here.url, there.url), tokens[name]))
    # A worker passes pointing on once it knows that another has someone at the table.
    for server in workers:
        eventually(lambda server=server: online(server, link) == len(seats))
    return seats


def spoken(seat):
    return seat.page.locator('[role="log"][aria-live]')


def hold(seat, target, until):
    """A finger's long press, which lasts until something shows."""
    box = target.bounding_box()
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    touch = seat.page.context.new_cdp_session(seat.page)
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [spot]})
    until()
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_team_on_two_workers_points_and_each_keeps_their_own_camera(workers, open_page):
    sitting = position(player(hand=["paris"]), player(hand=["lima"]), open_hands=False)
    pages = [open_page(phone=True), open_page()]
    ada, ben = company(workers, "pandemic", sitting.state, ("Ada", "Ben"), pages)
    screen = open_page()
    screen.goto(f"{ben.page.url}/screen")
    site.at_table(screen)
    seq, home = site.seq(ada.page), ada.city("atlanta").bounding_box()

    ada.notices.evaluate(WATCH_FOR_TIP)

    # Out of turn, a plain tap points. Hong Kong is off Ada's phone.
    ben.tap_city("hong-kong")
    marker = ada.page.get_by_role("button", name="Ben · Show Hong Kong")
    expect(marker).to_be_in_viewport(ratio=1)
    expect(spoken(ada)).to_contain_text("Ben points at Hong Kong")
    expect(screen.locator(".point-tag")).to_have_text("Ben · Hong Kong")
    assert ada.city("atlanta").bounding_box() == home
    marker.tap()
    expect(ada.city("hong-kong")).to_be_in_viewport()
    assert ada.page.locator(".point-ring").evaluate(OVERLAP, '[data-thing="city:hong-kong"] .disc')

    # On her own turn, a long press points and plays nothing.
    disc = ada.city("hong-kong").locator(".disc")
    hold(ada, disc, lambda: expect(spoken(ben)).to_contain_text("Ada points at Hong Kong"))

    # By keyboard, with Shift held: a route.
    ben.page.keyboard.down("Shift")
    for city in ("lima", "paris", "milan"):
        ben.city(city).press("Enter")
    ben.page.keyboard.up("Shift")
    expect(spoken(ada)).to_contain_text("Lima, Paris and Milan")
    expect(screen.locator(".point-leg").first).to_be_attached()
    ada.page.keyboard.press("Alt+Shift+5")
    expect(ada.page.locator(".city:focus")).to_be_in_viewport()

    # A card in a closed hand is not named.
    ben.cards.first.click(button="right")
    expect(spoken(ada)).to_contain_text("Ben’s hand")
    expect(ben.notices).to_contain_text("The others cannot see this card")
    expect(spoken(ada)).not_to_contain_text("Lima card")
    site.reach(ada.page)
    assert site.seq(ada.page) == seq
    expect(ada.notices).not_to_contain_text("no direct link")

    # She is told how it is done once there is no ring left to cover.
    expect(ada.page.locator(".point-ring")).to_have_count(0)
    assert ada.page.evaluate("taught")


def test_puerto_rico_marks_the_tab_of_what_is_on_another_page(workers, open_page):
    pages = [open_page(), open_page(phone=True)]
    ada, ben = company(workers, "puerto_rico", Position().state, prompts.NAMES, pages)
    wharf = '[data-thing="building:wharf"]'

    ada.page.locator(wharf).click(button="right")

    mark = ben.page.get_by_role("button", name="Show Wharf")
    assert mark.evaluate(OVERLAP, ".to-market")
    expect(ben.page.locator(wharf)).to_be_hidden()
    mark.tap()
    expect(ben.page.locator(wharf)).to_be_in_viewport()
    expect(ada.dialog).to_have_count(0)


def test_chat_shows_over_the_table_and_its_names_lead_to_their_things(workers, open_page):
    sitting = position(player(), player(hand=["airlift"]), open_hands=False)
    pages = [open_page(phone=True), open_page(language="fr")]
    ada, ben = company(workers, "pandemic", sitting.state, ("Ada", "Ben"), pages)
    hers, his = (seat.page.locator(".bubbles") for seat in (ada, ben))
    text = "<b>SAO-PAULO</b>, parisien, au Caire, ho chi minh city: Airlift? http://a.b/lima"

    ben.log.get_by_role("button", name="Message rapide").click()
    ben.page.keyboard.type(text)
    ben.page.keyboard.press("Enter")

    names = ["SAO-PAULO", "Caire", "ho chi minh city", "Airlift"]
    for bubbles in (hers, his):
        expect(bubbles.locator(".mention")).to_have_text(names)
        expect(bubbles.locator(".chat-text")).to_have_text(text)
        assert not bubbles.evaluate(OVERLAP, ".prompt")
    expect(ben.log.get_by_role("group", name="Journal")).to_be_visible()

    hers.get_by_role("button", name="Answer").tap()
    hers.get_by_role("textbox").fill("Yes")
    assert not axe.violations(ada.page)
    hers.get_by_role("button", name="Send").tap()
    expect(his.locator(".chat-text")).to_have_text([text, "Yes"])
    hers.get_by_role("button", name="Airlift").tap()
    expect(ada.dialog).to_contain_text("Airlift")
    expect(ada.dialog).not_to_contain_text("Ben")
    ada.choose("Close")

    hers.get_by_role("button", name="Dismiss").tap()
    site.chat_field(ada.page)
    ada.log.get_by_role("button", name="Caire").tap()
    expect(ada.log).to_be_hidden()
    expect(ada.city("cairo")).to_be_in_viewport()
    expect(ada.page.locator(".point-tag")).to_have_text("Cairo")
    expect(ben.page.locator(".point-ring")).to_have_count(0)


@pytest.mark.parametrize("game", IDS)
def test_whatever_a_table_would_point_at_is_public_and_has_a_name(workers, open_page, game):
    room, guests = seated(workers[0], *prompts.NAMES, game=game)
    model = guests[0].document(room) | {"clocks": []}
    rules, positions = GAMES[game].rules(GAMES[game].components), prompts.positions(game)
    if game == "pandemic":
        for kind in ("actions", "forecast", "discard", "consent"):
            positions[f"closed {kind}"] = msgspec.structs.replace(positions[kind], open_hands=False)
            positions[kind] = msgspec.structs.replace(positions[kind], open_hands=True)
    cases = [(kind, seat) for kind in positions for seat in (0, 1)]
    docs = [document(model, game, positions[kind], seat) for kind, seat in cases]
    page = open_page()
    page.goto(workers[0].url)

    given = msgspec.json.encode({"components": GAMES[game].components, "docs": docs}).decode()
    aims = msgspec.json.decode(page.evaluate(AIMS, [game, given]))

    for (kind, seat), labels in zip(cases, aims, strict=True):
        public = set(rules.public_things(rules.view(positions[kind], None)))
        named = {name: label for name, label in labels.items() if not name.startswith("player:")}
        assert named.keys() - public == set() != named.keys(), (kind, seat)
        assert [n for n, label in named.items() if not label or "{" in label] == [], (kind, seat)
