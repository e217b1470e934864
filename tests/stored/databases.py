"""Databases as past versions left them. A file here is never changed or removed: add another.

`python -m tests.stored.databases NAME` stores a running and a finished game of each kind, a
group and a daily deal.
"""

import json
import lzma
import sys
from pathlib import Path
from random import Random

from app.games.registry import GAMES
from app.storage.engine import connect, migrate
from tests.daily.kit import give_up, results
from tests.groups.kit import Club
from tests.support.backups import tables
from tests.support.clients import Visitor, eventually, play, seated, untimed
from tests.support.server import Server
from tests.support.webhooks import ChatService
from tests.support.webhooks import connect as connect_webhook

FOLDER = Path(__file__).parent
SUFFIX = ".json.xz"
DECK = FOLDER.parent / "decks/saved/lesson.ods"


def restore(stored, address):
    """Rebuild the database at its own revision, and leave the migrations to the server."""
    engine = connect(address)
    migrate(engine, stored["tables"]["alembic_version"][0]["version_num"])
    with engine.begin() as connection:
        for table in tables(connection):
            if rows := stored["tables"][table.name]:
                connection.execute(table.delete())
                connection.execute(table.insert(), rows)
    engine.dispose()


def read(path):
    return json.loads(lzma.decompress(path.read_bytes()))


def _record(server, chat, game, *, finished):
    names = ["Ann", "Éloi", "李"][: GAMES[game].seats[0]]
    room, guests = seated(server, *names, game=game, options=untimed(game))
    connect_webhook(guests[0], room, chat.discord().url).raise_for_status()
    guests[0].do(room, "chat", text="Bonne chance !")
    play(room, guests, Random(1), moves=12 if GAMES[game].cooperative else 60)
    if finished:
        for seat, guest in enumerate(guests):
            guest.do(room, "hand_over", seat=seat, to="bot")
        eventually(lambda: guests[0].document(room)["outcome"])
    viewers = [*guests, Visitor(server)]
    return {
        "id": room,
        "game": game,
        "finished": finished,
        "tokens": [guest.token for guest in guests],
        "seen": [viewer.read(room) for viewer in viewers],
        "log": guests[0].log(room),
    }


def _play_among(pupils, room, random, rounds):
    """Each in turn makes a move if they owe one. Nobody leaves the quiz."""
    for _ in range(rounds):
        for pupil in pupils:
            if (document := pupil.document(room))["outcome"]:
                return
            if document["owing"]:
                moves = [move for move in document["legal"] if move["type"] != "leave_quiz"]
                pupil.do(room, "move", move=random.choice(moves), decision=document["decision"])


def _record_group(server):
    """A lesson that ended in a first season, and a meeting that is running in the second."""
    teacher, random = Visitor(server, "Ms Curie"), Random(1)
    club = Club(teacher, "Year 9")
    pupils = club.gather("Léa", "Éloi", "李")
    club.gather("Tom")
    club.revise("Tom", role="removed").raise_for_status()

    def post(path, **body):
        return club.ask("POST", path, **body).raise_for_status().json()

    def start(**settings):
        meeting = post("/meetings", **settings)
        post(f"/meetings/{meeting['id']}/start")
        _play_among(pupils, meeting["rooms"][0], random, rounds=12)
        return meeting["id"], meeting["rooms"][0]

    upload = teacher.request("POST", "/api/games/lab/decks?name=Germs", content=DECK.read_bytes())
    lesson = {"game": "lab", "seats": 3, "deck": upload.raise_for_status().json()["deck"]}
    lesson |= {"options": untimed("lab") | {"learning": True}, "chat": False}
    post("/presets", name="Microbes", lesson=True, **lesson)
    finished, room = start(**lesson)
    post(f"/meetings/{finished}/finish")
    _play_among(pupils, room, random, rounds=200)
    post("/seasons", name="Spring")
    running, _ = start(game="puerto_rico", seats=3, same_deal=True)

    report = f"{club.path}/meetings/{finished}/report"
    paths = [report, f"{club.path}/standings?season=all", "/api/guests/me/decks"]
    seen = {path: teacher.request("GET", path).raise_for_status().json() for path in paths}
    assert any(pupil["totals"]["tried"] for pupil in seen[report]["lesson"]["pupils"])
    return {
        "id": club.id,
        "recovery_code": teacher.post("/api/guests/me/recovery", {}).json()["code"],
        "running": running,
        "document": club.document(),
        "seen": seen,
    }


def _record_daily(server):
    guest = Visitor(server, "Dai")
    give_up(guest)
    eventually(lambda: results(guest)["bot"]["finished"])
    return {"token": guest.token, "seen": results(guest)}


def main(name):
    with ChatService() as chat, Server(TABLEE_WEBHOOK_ORIGINS=chat.origin) as server:
        rooms = [
            _record(server, chat, game, finished=end) for game in GAMES for end in (False, True)
        ]
        group, daily = _record_group(server), _record_daily(server)
        server.stop()
        with connect(server.database).connect() as connection:
            rows = {
                table.name: [row._asdict() for row in connection.execute(table.select())]
                for table in tables(connection)
            }
    stored = {"rooms": rooms, "group": group, "daily": daily, "tables": rows}
    with (FOLDER / f"{name}{SUFFIX}").open("xb") as file:
        file.write(lzma.compress(json.dumps(stored).encode()))


if __name__ == "__main__":
    main(*sys.argv[1:])
