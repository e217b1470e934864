"""Queries on guests."""

from collections.abc import Collection

from sqlalchemy import select

from app.storage.database import Database
from app.storage.records import Guest
from app.storage.tables import guests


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

    async def holding(self, token_hash: str) -> Guest | None:
        query = select(guests.c.id, guests.c.name).where(guests.c.token_hash == token_hash)
        row = await self._database.read(lambda db: db.execute(query).first())
        return Guest(*row) if row else None

    async def names(self, ids: Collection[str]) -> dict[str, str]:
        if not ids:
            return {}
        query = select(guests.c.id, guests.c.name).where(guests.c.id.in_(ids))
        return await self._database.read(lambda db: {row.id: row.name for row in db.execute(query)})
