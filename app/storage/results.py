"""How finished games ended. A result names nobody: it holds ids, and names are read beside it."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

import msgspec
from msgspec.structs import asdict
from sqlalchemy import Connection, case, func, select

from app.storage.database import Database
from app.storage.groups.store import mark_changed
from app.storage.records import Result, SeatResult
from app.storage.tables import (
    group_members,
    guests,
    held_names,
    meeting_tables,
    meetings,
    result_seats,
    results,
)

_IDS_PER_QUERY = 500
_HELD = (held_names.c.room == result_seats.c.room) & (held_names.c.guest == result_seats.c.guest)
_NAME = func.coalesce(group_members.c.name, held_names.c.name, guests.c.name)
_SEATS = (
    select(result_seats, _NAME.label("name"))
    .select_from(result_seats)
    .outerjoin(guests, guests.c.id == result_seats.c.guest)
    .outerjoin(held_names, _HELD)
    .outerjoin(group_members, group_members.c.id == result_seats.c.member)
    .order_by(result_seats.c.seat)
)


class Record(NamedTuple):
    """A guest's, in one game."""

    game: str
    played: int
    won: int
    best_score: int | None


def insert_result(db: Connection, result: Result) -> None:
    row = asdict(result)
    seats = [asdict(seat) | {"room": result.room} for seat in row.pop("seats")]
    for seat in seats:
        del seat["name"]
    db.execute(results.insert(), row)
    db.execute(result_seats.insert(), seats)


def mark_groups_changed(db: Connection, rooms: Collection[str], now: float) -> None:
    """Raise the version of each group at whose tables these results come or go.

    Locks are taken in one order, so that none deadlock: rooms, groups by id, then stored results.
    Nobody waits for a new result, which they cannot see.
    """
    query = select(meetings.c.group).join(meeting_tables).where(meeting_tables.c.room.in_(rooms))
    for group in sorted(set(db.scalars(query))):
        mark_changed(db, group, now)


def results_of(db: Connection, rooms: Collection[str]) -> dict[str, Result]:
    """By room, the earliest first. A room with no result is left out."""
    listed, found = list(set(rooms)), []
    for start in range(0, len(listed), _IDS_PER_QUERY):
        some = listed[start : start + _IDS_PER_QUERY]
        # In this order, so that a game which ends in between is left out, and not given no seats.
        rows = db.execute(select(results).where(results.c.room.in_(some))).all()
        seats = defaultdict(list)
        for seat in db.execute(_SEATS.where(result_seats.c.room.in_(some))):
            seats[seat.room].append(msgspec.convert(seat, SeatResult, from_attributes=True))
        found += [Result(**row._asdict(), seats=seats[row.room]) for row in rows if seats[row.room]]
    found.sort(key=lambda result: (result.finished_at, result.room))
    return {result.room: result for result in found}


class ResultStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_rooms(self, rooms: Collection[str]) -> dict[str, Result]:
        """As `results_of`."""
        if not rooms:
            return {}
        lengthy = len(rooms) > _IDS_PER_QUERY
        return await self._database.read(lambda db: results_of(db, rooms), lengthy=lengthy)

    async def record_of(self, guest: str) -> list[Record]:
        """Only games played from the deal to the end count, and each once, whatever seats one held.

        Anybody can play on from one move short of a win, or from a file of their own making.
        """
        seat = result_seats.c
        query = (
            select(
                results.c.game,
                func.count(seat.room.distinct()),
                func.count(case((seat.won, seat.room)).distinct()),
                func.max(seat.score),
            )
            .join_from(result_seats, results)
            .where(seat.guest == guest, seat.won.is_not(None), ~results.c.resumed)
            .group_by(results.c.game)
        )
        return await self._database.read(lambda db: [Record(*row) for row in db.execute(query)])
