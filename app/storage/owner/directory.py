"""Finding rooms and guests without opening anything."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

import msgspec
from sqlalchemy import ColumnElement, Connection, and_, func, or_, select

from app.storage.database import Database
from app.storage.paging import Page, page_of
from app.storage.searching import contains
from app.storage.tables import NAMESAKE, guests, members, rooms

STATUSES = ("playing", "stuck", "waiting", "finished")


class Patience(NamedTuple):
    """The moments past which a running game counts as stuck."""

    idle_since: float
    """With no timer to move it on."""
    due_since: float
    """With a timer that has not fired, in the service's time."""


class Listing(msgspec.Struct):
    id: str
    game: str
    status: str
    paused: bool
    stuck: bool
    awaited: str
    updated_at: float
    people: dict[str, str] = {}
    """Their names, by id."""


class Person(msgspec.Struct, frozen=True):
    id: str
    name: str
    created_at: float


class Directory:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def counts(self, patience: Patience) -> dict[str, int]:
        """How many rooms have each of `STATUSES`. A stuck one counts as playing too."""
        by_status = select(rooms.c.status, func.count().label("total")).group_by(rooms.c.status)
        stuck = select(func.count()).where(_stuck(patience))

        def query(db: Connection) -> dict[str, int]:
            found = {row.status: row.total for row in db.execute(by_status)}
            return dict.fromkeys(STATUSES, 0) | found | {"stuck": db.execute(stuck).scalar_one()}

        return await self._database.read(query)

    async def rooms(
        self, patience: Patience, number: int, *, text: str = "", game: str = "", status: str = ""
    ) -> Page[Listing]:
        """The latest to move first. `text` is a room's id or its start, or a member."""
        columns = (*rooms.c["id", "game", "status", "paused"], _stuck(patience))
        query = select(*columns, rooms.c.awaited, rooms.c.updated_at)
        if game:
            query = query.where(rooms.c.game == game)
        if status:
            query = query.where(_stuck(patience) if status == "stuck" else rooms.c.status == status)
        if text:
            theirs = select(members.c.room).join(guests, guests.c.id == members.c.guest)
            named = rooms.c.id.in_(theirs.where(_answers_to(text)))
            query = query.where(or_(rooms.c.id.startswith(text, autoescape=True), named))
        query = query.order_by(rooms.c.updated_at.desc(), rooms.c.id)

        def with_people(db: Connection) -> Page[Listing]:
            page = page_of(db, query, number, Listing)
            people = _people(db, [room.id for room in page.items])
            for room in page.items:
                room.people = people[room.id]
            return page

        return await self._database.read(with_people)

    async def is_stuck(self, room: str, patience: Patience) -> bool:
        query = select(_stuck(patience)).where(rooms.c.id == room)
        return bool(await self._database.read(lambda db: db.scalar(query)))

    async def guests(
        self, number: int, *, text: str = "", among: Collection[str] | None = None
    ) -> Page[Person]:
        query = select(*guests.c["id", "name", "created_at"]).order_by(guests.c.created_at.desc())
        query = query.where(~guests.c.id.startswith(NAMESAKE))
        if text:
            query = query.where(_answers_to(text))
        if among is not None:
            query = query.where(guests.c.id.in_(among))
        return await self._database.read(lambda db: page_of(db, query, number, Person))


def _stuck(patience: Patience) -> ColumnElement[bool]:
    idle = and_(rooms.c.due_at.is_(None), rooms.c.updated_at < patience.idle_since)
    overdue = and_(rooms.c.due_at.is_not(None), rooms.c.due_at < patience.due_since)
    return and_(rooms.c.status == "playing", ~rooms.c.paused, or_(idle, overdue))


def _answers_to(text: str) -> ColumnElement[bool]:
    return or_(guests.c.id == text, contains(guests.c.name, text))


def _people(db: Connection, ids: Collection[str]) -> dict[str, dict[str, str]]:
    found: dict[str, dict[str, str]] = defaultdict(dict)
    for room, guest, name in db.execute(
        select(members.c.room, guests.c.id, guests.c.name)
        .join(guests, guests.c.id == members.c.guest)
        .where(members.c.room.in_(ids))
        .order_by(guests.c.name)
    ):
        found[room][guest] = name
    return found
