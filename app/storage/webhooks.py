"""The address to which a table announces. It is a secret, so no room's state holds it."""

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, select

from app.storage.database import Database, upsert
from app.storage.tables import webhooks


class Webhook(Struct, frozen=True):
    room: str
    url: str
    guest: str
    """Who gave it."""
    language: str
    site: str
    """The address at which they know this server, for the table's link."""
    told_seq: int = 0
    told_at: float = 0
    """With `told_seq`, the last message about a turn."""


class WebhookStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, room: str) -> Webhook | None:
        query = select(webhooks).filter_by(room=room)
        row = await self._database.read(lambda db: db.execute(query).first())
        return Webhook(*row) if row else None

    async def keep(self, webhook: Webhook) -> None:
        """A room has one."""
        row = asdict(webhook)

        def transaction(db: Connection) -> None:
            insert = upsert(db, webhooks).values(row)
            db.execute(insert.on_conflict_do_update(index_elements=["room"], set_=row))

        await self._database.write(transaction)

    async def copy(self, room: str, to_room: str) -> None:
        if kept := await self.find(room):
            await self.keep(Webhook(to_room, kept.url, kept.guest, kept.language, kept.site))

    async def drop(self, room: str, only_url: str | None = None) -> None:
        delete = webhooks.delete().filter_by(room=room, **({"url": only_url} if only_url else {}))
        await self._database.write(lambda db: db.execute(delete))

    async def claim(self, webhook: Webhook, seq: int, now: float) -> bool:
        """Take on the next message, unless another worker has since `webhook` was read."""
        unchanged = webhooks.update().filter_by(room=webhook.room, told_seq=webhook.told_seq)
        update = unchanged.values(told_seq=seq, told_at=now)
        return await self._database.write(lambda db: db.execute(update).rowcount == 1)
