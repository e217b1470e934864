"""Queries on the daily deals, and on who has tried each."""

import time
from typing import NamedTuple

from sqlalchemy import Connection, Select, select

from app.storage.database import Database, upsert
from app.storage.groups.records import BELONGING
from app.storage.guests import namesake_row
from app.storage.records import Guest, Snapshot, Summary
from app.storage.rooms import insert_room
from app.storage.tables import (
    daily_deals,
    daily_tries,
    group_members,
    groups,
    guests,
    result_seats,
    rooms,
)

SEAT = 0
"""The one in which a deal is tried."""


class Deal(NamedTuple):
    day: str
    game: str


class Try(NamedTuple):
    day: str
    game: str
    room: str
    kept: bool
    """Whether its room still exists."""
    finished: bool
    won: bool | None
    """None unless it was played to the end."""
    score: int | None
    place: int | None


class MembersTry(NamedTuple):
    group: str
    group_name: str
    guest: str
    name: str
    tried: Try


_TRIES = (
    select(
        *daily_tries.c["day", "game", "room"],
        rooms.c.id.is_not(None),
        result_seats.c.room.is_not(None),
        *result_seats.c["won", "score", "place"],
    )
    .select_from(daily_tries)
    .outerjoin(rooms, rooms.c.id == daily_tries.c.room)
    .outerjoin(
        result_seats, (result_seats.c.room == daily_tries.c.room) & (result_seats.c.seat == SEAT)
    )
)


class DailyStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def seed(self, deal: Deal, fresh: str) -> str:
        """The deal's, which is `fresh` for whoever asks first."""

        def transaction(db: Connection) -> str:
            row = upsert(db, daily_deals).values(seed=fresh, **deal._asdict())
            db.execute(row.on_conflict_do_nothing())
            seed: str = db.scalar(select(daily_deals.c.seed).filter_by(**deal._asdict()))
            return seed

        return await self._database.write(transaction)

    async def begin(
        self, deal: Deal, guest: str, digest: str, records: tuple[Snapshot, Summary, set[str]]
    ) -> None:
        """Store a guest's try with its room, unless they have one."""

        def transaction(db: Connection) -> None:
            row = {"guest": guest, "room": records[0].room, **deal._asdict()}
            insert = upsert(db, daily_tries).values(row).on_conflict_do_nothing()
            if db.scalar(insert.returning(daily_tries.c.room)):
                insert_room(db, deal.game, digest, *records, time.time())

        await self._database.write(transaction)

    async def forget(self, room: str) -> None:
        await self._database.write(lambda db: db.execute(daily_tries.delete().filter_by(room=room)))

    async def add_namesake(self, guest: Guest) -> None:
        row = namesake_row(guest, time.time())
        await self._database.write(
            lambda db: db.execute(upsert(db, guests).values(row).on_conflict_do_nothing())
        )

    async def try_of(self, guest: str, deal: Deal) -> Try | None:
        query = _of_deal(deal).where(daily_tries.c.guest == guest)
        row = await self._database.read(lambda db: db.execute(query).first())
        return Try._make(row) if row else None

    async def tries_of(self, guest: str) -> list[Try]:
        query = _TRIES.where(daily_tries.c.guest == guest)
        return await self._database.read(lambda db: [*map(Try._make, db.execute(query))])

    async def in_groups_of(self, guest: str, deal: Deal) -> list[MembersTry]:
        """The finished tries of all who share a group with the guest, once for each such group."""
        belongs = group_members.c.role.in_(BELONGING)
        theirs = select(group_members.c.group).where(group_members.c.guest == guest, belongs)
        query = (
            _of_deal(deal)
            .add_columns(groups.c.id, groups.c.name, *group_members.c["guest", "name"])
            .join(group_members, (group_members.c.guest == daily_tries.c.guest) & belongs)
            .join(groups, groups.c.id == group_members.c.group)
            .where(groups.c.id.in_(theirs.correlate(None)), result_seats.c.room.is_not(None))
            .order_by(groups.c.name, groups.c.id, group_members.c.name)
        )
        rows, size = await self._database.read(lambda db: db.execute(query).all()), len(Try._fields)
        return [MembersTry._make((*row[size:], Try(*row[:size]))) for row in rows]


def _of_deal(deal: Deal) -> Select[tuple[object, ...]]:
    return _TRIES.where(daily_tries.c.day == deal.day, daily_tries.c.game == deal.game)
