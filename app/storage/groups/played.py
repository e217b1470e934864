"""What is stored of how one meeting's tables fared."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from app.storage.database import Database
from app.storage.records import Result
from app.storage.results import results_of
from app.storage.tables import meeting_tables, meetings, rooms


class PlayedTable(NamedTuple):
    number: int
    room: str | None
    """None once the room is deleted."""
    result: Result | None


class PlayedMeeting(NamedTuple):
    id: str
    game: str
    same_deal: bool
    created_at: float
    tables: list[PlayedTable]


async def read_played(database: Database, group: str, meeting: str) -> PlayedMeeting | None:
    own = select(meetings).where(meetings.c.id == meeting, meetings.c.group == group)
    dealt = (
        select(meeting_tables.c.number, meeting_tables.c.room, rooms.c.id.label("kept"))
        .outerjoin(rooms, rooms.c.id == meeting_tables.c.room)
        .where(meeting_tables.c.meeting == meeting)
        .order_by(meeting_tables.c.number)
    )

    def read(db: Connection) -> PlayedMeeting | None:
        if (row := db.execute(own).first()) is None:
            return None
        listed = db.execute(dealt).all()
        results = results_of(db, [table.room for table in listed])
        tables = [PlayedTable(t.number, t.kept, results.get(t.room)) for t in listed]
        return PlayedMeeting(row.id, row.game, row.same_deal, row.created_at, tables)

    return await database.read(read)
