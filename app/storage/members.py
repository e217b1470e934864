"""Which rooms a guest belongs to."""

from collections import defaultdict
from collections.abc import Collection

from sqlalchemy import Connection, func, select

from app.storage.records import Membership
from app.storage.tables import (
    NAMESAKE,
    group_members,
    guests,
    held_names,
    meeting_tables,
    meetings,
    members,
    result_seats,
    rooms,
)

_THEIR_SEAT = (result_seats.c.room == members.c.room) & (result_seats.c.guest == members.c.guest)
_NAME_IN_GROUP = (
    select(group_members.c.name)
    .select_from(meeting_tables.join(meetings))
    .join(group_members, group_members.c.group == meetings.c.group)
    .where(meeting_tables.c.room == members.c.room, group_members.c.guest == members.c.guest)
    .scalar_subquery()
)
_NAME_IN_RESULT = (
    select(func.min(group_members.c.name))
    .join_from(result_seats, group_members, group_members.c.id == result_seats.c.member)
    .where(_THEIR_SEAT)
    .scalar_subquery()
)
"""For a guest whose place in the group has since gone to another, by a way back."""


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
    names = (_NAME_IN_GROUP, _NAME_IN_RESULT, held_names.c.name, guests.c.name)
    shown = func.coalesce(*names).label("shown")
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
