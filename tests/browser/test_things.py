"""The names of the things on each table, and finding a move by them, at every kind of prompt."""

import re
from collections import Counter

import msgspec
import pytest

from app.games.registry import GAMES, IDS
from tests.browser import prompts
from tests.support.clients import seated
from tests.support.server import Server

NAME = re.compile(r"[a-z_]+:[\w-]+(/[\w-]+)*")
VIEWERS = (0, 1, None)
SEEN_BY_ALL = {
    "pandemic": """city:paris route:london/paris station:atlanta pawn:1 player:1 hand:1
        pile:player pile:infection supply:blue track:outbreaks""",
    "iberia": """city:madrid route:madrid/toledo region:r01 pawn:1 player:1 hand:1
        pile:player pile:infection supply:rails track:outbreaks""",
    "lab": "player:0 player:1 hand:0 hand:1 track:round",
    "puerto_rico": """role:mayor building:wharf ship:4 plantation:quarry board:trading_house
        board:colonist_ship supply:goods player:0 player:1 plot:0/0 plot:1/0""",
}
UNOFFERED = {"hold", "release", "pass_turn", "tell_cards"}
"""Legal at any time, but given a button only where they are of use."""

DRAW = """async ([game, given]) => {
    const files = new URL("../", document.querySelector("script[type=module]").src);
    const { Board } = await import(`${files}shell/table/board.js`);
    const { mount } = await import(`${files}games/${game}/index.js`);
    const { components, docs } = JSON.parse(given);
    const names = (found) => [...found].map((element) => element.dataset.thing);
    return JSON.stringify(docs.map((doc) => {
        const root = document.body.appendChild(document.createElement("div"));
        const board = new Board(root, { mount, components, talk: document.createElement("div") });
        board.update(doc);
        const drawn = {
            names: names(root.querySelectorAll("[data-thing]")),
            controls: names(root.querySelectorAll("[data-thing]:is(button, [role=button])")),
            lost: doc.legal.filter((move) => board.locate(move).length === 0),
        };
        root.remove();
        return drawn;
    }));
}"""

UNNAMED = """async (doc) => {
    const files = new URL("../", document.querySelector("script[type=module]").src);
    const { Board } = await import(`${files}shell/table/board.js`);
    const { h, morph } = await import(`${files}shell/dom.js`);
    const root = document.body.appendChild(h("div"));
    const heard = [];
    const marked = () => [...root.querySelectorAll(".hinted, .coached")]
        .map((element) => `${element.id} ${element.className}`);
    let shell;
    const board = new Board(root, { components: null, talk: h("div"), mount: (_root, given) => {
        shell = given;
        return {
            update: () => morph(root, h("i", { id: "heap" }), h("b", { id: "match" })),
            locate: () => [...root.querySelectorAll("b")],
            reveal: (move) => heard.push(move.type),
            settle: () => heard.push("settle"),
        };
    } });
    board.update(doc);
    board.markSubject({ look: "#heap" });
    board.markMove({ type: "take" });
    morph(root, h("i", { id: "heap" }), h("b", { id: "match", class: "lifted" }));
    const morphed = marked();
    root.replaceChildren(h("b", { id: "another" }));
    await shell.prompt("Take it?");
    board.settle();
    return [morphed, marked(), heard];
}"""


@pytest.fixture(scope="module")
def server():
    with Server() as running:
        yield running


def document(model, game, state, seat):
    """A real room's document, with another position in it."""
    rules = GAMES[game].rules(GAMES[game].components)
    seats = [] if seat is None else [seat]
    return model | {
        "state": rules.view(state, seat),
        "you": model["you"] | {"seat": seat, "seats": seats},
        "legal": [move for own in seats for move in rules.legal_moves(state, own)],
        "owing": [own for own in seats if own in rules.owing(state)],
    }


@pytest.mark.parametrize("game", IDS)
def test_things_have_sound_names_and_every_legal_move_is_located(server, open_page, game):
    room, guests = seated(server, *prompts.NAMES, game=game)
    model = guests[0].document(room) | {"clocks": []}
    positions = prompts.positions(game)
    cases = [(kind, seat) for kind in positions for seat in VIEWERS]
    docs = [document(model, game, positions[kind], seat) for kind, seat in cases]
    page = open_page()
    page.goto(server.url)

    given = msgspec.json.encode({"components": GAMES[game].components, "docs": docs}).decode()
    tables = dict(zip(cases, msgspec.json.decode(page.evaluate(DRAW, [game, given])), strict=True))

    for case, table in tables.items():
        assert [name for name in table["names"] if not NAME.fullmatch(name)] == [], case
        assert [name for name, n in Counter(table["controls"]).items() if n > 1] == [], case
        assert [move for move in table["lost"] if move["type"] not in UNOFFERED] == [], case
    usual = next(kind for kind in ("actions", "fight", "pick_role") if kind in positions)
    for seat in VIEWERS:
        assert set(SEEN_BY_ALL[game].split()) - set(tables[usual, seat]["names"]) == set(), seat


def test_a_table_that_names_nothing_is_marked_by_its_elements_through_redraws(server, open_page):
    room, guests = seated(server, *prompts.NAMES)
    page = open_page()
    page.goto(server.url)

    morphed, replaced, heard = page.evaluate(UNNAMED, guests[0].document(room))

    assert morphed == ["heap coached", "match lifted hinted"]
    assert replaced == ["another hinted"]
    assert heard == ["take", "settle"]
