"""Fills PostgreSQL with made-up rooms and guests: rows to search and count, not to play."""

import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

from sqlalchemy import text

from app.games.registry import GAMES
from app.storage import tables
from app.storage.engine import connect

DAY = 86_400
BATCH = 5000
_HISTORIES = """
WITH first AS (INSERT INTO snapshots SELECT id, 0, 0, 1, '{}' FROM rooms WHERE components = :digest)
INSERT INTO entries SELECT id, n, n, 1, 'guest', n, '{}', '[]', '[]', false, 0
FROM rooms, generate_series(1, 5) AS n WHERE components = :digest
"""


def add_rooms(database: str | Path, count: int) -> None:
    if not count:
        return
    engine, made = connect(database), _rooms(Random(count))
    with engine.begin() as db:
        db.execute(tables.components.insert().values(digest=f"crowd {count}", body="{}"))
        for start in range(0, count, BATCH):
            batch = list(islice(made, min(BATCH, count - start)))
            guests = [guest for _, guests in batch for guest in guests]
            members = [{"room": r["id"], "guest": g["id"]} for r, guests in batch for g in guests]
            db.execute(
                tables.rooms.insert().values(components=f"crowd {count}"), [r for r, _ in batch]
            )
            db.execute(tables.guests.insert(), guests)
            db.execute(tables.members.insert(), members)
        db.execute(text(_HISTORIES), {"digest": f"crowd {count}"})
    with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as db:
        db.execute(text("VACUUM ANALYZE"))
    engine.dispose()


def _rooms(random: Random) -> Iterator[tuple[dict[str, Any], list[dict[str, Any]]]]:
    now, games = time.time(), list(GAMES.values())
    while True:
        game, started = random.choice(games), now - DAY / 4 - random.expovariate(1 / (200 * DAY))
        seats, over = random.choice(game.seats), random.random() < 0.97
        ids = [random.randbytes(12).hex() for _ in range(random.randint(1, seats))]
        team = range(seats if random.random() < 0.4 else 0)
        winners = team if game.cooperative else [random.randrange(seats)]
        room = {
            "id": random.randbytes(8).hex(),
            "game": game.id,
            "status": "finished" if over else "playing",
            "seats": seats,
            "awaited": "" if over else ids[0],
            "reason": random.choices(["rules", "agreed"], [9, 1])[0] if over else None,
            "winners": " ".join(map(str, winners)),
            "created_at": started,
            "started_at": started,
            "updated_at": started + game.minutes * 60 * random.lognormvariate(0, 0.4),
        }
        row = {"created_at": started}
        yield (
            room,
            [row | {"id": id_, "name": f"Guest {id_[:5]}", "token_hash": id_} for id_ in ids],
        )
