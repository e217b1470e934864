"""The one row in which workers show that the service is up, and add up the time that it was not."""

from sqlalchemy import case

from app.storage.database import Database
from app.storage.tables import heartbeat


class Heartbeat:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def beat(self, now: float, outage_seconds: float) -> float:
        """Return the total downtime. One statement, so that only the first to see a gap adds it."""
        gap = now - heartbeat.c.at
        update = (
            heartbeat.update()
            .values(
                downtime=heartbeat.c.downtime + case((gap > outage_seconds, gap), else_=0.0),
                at=case((gap < 0, heartbeat.c.at), else_=now),
            )
            .returning(heartbeat.c.downtime)
        )
        return float(await self._database.write(lambda db: db.execute(update).scalar_one()))
