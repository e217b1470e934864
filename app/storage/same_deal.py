"""Queries on the tables of a meeting that share one deal."""

from sqlalchemy import Executable, select

from app.storage.database import Database
from app.storage.tables import meeting_tables, members, rooms


class SameDealStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def is_being_played(self, meeting: str, lobbies_since: float) -> bool:
        """Whether a table is playing, or is a lobby that has changed since then."""
        starting = (rooms.c.status == "waiting") & (rooms.c.updated_at > lobbies_since)
        return await self._any(
            select(rooms.c.id)
            .join(meeting_tables, meeting_tables.c.room == rooms.c.id)
            .where(meeting_tables.c.meeting == meeting, (rooms.c.status == "playing") | starting)
        )

    async def plays_at(self, meeting: str, guest: str) -> bool:
        return await self._any(
            select(members.c.room)
            .join(meeting_tables, meeting_tables.c.room == members.c.room)
            .where(meeting_tables.c.meeting == meeting, members.c.guest == guest)
        )

    async def _any(self, query: Executable) -> bool:
        return await self._database.read(lambda db: db.execute(query).first()) is not None
