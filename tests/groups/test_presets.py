"""A group's presets, on SQLite and on PostgreSQL."""

import html
import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from sqlalchemy import select

from app.games.registry import GAMES
from app.groups.presets import MOST_PRESETS
from app.rooms.model.options import read_options
from app.storage import tables
from app.storage.groups.presets import Preset, PresetStore
from app.storage.owner.erasing import Eraser
from tests.groups.kit import Club, refusal
from tests.support.clients import Visitor
from tests.support.owner import PASSWORD, Owner
from tests.support.server import Server
from tests.support.workers import in_event_loop, migrated

DECK = (Path(__file__).parents[1] / "decks/saved/lesson.ods").read_bytes()
LAB = {"game": "lab", "seats": 5}


@pytest.fixture(scope="module")
def server(backend):
    with Server(**backend, TABLEE_ADMIN_PASSWORD=PASSWORD) as running:
        yield running


@pytest.fixture
def club(server):
    return Club(Visitor(server, "Ann"))


def keep(club, name="Tuesday", by=None, **setup):
    return club.ask("POST", "/presets", by, name=name, **LAB | setup)


def setup_in_page(club, guest):
    page = guest.get(f"/g/{club.id}").text
    return json.loads(html.unescape(re.search('data-setup="(.*?)"', page)[1]) or "null")


def test_organisers_share_presets_and_members_see_none(club):
    bob, cat = club.gather("Bob", "Cat")
    club.revise("Bob", role="organiser")
    upload = club.founder.request("POST", "/api/games/lab/decks?name=4B", content=DECK)
    deck = upload.json()["deck"]

    with club.socket(bob) as socket:
        preset = keep(club, deck=deck, options={"learning": True}, chat=False, lesson=True).json()
        assert "id" in preset, preset
        socket.until(lambda s: s.document["presets"] == [preset])
    assert (preset["deck_name"], preset["chat"], preset["lesson"]) == ("4B", False, True)
    assert (preset["options"]["target"], preset["options"]["hints"]) == (10, False)

    path = f"/presets/{preset['id']}"
    club.ask("PUT", path, bob, game="lab", seats=4, deck=deck).raise_for_status()
    club.ask("PATCH", path, bob, name=" <b>Friday ").raise_for_status()
    (now,) = club.ask("GET", "/presets").json()
    assert (now["name"], now["seats"], now["deck_name"], now["chat"]) == (
        "<b>Friday",
        4,
        "4B",
        True,
    )

    assert club.document(cat)["presets"] == []
    assert setup_in_page(club, cat) is None
    assert [kept["name"] for kept in setup_in_page(club, club.founder)["decks"]] == ["4B"]
    for method, at in [("GET", "/presets"), ("POST", "/presets"), ("PUT", path), ("DELETE", path)]:
        assert refusal(club.ask(method, at, cat)) == "not_organiser"
    other = Club(cat)
    assert refusal(other.ask("PATCH", path, name="Mine")) == "no_preset"
    other.ask("DELETE", path)
    assert club.document()["presets"] == [now]

    assert club.ask("DELETE", path, bob).status_code == 204
    assert club.document()["presets"] == []


def test_a_preset_is_checked_as_a_room_is(club):
    keep(club).raise_for_status()
    for wrong, code in [
        ({"game": "chess"}, "unknown_game"),
        ({"seats": 2}, "bad_seat_count"),
        ({"options": {"target": 11}}, "bad_option"),
        ({"deck": "0" * 64}, "unknown_deck"),
        ({"bot_level": "genius"}, "unknown_level"),
        ({"name": " "}, "empty_name"),
        ({"name": "x" * 41}, "name_too_long"),
        ({"name": "TUESDAY"}, "name_taken"),
    ]:
        assert refusal(keep(club, **{"name": "New"} | wrong)) == code
    assert len(club.document()["presets"]) == 1


def test_the_ceiling_holds_against_requests_at_once(club):
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda n: keep(club, str(n)), range(MOST_PRESETS + 2)))

    assert [refusal(each) for each in answers if each.is_error] == ["too_many_presets"] * 2
    assert club.ask("DELETE").status_code == 204


def test_the_preset_of_a_game_that_is_off_stays_and_can_be_put_right(server, club):
    path, owner = f"/presets/{keep(club).json()['id']}", Owner(server)
    owner.act("/site/games", game=["pandemic"])
    try:
        assert [game["id"] for game in setup_in_page(club, club.founder)["games"]] == ["pandemic"]
        assert refusal(keep(club, "Another")) == "game_off"
        assert club.ask("PATCH", path, name="Old").json()["game"] == "lab"
        assert club.ask("PUT", path, game="pandemic", seats=4).json()["name"] == "Old"
    finally:
        owner.act("/site/games", game=list(GAMES))


def test_whatever_a_game_offers_ready_made_can_be_played():
    offered = [(game, ready) for game in GAMES.values() for ready in game.ready_made]
    assert offered
    for game, ready in offered:
        assert ready.seats in game.seats
        assert read_options(game, ready.options).items() >= ready.options.items()


@in_event_loop
async def test_retention_spares_a_deck_for_as_long_as_a_preset_has_it(database_url):
    async with migrated(database_url) as database:

        def fill(db):
            group = {"id": "g", "name": "G", "code": "C", "open": True, "version": 1}
            db.execute(tables.groups.insert().values(**group, created_at=0, updated_at=0))
            for digest in "ab":
                db.execute(tables.components.insert().values(digest=digest, body="", wanted_at=0))

        async def spared():
            await Eraser(database).unused_decks(1, 1)
            return await database.read(lambda db: list(db.scalars(select(tables.components))))

        await database.write(fill)
        store, preset = (
            PresetStore(database),
            Preset(**LAB, id="p", name="P", deck="a", deck_name=None),
        )
        await store.change("g", lambda _group, _kept: {"p": preset}, time.time())
        assert await spared() == ["a"]
        await store.change("g", lambda _group, _kept: {}, time.time())
        assert await spared() == []
