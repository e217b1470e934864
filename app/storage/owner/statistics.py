"""Counts of the games started here. The database groups them, so that few rows travel."""

from typing import NamedTuple

from sqlalchemy import Connection, func, or_, select

from app.storage.tables import rooms

DAY = 86_400


class Starts(NamedTuple):
    game: str
    day: int
    """Since 1970, in UTC."""
    games: int


class Results(NamedTuple):
    game: str
    seats: int
    reason: str | None
    """None for a game that was left unfinished."""
    winners: str | None
    games: int


class Lengths(NamedTuple):
    game: str
    minutes: int
    games: int


def starts_since(db: Connection, moment: float) -> list[Starts]:
    day = func.floor(rooms.c.started_at / DAY).label("day")
    query = select(rooms.c.game, day, func.count()).where(rooms.c.started_at >= moment)
    return [Starts(game, int(day), n) for game, day, n in db.execute(query.group_by("game", "day"))]


def results(db: Connection, given_up_before: float) -> list[Results]:
    """Of the games that are over, or have not moved since `given_up_before`."""
    columns = (rooms.c.game, rooms.c.seats, rooms.c.reason, rooms.c.winners)
    settled = or_(rooms.c.status == "finished", rooms.c.updated_at < given_up_before)
    query = select(*columns, func.count()).where(rooms.c.started_at.is_not(None), settled)
    return [Results(*row) for row in db.execute(query.group_by(*columns))]


def lengths(db: Connection, cut_short: list[str]) -> list[Lengths]:
    """Of the games that ended for any reason but those."""
    minutes = func.floor((rooms.c.updated_at - rooms.c.started_at) / 60).label("minutes")
    query = (
        select(rooms.c.game, minutes, func.count())
        .where(rooms.c.started_at.is_not(None), rooms.c.reason.not_in(cut_short))
        .group_by("game", "minutes")
        .order_by("minutes")
    )
    return [Lengths(game, max(0, int(length)), n) for game, length, n in db.execute(query)]
