"""Databases as past versions left them. A file here is never changed or removed: add another.

`python -m tests.stored.databases NAME` stores a running and a finished game of each kind.
"""

import json
import lzma
import sys
from pathlib import Path
from random import Random

from app.games.registry import GAMES
from app.storage.engine import connect, migrate
from tests.support.backups import tables
from tests.support.clients import Visitor, eventually, play, seated, untimed
from tests.support.server import Server
from tests.support.webhooks import ChatService
from tests.support.webhooks import connect as connect_webhook

FOLDER = Path(__file__).parent
SUFFIX = ".json.xz"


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


def main(name):
    with ChatService() as chat, Server(TABLEE_WEBHOOK_ORIGINS=chat.origin) as server:
        rooms = [
            _record(server, chat, game, finished=end) for game in GAMES for end in (False, True)
        ]
        server.stop()
        with connect(server.database).connect() as connection:
            rows = {
                table.name: [row._asdict() for row in connection.execute(table.select())]
                for table in tables(connection)
            }
    with (FOLDER / f"{name}{SUFFIX}").open("xb") as file:
        file.write(lzma.compress(json.dumps({"rooms": rooms, "tables": rows}).encode()))


if __name__ == "__main__":
    main(*sys.argv[1:])
