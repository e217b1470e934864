import html
import json
import re
from pathlib import Path

from sqlalchemy import select

from app.games.registry import GAMES
from app.rooms.model.edition import standard_edition
from app.storage import tables
from app.storage.decks import DeckStore, KeptDeck
from app.storage.owner.erasing import Eraser
from tests.support.clients import Visitor
from tests.support.workers import in_event_loop, migrated

LAB, MINE = "/api/games/lab", "/api/guests/me/decks"
LESSON = (Path(__file__).parent / "saved/lesson.ods").read_bytes()


def upload(guest, file, **query):
    return guest.request("POST", f"{LAB}/decks", content=file, params=query).json()


def choose(guest, deck):
    return guest.request("PUT", "/api/guests/me/chosen-deck", json={"game": "lab", "deck": deck})


def kept(guest):
    return [(each["name"], each["chosen"]) for each in guest.get(MINE).json()]


def lines_of(guest, **query):
    page = guest.get("/decks/lab", **query).text
    return json.loads(html.unescape(re.search('data-start="(.*?)"', page)[1]))["lines"]


def save(guest, lines, **more):
    return guest.post(f"{LAB}/decks/edited", {"name": "4B", "lines": lines, **more}).json()


def test_a_downloaded_workbook_uploads_to_the_same_digest(server):
    ann = Visitor(server, "Ann", **{"Accept-Language": "fr"})
    deck = upload(ann, LESSON)["deck"]

    assert upload(ann, ann.get(f"{LAB}/deck.xlsx", deck=deck).content)["deck"] == deck
    standard = upload(ann, ann.get(f"{LAB}/deck.xlsx").content, name="Same")
    assert standard["deck"] == standard_edition(GAMES["lab"]).digest
    assert kept(ann) == []


def test_a_named_deck_is_kept_chosen_renamed_and_forgotten_by_its_owner_alone(server):
    ann, bob = Visitor(server, "Ann"), Visitor(server, "Bob")
    deck = upload(ann, LESSON, name="Lesson")["deck"]

    choose(ann, deck)
    ann.request("PATCH", f"{MINE}/{deck}", json={"name": "<i>'4B"})
    assert upload(ann, LESSON, name="Lesson")["name"] == "<i>'4B"
    assert choose(bob, deck).json()["code"] == choose(ann, "\0").json()["code"] == "no_deck"
    assert bob.request("PATCH", f"{MINE}/{deck}", json={"name": "Mine"}).status_code == 404
    bob.request("DELETE", f"{MINE}/{deck}")
    assert (kept(ann), kept(bob)) == ([("<i>'4B", True)], [])
    assert "<bdi>&lt;i&gt;&#39;4B</bdi>" in ann.get("/").text

    choose(ann, None)
    assert kept(ann) == [("<i>'4B", False)]
    ann.request("DELETE", f"{MINE}/{deck}")
    assert kept(ann) == []


def test_a_card_set_aside_leaves_the_game_and_comes_back_in_the_editor(server):
    ann = Visitor(server, "Ann")
    first, *rest = lines_of(ann)

    deck = save(ann, [first | {"aside": True}, *rest])["deck"]

    played = ann.get(f"/api/rooms/{ann.create('lab', 3, deck=deck)}/components").json()
    assert first["card"] not in played["infections"]
    assert lines_of(ann, deck=deck)[-1] == first | {"aside": True}
    assert save(ann, [{"row": first["row"] | {"count": "0"}}, *rest])["deck"] == deck
    assert lines_of(ann, deck=deck)[-1]["card"]["id"] == first["card"]["id"]
    assert save(ann, rest[1:])["name"] == "4B (2)"
    save(ann, rest[2:], replaces=deck)
    assert kept(ann) == [("4B", True), ("4B (2)", False)]


def test_the_editors_rows_are_judged_like_a_files(server):
    ann = Visitor(server, "Ann")
    first, second, *rest = lines_of(ann)
    wrong = second["row"] | {"count": "100", "virulence": ""}

    refused = save(ann, [first | {"aside": True}, {"row": wrong}, *rest])
    preview = Visitor(server).post(f"{LAB}/decks/preview", {"row": wrong}).json()

    assert [each["line"] for each in refused["mistakes"]] == [1, 1]
    assert [each["field"] for each in preview["mistakes"]] == ["count", "virulence"]
    assert "Too few" in save(ann, [first])["message"]
    for row in ({"effects": "draw 1"}, {"count": []}, {"count": 1}):
        assert save(ann, [{"row": row}])["code"] == "malformed"
        assert ann.post(f"{LAB}/decks/preview", {"row": row}).json()["code"] == "malformed"
    assert kept(ann) == []


@in_event_loop
async def test_kept_decks_have_a_ceiling_and_outlast_retention_until_erased(database_url):
    async with migrated(database_url) as database:

        def fill(db):
            db.execute(tables.guests.insert().values(id="g", name="A", token_hash="", created_at=0))
            for digest in "abc":
                db.execute(tables.components.insert().values(digest=digest, body="", wanted_at=0))

        def stored(db):
            return sorted(db.scalars(select(tables.components.c.digest)))

        await database.write(fill)
        store, eraser = DeckStore(database, "g"), Eraser(database)
        names = [await store.keep(KeptDeck(digest, "lab", "X", True), 2) for digest in "abc"]
        assert names == ["X", "X (2)", None]

        await eraser.unused_decks(1, 1)
        assert await database.read(stored) == ["a", "b"]
        await eraser.words_of("g", "Erased")
        await eraser.unused_decks(1, 1)
        assert (await store.all(), await database.read(stored)) == ([], [])
