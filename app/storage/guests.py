"""Queries on guests."""

import secrets
from collections.abc import Collection, Mapping

from sqlalchemy import Connection, bindparam, select, union_all

from app.storage.database import Database, upsert
from app.storage.records import Guest
from app.storage.tables import devices, group_members, guests, held_names, site

_LAST_RENAMING = "last_renaming"

_GUESTS = select(guests.c.id, guests.c.name)
_HOLDING = union_all(
    _GUESTS.where(guests.c.token_hash == bindparam("hash")),
    _GUESTS.join_from(guests, devices).where(devices.c.token_hash == bindparam("hash")),
)
_IDS_PER_QUERY = 500


def namesake_row(guest: Guest, now: float) -> dict[str, object]:
    """That of a guest for whom no token stands."""
    return {"id": guest.id, "name": guest.name, "token_hash": f"none:{guest.id}", "created_at": now}


def set_name(db: Connection, guest: str, name: str) -> None:
    """It leaves a mark, by which a worker that missed the news can tell."""
    db.execute(guests.update().filter_by(id=guest).values(name=name))
    mark = {"key": _LAST_RENAMING, "value": secrets.token_hex(8)}
    db.execute(
        upsert(db, site).values(mark).on_conflict_do_update(index_elements=["key"], set_=mark)
    )


class GuestStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, guest: Guest, token_hash: str, now: float) -> None:
        insert = guests.insert().values(
            id=guest.id, name=guest.name, token_hash=token_hash, created_at=now
        )
        await self._database.write(lambda db: db.execute(insert))

    async def rename(self, guest: Guest) -> None:
        await self._database.write(lambda db: set_name(db, guest.id, guest.name))

    async def last_renaming(self) -> str | None:
        """A mark that changes whenever any guest's name does."""
        query = select(site.c.value).filter_by(key=_LAST_RENAMING)
        mark: str | None = await self._database.read(lambda db: db.scalar(query))
        return mark

    async def note_passphrase(self, guest: str, passphrase_hash: str) -> None:
        update = guests.update().filter_by(id=guest).values(passphrase=passphrase_hash)
        await self._database.write(lambda db: db.execute(update))

    async def passphrase_of(self, guest: str) -> str | None:
        query = select(guests.c.passphrase).filter_by(id=guest)
        given: str | None = await self._database.read(lambda db: db.scalar(query))
        return given

    async def holding(self, token_hash: str) -> Guest | None:
        """The guest whose token this is, on their first device or on a linked one."""
        values = {"hash": token_hash}
        row = await self._database.read(lambda db: db.execute(_HOLDING, values).first())
        return Guest(*row) if row else None

    async def names(self, ids: Collection[str]) -> dict[str, str]:
        listed = list(ids)

        def query(db: Connection) -> dict[str, str]:
            found: dict[str, str] = {}
            for start in range(0, len(listed), _IDS_PER_QUERY):
                some = _GUESTS.where(guests.c.id.in_(listed[start : start + _IDS_PER_QUERY]))
                found |= {row.id: row.name for row in db.execute(some)}
            return found

        return await self._database.read(query) if listed else {}

    async def names_in_group(
        self, group: str, ids: Collection[str], seated_as: Mapping[str, str]
    ) -> dict[str, str]:
        """By guest. `seated_as` gives members' ids, which outlast a move to another guest."""
        if not ids:
            return {}
        query = select(*group_members.c["id", "guest", "name"]).filter_by(group=group)
        rows = await self._database.read(lambda db: db.execute(query).all())
        by_member = {row.id: row.name for row in rows}
        member_of = {**seated_as, **{row.guest: row.id for row in rows}}
        return {
            guest: by_member[member_of[guest]] for guest in ids if member_of.get(guest) in by_member
        }

    async def hold_names(self, room: str, names: Mapping[str, str]) -> None:
        def transaction(db: Connection) -> None:
            for guest, name in names.items():
                insert = upsert(db, held_names).values(room=room, guest=guest, name=name)
                keys = ["room", "guest"]
                db.execute(insert.on_conflict_do_update(index_elements=keys, set_={"name": name}))

        await self._database.write(transaction)

    async def held_names(self, room: str) -> dict[str, str]:
        query = select(held_names).filter_by(room=room)
        return await self._database.read(lambda db: {r.guest: r.name for r in db.execute(query)})
