"""Which rooms a guest belongs to."""

from collections import defaultdict
from collections.abc import Collection

from sqlalchemy import Connection, func, select

from app.storage.records import Membership
from app.storage.tables import NAMESAKE, guests, held_names, members, rooms


def set_members(db: Connection, room: str, ids: Collection[str]) -> None:
    """The names of an imported game stay, since its history may be all that still shows them."""
    replaced = members.c.guest.in_(ids) | ~members.c.guest.startswith(NAMESAKE)
    db.execute(members.delete().where(members.c.room == room, replaced))
    if ids:  # A meeting's table may be left to bots.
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
    shown = func.coalesce(held_names.c.name, guests.c.name)
    held = (held_names.c.room == members.c.room) & (held_names.c.guest == members.c.guest)
    for room, name in db.execute(
        select(members.c.room, shown)
        .join(guests, guests.c.id == members.c.guest)
        .outerjoin(held_names, held)
        .where(members.c.room.in_([row.id for row in found]), members.c.guest != guest)
        .order_by(shown)
    ):
        others[room].append(name)
    return [
        Membership(row.id, row.game, row.status, bool(row.awaits), row.updated_at, others[row.id])
        for row in found
    ]
