"""What a group's standings are made from: the results of its meetings' tables, and its seasons."""

from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

import msgspec
from msgspec.structs import asdict
from sqlalchemy import Connection, case, func, select

from app.storage.database import Database
from app.storage.groups.records import Group
from app.storage.groups.store import mark_changed, read_group
from app.storage.tables import (
    group_members,
    meeting_tables,
    meetings,
    result_seats,
    results,
    seasons,
)


class Season(msgspec.Struct, frozen=True):
    id: str
    name: str
    """Empty until it is given one. Each reader then sees its number, in their own language."""
    started_at: float


class Player(msgspec.Struct, frozen=True, gc=False):
    """A seat of a result."""

    seat: int
    member: str | None
    bot: str | None
    score: int | None
    place: int | None
    won: bool | None
    moves: int
    bot_moves: int


class Finished(msgspec.Struct, frozen=True, order=True, gc=False):
    """A table's game. These sort by meeting, then as they ended."""

    met_at: float
    meeting: str
    finished_at: float
    room: str
    table: int
    game: str
    options: str
    players: tuple[Player, ...]


class Stamp(NamedTuple):
    """Enough to tell that results have come or gone."""

    games: int
    latest: float | None


_TABLES = meetings.join(meeting_tables).join(results, results.c.room == meeting_tables.c.room)
_seat, _credited, _heir = result_seats.c, group_members.alias(), group_members.alias()
_OF_GAME = (
    *meetings.c["created_at", "id"],
    *results.c["finished_at", "room"],
    meeting_tables.c.number,
    *results.c["game", "options"],
)
# A way back can merge a member into another while their game is on. Their guest then tells which.
_MEMBER = case((_seat.member.is_not(None), func.coalesce(_credited.c.id, _heir.c.id)))
_SEATS = (
    select(*_OF_GAME, _seat.seat, _MEMBER, *_seat[Player.__struct_fields__[2:]])
    .select_from(_TABLES.join(result_seats))
    .outerjoin(_credited, _credited.c.id == _seat.member)
    .outerjoin(_heir, (_heir.c.group == meetings.c.group) & (_heir.c.guest == _seat.guest))
    .order_by(_seat.room, _seat.seat)
)


def _stamp(db: Connection, group: Group) -> Stamp:
    query = select(func.count(), func.max(results.c.finished_at)).select_from(_TABLES)
    return Stamp(*db.execute(query.where(meetings.c.group == group.id)).one())


def _seasons(db: Connection, group: Group) -> list[Season]:
    """The first has the group's id, and needs no row until it is named."""
    query = select(*seasons.c[Season.__struct_fields__]).filter_by(group=group.id)
    stored = {row.id: Season(*row) for row in db.execute(query.order_by(seasons.c.started_at))}
    return [stored.pop(group.id, Season(group.id, "", group.created_at)), *stored.values()]


class StandingsStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def summary(self, group: Group) -> tuple[Stamp, list[Season]]:
        return await self._database.read(lambda db: (_stamp(db, group), _seasons(db, group)))

    async def games(self, group: Group, after: float | None = None) -> list[Finished]:
        """In order. With `after`, only those that ended later."""
        query = _SEATS.where(meetings.c.group == group.id)
        if after is not None:
            query = query.where(results.c.finished_at > after)

        def read(db: Connection) -> list[Finished]:
            split = len(_OF_GAME)
            return sorted(
                Finished(*game, tuple(Player(*row[split:]) for row in rows))  # type: ignore[call-arg]
                for game, rows in groupby(db.execute(query).all(), lambda row: row[:split])
            )

        return await self._database.read(read, lengthy=after is None)

    async def change_seasons(
        self,
        group_id: str,
        decide: Callable[[Group, list[Season], Stamp], list[Season]],
        now: float,
    ) -> list[Season] | None:
        """Replace them under the group's lock. None if the group is gone."""

        def transaction(db: Connection) -> list[Season] | None:
            mark_changed(db, group_id, now)
            if (group := read_group(db, group_id)) is None:
                return None
            after = decide(group, _seasons(db, group), _stamp(db, group))
            db.execute(seasons.delete().filter_by(group=group_id))
            db.execute(seasons.insert(), [asdict(each) | {"group": group_id} for each in after])
            return after

        return await self._database.write(transaction)
