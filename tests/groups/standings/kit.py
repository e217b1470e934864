"""Meetings and their results, put straight into a running server's database."""

import json
import secrets
import time

from app.storage import tables
from app.storage.groups.store import mark_changed
from tests.support.backups import transaction


def ranked(*members):
    """The seats of a competitive game, from its winner down."""
    return [
        {"member": member, "place": place, "score": 50 - place, "won": place == 1}
        for place, member in enumerate(members, 1)
    ]


def team(*members, won):
    return [{"member": member, "won": won} for member in members]


def hold_meeting(club, game, *results, options=None, at=None):
    """Each of `results` is a table's seats. Returns the ids of the tables."""
    meeting, at = secrets.token_hex(8), at or time.time()
    rooms = [f"{meeting}{number}" for number in range(len(results))]
    played = {"game": game, "options": json.dumps(options or {})}
    dealt = {"id": meeting, "group": club.id, "seats": 4, "same_deal": False, "chat": True}
    ended = {"reason": "over", "resumed": False, "imported": False, "finished_at": at}
    blank = dict.fromkeys(("guest", "bot", "score", "place")) | {"moves": 10, "bot_moves": 0}
    numbered = [{"room": room, "meeting": meeting, "number": n} for n, room in enumerate(rooms, 1)]
    seats = [
        blank | {"room": room, "seat": number} | seat
        for room, table in zip(rooms, results, strict=True)
        for number, seat in enumerate(table)
    ]
    with transaction(club.founder.server.database) as db:
        db.execute(tables.meetings.insert(), played | dealt | {"created_at": at})
        db.execute(tables.meeting_tables.insert(), numbered)
        db.execute(tables.results.insert(), [played | ended | {"room": room} for room in rooms])
        db.execute(tables.result_seats.insert(), seats)
        mark_changed(db, club.id, at)
    return rooms


def member_ids(club):
    return [member["id"] for member in club.document()["members"]]
