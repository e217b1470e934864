"""A meeting's report, as one member may read it."""

import asyncio
import time

import msgspec

from app.games.registry import find_game
from app.groups.report.lesson import Lesson, sum_up
from app.groups.report.tables import SeatComparison, TableResult, compare_seats, describe_table
from app.i18n.catalogues import Language
from app.refusals import Missing
from app.rooms.viewers.same_deal import LOBBY_HOLDS_SECONDS
from app.storage.database import Database
from app.storage.groups.played import PlayedMeeting, PlayedTable, read_played
from app.storage.groups.records import Group, Member
from app.storage.same_deal import SameDealStore


class MeetingReport(msgspec.Struct, frozen=True):
    id: str
    game: str
    title: str
    created_at: float
    cooperative: bool
    same_deal: bool
    withheld: bool
    """The tables at which the reader did not play are left out, until all have finished."""
    tables: list[TableResult]
    seats: list[SeatComparison]
    lesson: Lesson | None


async def read_report(
    database: Database, group: Group, meeting_id: str, reader: Member, language: Language
) -> MeetingReport:
    # PostgreSQL takes no NUL in a text.
    meeting = meeting_id.isprintable() and await read_played(database, group.id, meeting_id)
    if not meeting:
        raise Missing("no_meeting", "This meeting is not in the group.")
    withheld = await _is_withheld(SameDealStore(database), meeting, reader)
    return await asyncio.to_thread(compose, group, meeting, reader, language, withheld=withheld)


def compose(
    group: Group, meeting: PlayedMeeting, reader: Member, language: Language, *, withheld: bool
) -> MeetingReport:
    game = find_game(meeting.game)
    names = {member.id: member.name for member in group.members}
    # All else is made from these, so that no sum tells of a table that is withheld.
    shown = [table for table in meeting.tables if not withheld or _sat_at(table, reader)]
    tables = [describe_table(table, game, names, language) for table in shown]
    noted = [
        (table.number, seat)
        for table in shown
        if table.result
        for seat in table.result.seats
        if reader.organises or seat.member == reader.id
    ]
    return MeetingReport(
        id=meeting.id,
        game=game.id,
        title=language.gettext(game.title),
        created_at=meeting.created_at,
        cooperative=game.cooperative,
        same_deal=meeting.same_deal,
        withheld=withheld,
        tables=tables,
        seats=compare_seats(tables) if meeting.same_deal and not game.cooperative else [],
        lesson=sum_up(game.reporting, noted, names, language) if game.reporting else None,
    )


async def _is_withheld(store: SameDealStore, meeting: PlayedMeeting, reader: Member) -> bool:
    """As for the tables themselves, only an organiser who does not play may look early."""
    if not meeting.same_deal:
        return False
    if not await store.is_being_played(meeting.id, time.time() - LOBBY_HOLDS_SECONDS):
        return False
    if not reader.organises or any(_sat_at(table, reader) for table in meeting.tables):
        return True
    return await store.plays_at(meeting.id, reader.guest)


def _sat_at(table: PlayedTable, reader: Member) -> bool:
    return table.result is not None and any(s.member == reader.id for s in table.result.seats)
