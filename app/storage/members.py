"""Which rooms a guest belongs to."""

from collections import defaultdict
from collections.abc import Collection

from sqlalchemy import Connection, select

from app.storage.records import Membership
from app.storage.tables import guests, members, rooms


def set_members(db: Connection, room: str, ids: Collection[str]) -> None:
    db.execute(members.delete().where(members.c.room == room))
    db.execute(members.insert(), [{"room": room, "guest": guest} for guest in ids])


def rooms_of(db: Connection, guest: str, limit: int) -> list[Membership]:
    """Those that await the guest first, then those still going, each the latest first."""
    awaited = rooms.c.awaited.contains(guest).label("awaits")
    found = db.execute(
        select(rooms.c.id, rooms.c.game, rooms.c.status, awaited, rooms.c.updated_at)
        .join(members)
        .where(members.c.guest == guest)
        .order_by(awaited.desc(), rooms.c.status == "finished", rooms.c.updated_at.desc())
        .limit(limit)
    ).all()
    others = defaultdict(list)
    for room, name in db.execute(
        select(members.c.room, guests.c.name)
        .join(guests, guests.c.id == members.c.guest)
        .where(members.c.room.in_([row.id for row in found]), members.c.guest != guest)
        .order_by(guests.c.name)
    ):
        others[room].append(name)
    return [
        Membership(row.id, row.game, row.status, bool(row.awaits), row.updated_at, others[row.id])
        for row in found
    ]
