"""Reading and changing one group. Every write takes the lock of the group's row first."""

from collections.abc import Callable, Collection

from msgspec.structs import asdict, replace
from sqlalchemy import Connection, Select, exists, func, select

from app.storage.database import Database
from app.storage.groups.records import BELONGING, MOST_ROWS, PRESENT_SECONDS, Group, Member, Role
from app.storage.tables import (
    group_members,
    groups,
    guests,
    meeting_tables,
    meetings,
    result_seats,
    results,
)

_GROUP_COLUMNS = Group.__struct_fields__[:-1]
_MEMBERS = select(*group_members.c[Member.__struct_fields__]).order_by(
    group_members.c.joined_at, group_members.c.id
)


def read_group(db: Connection, group_id: str) -> Group | None:
    # The version is read first, so the members are never older than it says.
    row = db.execute(select(*groups.c[_GROUP_COLUMNS]).filter_by(id=group_id)).first()
    if row is None:
        return None
    rows = db.execute(_MEMBERS.where(group_members.c.group == group_id))
    members = (
        Member(id_, guest, name, Role(role), *rest) for id_, guest, name, role, *rest in rows
    )
    return replace(Group(*row), members=tuple(members))


def mark_changed(db: Connection, group_id: str, now: float) -> bool:
    """Lock a group and have its open pages read it again. Say whether it exists."""
    update = groups.update().filter_by(id=group_id)
    return bool(db.execute(update.values(version=groups.c.version + 1, updated_at=now)).rowcount)


class GroupStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, group: Group, most_founded: int) -> bool:
        """False if its founder has that many already. Raises `Taken` if its code is another's."""
        (founder,) = group.members
        founded = select(func.count()).where(
            group_members.c.guest == founder.guest, group_members.c.role == Role.FOUNDER
        )

        def transaction(db: Connection) -> bool:
            db.execute(guests.update().filter_by(id=founder.guest).values(name=guests.c.name))
            if db.execute(founded).scalar_one() >= most_founded:
                return False
            db.execute(groups.insert(), {name: getattr(group, name) for name in _GROUP_COLUMNS})
            db.execute(group_members.insert(), asdict(founder) | {"group": group.id})
            return True

        return await self._database.write(transaction)

    async def find(self, group_id: str) -> Group | None:
        return await self._database.read(lambda db: read_group(db, group_id))

    async def change(
        self, group_id: str, decide: Callable[[Group], Group], now: float
    ) -> tuple[Group, Group] | None:
        """Replace a group by a function of it. Return it as it was, and as it is."""

        def transaction(db: Connection) -> tuple[Group, Group] | None:
            _lock(db, group_id)
            if (before := read_group(db, group_id)) is None:
                return None
            if (after := decide(before)) == before:
                return before, before
            after = replace(after, version=before.version + 1, updated_at=now)
            values = {name: getattr(after, name) for name in _GROUP_COLUMNS if name != "id"}
            db.execute(groups.update().filter_by(id=group_id).values(values))
            _store_members(db, before, after)
            return before, after

        return await self._database.write(transaction)

    async def mark_seen(self, group_id: str, members: Collection[str], now: float) -> None:
        """The version goes up only if one of them was away."""
        theirs = (group_members.c.group == group_id, group_members.c.id.in_(members))
        away = exists().where(*theirs, group_members.c.seen_at <= now - PRESENT_SECONDS)

        def transaction(db: Connection) -> None:
            db.execute(groups.update().filter_by(id=group_id).values(updated_at=now))
            if db.scalar(select(away)):
                mark_changed(db, group_id, now)
            db.execute(group_members.update().where(*theirs).values(seen_at=now))

        await self._database.write(transaction)

    async def rooms(self, group_id: str) -> list[str]:
        return await self._database.read(lambda db: list(db.scalars(_rooms_of(group_id))))

    async def delete(self, group_id: str) -> list[str]:
        """With its members, its meetings and their results. Return the ids of its rooms."""
        members = select(group_members.c.id).filter_by(group=group_id)
        credited = result_seats.update().where(result_seats.c.member.in_(members))

        def transaction(db: Connection) -> list[str]:
            _lock(db, group_id)
            rooms = list(db.scalars(_rooms_of(group_id)))
            db.execute(results.delete().where(results.c.room.in_(_rooms_of(group_id))))
            db.execute(credited.values(member=None))
            db.execute(groups.delete().filter_by(id=group_id))
            return rooms

        return await self._database.write(transaction, lengthy=True)


def _lock(db: Connection, group_id: str) -> None:
    """Writing takes the row's lock, on both engines."""
    db.execute(groups.update().filter_by(id=group_id).values(version=groups.c.version))


def _rooms_of(group_id: str) -> Select[str]:
    return select(meeting_tables.c.room).join(meetings).where(meetings.c.group == group_id)


def _store_members(db: Connection, before: Group, after: Group) -> None:
    old, new = ({member.id: member for member in group.members} for group in (before, after))
    for gone in old.keys() - new.keys():
        # A duplicate's results go to the row that its guest has got back.
        heir = after.row_of(old[gone].guest)
        db.execute(result_seats.update().filter_by(member=gone).values(member=heir and heir.id))
        db.execute(group_members.delete().filter_by(id=gone))
    for member in after.members:
        if member.id not in old:
            db.execute(group_members.insert(), asdict(member) | {"group": after.id})
        elif member != old[member.id]:
            db.execute(group_members.update().filter_by(id=member.id).values(asdict(member)))
    if len(new) >= MOST_ROWS:  # Make room, by forgetting the former members who never played.
        played = exists().where(result_seats.c.member == group_members.c.id)
        former = group_members.c.role.not_in(BELONGING)
        db.execute(group_members.delete().filter_by(group=after.id).where(former, ~played))
