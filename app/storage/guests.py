"""Queries on guests."""

from collections.abc import Collection

from sqlalchemy import bindparam, select, union_all

from app.storage.database import Database
from app.storage.devices import devices
from app.storage.records import Guest
from app.storage.tables import guests

_GUESTS = select(guests.c.id, guests.c.name)
_HOLDING = union_all(
    _GUESTS.where(guests.c.token_hash == bindparam("hash")),
    _GUESTS.join_from(guests, devices).where(devices.c.token_hash == bindparam("hash")),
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
        update = guests.update().where(guests.c.id == guest.id).values(name=guest.name)
        await self._database.write(lambda db: db.execute(update))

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
        if not ids:
            return {}
        query = _GUESTS.where(guests.c.id.in_(ids))
        return await self._database.read(lambda db: {row.id: row.name for row in db.execute(query)})
