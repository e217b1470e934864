"""Finding groups without reading their rosters."""

from collections.abc import Collection

from sqlalchemy import Connection, Select, func, or_, select

from app.storage.database import Database
from app.storage.groups.records import BELONGING, Listing, Membership
from app.storage.paging import Page, page_of
from app.storage.searching import contains
from app.storage.tables import group_members, groups, result_seats

_counted = group_members.alias("counted")
_SIZE = (
    select(func.count())
    .where(_counted.c.group == groups.c.id, _counted.c.role.in_(BELONGING))
    .scalar_subquery()
)
_LISTED = select(*groups.c["id", "name", "open", "updated_at"], _SIZE).order_by(
    groups.c.updated_at.desc(), groups.c.id
)


class GroupDirectory:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def with_code(self, code: str) -> str | None:
        return next(iter(await self._ids(select(groups.c.id).filter_by(code=code))), None)

    async def with_way_back(self, code_hash: str) -> str | None:
        query = select(group_members.c.group).filter_by(way_back_hash=code_hash)
        return next(iter(await self._ids(query)), None)

    async def naming(self, guest: str) -> dict[str, set[str]]:
        """By group, the ids of the rows that are a guest's, or that they played as."""
        rows = select(*group_members.c["group", "id"])
        played_as = select(result_seats.c.member).filter_by(guest=guest)
        query = rows.filter_by(guest=guest).union(rows.where(group_members.c.id.in_(played_as)))
        found: dict[str, set[str]] = {}
        for group, member in await self._database.read(lambda db: db.execute(query).all()):
            found.setdefault(group, set()).add(member)
        return found

    async def idle_since(self, moment: float) -> list[str]:
        return await self._ids(select(groups.c.id).where(groups.c.updated_at < moment))

    async def versions(self, ids: Collection[str]) -> dict[str, int]:
        query = select(groups.c.id, groups.c.version).where(groups.c.id.in_(ids))
        return await self._database.read(lambda db: {r.id: r.version for r in db.execute(query)})

    async def of_guest(self, guest: str) -> list[Membership]:
        """The latest to be active first."""
        query = (
            _LISTED.add_columns(group_members.c.role)
            .join_from(groups, group_members)
            .where(group_members.c.guest == guest, group_members.c.role.in_(BELONGING))
        )
        return await self._database.read(lambda db: [Membership(*r) for r in db.execute(query)])

    async def page(self, number: int, text: str = "") -> Page[Listing]:
        """`text` is in a group's name or a member's, or is its id, its code or a guest's id."""
        query = _LISTED
        if text:
            someone = or_(group_members.c.guest == text, contains(group_members.c.name, text))
            query = query.where(
                or_(
                    groups.c.id == text,
                    groups.c.code == text.upper(),
                    contains(groups.c.name, text),
                    groups.c.id.in_(select(group_members.c.group).where(someone)),
                )
            )
        return await self._database.read(lambda db: page_of(db, query, number, Listing))

    async def _ids(self, query: Select[str]) -> list[str]:
        def read(db: Connection) -> list[str]:
            return list(db.scalars(query))

        return await self._database.read(read)
