"""What a group's document says of its meetings."""

from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct
from msgspec.json import decode

from app.games.registry import GAMES
from app.groups.meetings.overview import Part, without_figures
from app.rooms.model.position import iso_time
from app.rooms.viewers.same_deal import LOBBY_HOLDS_SECONDS
from app.storage.groups.meetings import StoredMeeting
from app.storage.groups.records import Member

Translate = Callable[[str], str]


class Schedule(Struct, frozen=True):
    """A group's meetings, as they were read at one moment."""

    meetings: Sequence[StoredMeeting] = ()
    """The latest first."""
    at_tables: frozenset[str] = frozenset()
    """The guests whom a table shows to be present."""
    overview: Mapping[str, list[Part]] = {}
    """The tables of each meeting that is on, if an organiser is looking."""

    @property
    def on(self) -> list[StoredMeeting]:
        return [meeting for meeting in self.meetings if meeting.is_on]

    def playing_the_deal(self, guest: str) -> tuple[str, ...]:
        """The meetings whose other tables this guest must know nothing of."""
        return tuple(m.id for m in self.on if m.same_deal and m.table_of(guest))

    def closed_to(self, guest: str, now: float) -> set[str]:
        """The rooms whose results would tell this guest of a deal that is still being played."""
        since = now - LOBBY_HOLDS_SECONDS
        return {
            table.room
            for meeting in self.on
            if meeting.same_deal and meeting.table_of(guest)
            if any(
                t.is_on and (t.status != "waiting" or t.moved_since(since)) for t in meeting.tables
            )
            for table in meeting.tables
            if guest not in table.guests
        }

    def open_to(self, member: Member, now: float) -> list[StoredMeeting]:
        """Those to which this member is a latecomer."""
        on = [meeting for meeting in self.on if meeting.is_recent(now)]
        if member.organises or any(meeting.table_of(member.guest) for meeting in on):
            return []
        return [meeting for meeting in on if member.id not in meeting.left_out]


def describe_meeting(meeting: StoredMeeting, now: float) -> Part:
    statuses = [table.status for table in meeting.tables]
    status = next((s for s in ("playing", "paused", "waiting") if s in statuses), "finished")
    return {
        "id": meeting.id,
        "game": meeting.game,
        "seats": meeting.seats,
        "options": decode(meeting.options),
        "deck": meeting.deck,
        "same_deal": meeting.same_deal,
        "chat": meeting.chat,
        "created_at": iso_time(meeting.created_at),
        "status": status,
        "recent": meeting.is_recent(now),
        "finished": statuses.count("finished"),
        "rooms": [table.room for table in meeting.tables],
        "tables": [
            {"number": t.number, "room": t.room, "status": t.status, "guests": [*t.guests]}
            for t in (meeting.tables if meeting.is_on else ())
        ],
    }


def overview_for(schedule: Schedule, playing: Sequence[str]) -> Part:
    return {
        meeting: [*map(without_figures, tables)] if meeting in playing else tables
        for meeting, tables in schedule.overview.items()
    }


def own_part(schedule: Schedule, member: Member, now: float, translate: Translate) -> Part:
    labels: set[str] = set()
    if member.organises:
        tables = (table for tables in schedule.overview.values() for table in tables)
        labels.update(gauge["label"] for table in tables for gauge in table["gauges"])
    return {
        "table": _table_of(schedule, member.guest),
        "late_for": [meeting.id for meeting in schedule.open_to(member, now)],
        "titles": {game.id: translate(game.title) for game in GAMES.values()},
        "labels": {label: translate(label) for label in sorted(labels)},
    }


def _table_of(schedule: Schedule, guest: str) -> Part | None:
    for meeting in schedule.meetings:
        if (table := meeting.table_of(guest)) and table.is_on:
            where = {"meeting": meeting.id, "number": table.number, "room": table.room}
            return where | {"status": table.status}
    return None
