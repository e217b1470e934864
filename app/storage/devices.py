"""A guest's further devices, and the links and codes that let them in. Only hashes are kept."""

from collections.abc import Iterable

from sqlalchemy import Connection, or_, select

from app.storage.database import Database, upsert
from app.storage.records import Guest
from app.storage.tables import device_links, devices, guests, recovery_codes

MOST_DEVICES = 20
"""Besides a guest's first. One more takes the place of the oldest."""


class DeviceStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def offer(
        self, hashes: Iterable[str], guest: str, room: str | None, now: float, expires_at: float
    ) -> None:
        """Keep a link in place of the guest's last one: a row for each secret that opens it."""
        stale = or_(device_links.c.guest == guest, device_links.c.expires_at <= now)
        link = {"guest": guest, "room": room, "expires_at": expires_at}
        rows = [link | {"secret_hash": secret_hash} for secret_hash in hashes]

        def replace(db: Connection) -> None:
            db.execute(device_links.delete().where(stale))
            db.execute(device_links.insert(), rows)

        await self._database.write(replace)

    async def offered(self, secret_hash: str, now: float) -> tuple[Guest, str | None] | None:
        """The guest that a valid link carries, and the room that it leads to."""
        query = (
            select(guests.c.id, guests.c.name, device_links.c.room)
            .join_from(device_links, guests)
            .where(device_links.c.secret_hash == secret_hash, device_links.c.expires_at > now)
        )
        row = await self._database.read(lambda db: db.execute(query).first())
        return (Guest(row.id, row.name), row.room) if row else None

    async def swap(self, old_hash: str, new_hash: str, now: float) -> bool:
        """Put another secret in place of one of a valid link's, if there is such a one."""
        swap = (
            device_links.update()
            .where(device_links.c.secret_hash == old_hash, device_links.c.expires_at > now)
            .values(secret_hash=new_hash)
        )
        return await self._database.write(lambda db: db.execute(swap).rowcount > 0)

    async def admit(self, secret_hash: str, guest: str, token_hash: str, now: float) -> bool:
        """Spend a link on a new device. Of several who try at once, only one is told True."""
        holder = select(device_links.c.guest).filter_by(secret_hash=secret_hash).correlate(None)
        spend = device_links.delete().where(device_links.c.guest.in_(holder))
        own = devices.c.guest == guest
        newest = select(devices.c.token_hash).where(own).order_by(devices.c.created_at.desc())
        surplus = devices.c.token_hash.not_in(newest.limit(MOST_DEVICES))

        def exchange(db: Connection) -> bool:
            if not db.execute(spend).rowcount:
                return False
            db.execute(devices.insert().values(token_hash=token_hash, guest=guest, created_at=now))
            db.execute(devices.delete().where(own, surplus))
            return True

        return await self._database.write(exchange)

    async def keep_recovery_code(self, guest: str, code_hash: str, now: float) -> None:
        """In place of the guest's last one, and of any link that it has just been traded for."""
        code = {"code_hash": code_hash, "created_at": now}

        def replace(db: Connection) -> None:
            insert = upsert(db, recovery_codes).values(guest=guest, **code)
            db.execute(insert.on_conflict_do_update(index_elements=["guest"], set_=code))
            db.execute(device_links.delete().filter_by(guest=guest))

        await self._database.write(replace)

    async def recovery_code_date(self, guest: str) -> float | None:
        query = select(recovery_codes.c.created_at).filter_by(guest=guest)
        made_at: float | None = await self._database.read(lambda db: db.scalar(query))
        return made_at

    async def recovered_by(self, code_hash: str) -> Guest | None:
        query = (
            select(guests.c.id, guests.c.name)
            .join_from(recovery_codes, guests)
            .where(recovery_codes.c.code_hash == code_hash)
        )
        row = await self._database.read(lambda db: db.execute(query).first())
        return Guest(*row) if row else None
