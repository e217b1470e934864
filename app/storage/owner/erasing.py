"""Deleting what the owner no longer wants kept. Each write is small: moves may share the writer."""

import time
from collections.abc import Collection
from functools import partial

from sqlalchemy import Column, ColumnElement, Connection, and_, bindparam, exists, select

from app.storage.database import Database
from app.storage.guests import set_name
from app.storage.results import mark_groups_changed
from app.storage.tables import (
    NAMESAKE,
    chat_lines,
    components,
    entries,
    guest_decks,
    guests,
    held_names,
    members,
    presets,
    recovery_codes,
    results,
    rooms,
    webhooks,
)

ROOMS_AT_ONCE = 10
ROWS_AT_ONCE = 100


class Eraser:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def room(self, room: str) -> bool:
        """Its result goes too, which it does not when the room merely expires."""
        return bool(await self._delete(rooms.c.id == room, with_results=True))

    async def idle_rooms(self, statuses: Collection[str], since: float) -> list[str]:
        """Delete the rooms with those statuses that have not moved since then. Return their ids."""
        idle = and_(rooms.c.status.in_(statuses), rooms.c.updated_at < since)
        found = await self._database.read(
            lambda db: db.scalars(select(rooms.c.id).where(idle)).all()
        )
        deleted = []
        for start in range(0, len(found), ROOMS_AT_ONCE):
            deleted += await self._delete(idle, rooms.c.id.in_(found[start:][:ROOMS_AT_ONCE]))
        return deleted

    async def unused_decks(self, since: float, now: float) -> int:
        """Delete those that no room, guest or preset has, and that nobody has wanted since then."""
        # Those that an earlier release stored have no date, and get the full time from now.
        undated = components.update().filter_by(wanted_at=None).values(wanted_at=now)
        await self._database.write(lambda db: db.execute(undated))
        used = exists().where(rooms.c.components == components.c.digest)
        kept = exists().where(guest_decks.c.digest == components.c.digest)
        preset = exists().where(presets.c.deck == components.c.digest)
        unused = and_(components.c.wanted_at < since, ~used, ~kept, ~preset)
        return await self._delete_all(components.c.digest, unused)

    async def orphaned_namesakes(self) -> int:
        """Delete the names that came with imported games which are gone."""
        in_a_room = exists().where(members.c.guest == guests.c.id)
        return await self._delete_all(
            guests.c.id, and_(guests.c.id.startswith(NAMESAKE), ~in_a_room)
        )

    async def words_of(self, guest: str, new_name: str) -> None:
        """Replace a guest's name, and delete all that they said and the webhooks that they gave."""
        theirs = (
            select(chat_lines.c.room, chat_lines.c.number).join(entries).filter_by(sender=guest)
        )
        lines = await self._database.read(lambda db: [r._asdict() for r in db.execute(theirs)])
        delete = chat_lines.delete().filter_by(room=bindparam("room"), number=bindparam("number"))

        def transaction(db: Connection) -> None:
            set_name(db, guest, new_name)
            db.execute(held_names.update().filter_by(guest=guest).values(name=new_name))
            db.execute(webhooks.delete().filter_by(guest=guest))
            db.execute(recovery_codes.delete().filter_by(guest=guest))
            db.execute(guest_decks.delete().filter_by(guest=guest))
            if lines:
                db.execute(delete, lines)

        await self._database.write(transaction)

    async def _delete_all(self, key: Column[str], condition: ColumnElement[bool]) -> int:
        found = await self._database.read(lambda db: db.scalars(select(key).where(condition)).all())
        for start in range(0, len(found), ROWS_AT_ONCE):
            delete = key.table.delete().where(
                condition, key.in_(found[start : start + ROWS_AT_ONCE])
            )
            await self._database.write(partial(Connection.execute, statement=delete))
        return len(found)

    async def _delete(
        self, *conditions: ColumnElement[bool], with_results: bool = False
    ) -> list[str]:
        delete = rooms.delete().where(*conditions).returning(rooms.c.id)
        unwanted = results.delete() if with_results else results.delete().where(results.c.imported)

        def transaction(db: Connection) -> list[str]:
            deleted = list(db.scalars(delete))
            if with_results:
                mark_groups_changed(db, deleted, time.time())
            db.execute(unwanted.where(results.c.room.in_(deleted)))
            return deleted

        return await self._database.write(transaction)
