"""Queries on finished games' reviews. The worker that is making one holds it."""

import time
from typing import NamedTuple

from sqlalchemy import select

from app.storage.database import Database, upsert
from app.storage.tables import reviews

HOLD_SECONDS = 45
"""Longer than a worker goes without reporting its progress."""


class StoredReview(NamedTuple):
    progress: float = 0
    held_until: float = 0
    findings: str | None = None

    @property
    def is_held(self) -> bool:
        return time.time() < self.held_until


class ReviewStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, room: str) -> StoredReview:
        query = select(*reviews.c[StoredReview._fields]).filter_by(room=room)
        row = await self._database.read(lambda db: db.execute(query).first())
        return StoredReview._make(row) if row else StoredReview()

    async def hold(self, room: str) -> bool:
        """False if it is done, or another worker holds it."""
        now = time.time()
        held = {"progress": 0, "held_until": now + HOLD_SECONDS}
        free = reviews.c.findings.is_(None) & (reviews.c.held_until <= now)
        taken = await self._database.write(
            lambda db: db.scalar(
                upsert(db, reviews)
                .values(room=room, **held)
                .on_conflict_do_update(index_elements=["room"], set_=held, where=free)
                .returning(reviews.c.room)
            )
        )
        return taken is not None

    async def report(self, room: str, progress: float) -> None:
        await self._update(room, progress=progress, held_until=time.time() + HOLD_SECONDS)

    async def finish(self, room: str, findings: str) -> None:
        await self._update(room, progress=1, findings=findings)

    async def _update(self, room: str, **values: float | str) -> None:
        update = reviews.update().filter_by(room=room).values(values)
        await self._database.write(lambda db: db.execute(update))
