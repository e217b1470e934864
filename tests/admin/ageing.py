"""Time passing, as far as the database can tell."""

from app.storage.engine import connect
from app.storage.tables import rooms


def age(server, room, *, hours):
    engine = connect(server.database)
    with engine.begin() as db:
        earlier = {name: rooms.c[name] - hours * 3600 for name in ("updated_at", "started_at")}
        db.execute(rooms.update().filter_by(id=room).values(earlier))
    engine.dispose()
