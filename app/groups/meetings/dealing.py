"""Making a meeting: who is dealt, to which tables, and whether the group may have another."""

from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from random import Random
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.json import encode
from msgspec.structs import replace

from app.games.chance import Chance
from app.games.interface import AnyGame
from app.groups.meetings import plan
from app.groups.meetings.plan import Plan, Shape
from app.refusals import Conflict, Missing
from app.rooms.handlers.lobby import meeting_table
from app.rooms.model.commands import Place
from app.rooms.model.deadlines import STAND_IN_LEVEL
from app.rooms.model.meeting import Meeting
from app.rooms.model.options import read_options
from app.rooms.model.state import AnyState, Seat
from app.rooms.worker.cache import new_room_id
from app.storage.groups.meetings import StoredMeeting
from app.storage.groups.records import MOST_ROWS, Group, Member

MOST_ON = 20
MOST_MEETINGS = 2000
REPEAT_SECONDS = 5
"""The same request within so long is a double tap, or a retry."""

By = Literal["random", "rating"]
Ratings = Callable[[str, str], Awaitable[Mapping[str, float]]]
"""Given a group's id and a game's, each rated member's rating, by their id."""


class Deal(Struct):
    game: str
    seats: int
    options: dict[str, Any] | None = None
    deck: str | None = None
    members: Annotated[list[str], Meta(max_length=MOST_ROWS)] | None = None
    same_deal: bool = False
    by: By = "random"
    bots: bool = False
    bot_level: str | None = None
    chat: bool = True


def place_of(member: Member) -> Place:
    return Place(member.guest, member.id)


def organisers_of(group: Group) -> list[str]:
    return [member.guest for member in group.members if member.organises]


def named(group: Group, guests: Sequence[str]) -> list[Member]:
    belonging = {member.guest: member for member in group.members if member.belongs}
    if not belonging.keys() >= set(guests):
        raise Missing("no_member", "This person is not in the group.")
    return [belonging[guest] for guest in dict.fromkeys(guests)]


def by_default(
    present: Sequence[Member], others: Sequence[StoredMeeting], now: float
) -> list[Member]:
    """Organisers play only if they are named. Those in mid-game are passed over for the others."""
    tables = [table for other in others if other.is_recent(now) for table in other.tables]
    busy = {g for table in tables if table.status in ("playing", "paused") for g in table.guests}
    players = [member for member in present if not member.organises]
    return [member for member in players if member.guest not in busy] or players


def new_meeting(
    group: Group, game: AnyGame, deal: Deal, left_out: Collection[Member], now: float
) -> StoredMeeting:
    game.check_seats(deal.seats)
    level = deal.bot_level or (STAND_IN_LEVEL if STAND_IN_LEVEL in game.bots else "random")
    game.bot(level)
    return StoredMeeting(
        id=new_room_id(),
        group=group.id,
        game=game.id,
        seats=deal.seats,
        options=encode(read_options(game, deal.options or {})).decode(),
        deck=deal.deck,
        same_deal=deal.same_deal,
        chat=deal.chat,
        bot_level=level,
        created_at=now,
        left_out=frozenset(member.id for member in left_out),
    )


def shape_of(meeting: StoredMeeting, game: AnyGame) -> Shape:
    return Shape(game.seats[0], game.seats[-1], Place(bot=meeting.bot_level), meeting.same_deal)


def first_plan(
    meeting: StoredMeeting,
    game: AnyGame,
    players: Sequence[Member],
    ratings: Mapping[str, float],
    *,
    fill: bool,
) -> Plan:
    if not players:
        raise Conflict("nobody_to_deal", "There is nobody to seat yet. Wait for members to join.")
    shape = shape_of(meeting, game)
    dealt = plan.deal([*map(place_of, players)], meeting.seats, ratings, lots())
    return plan.settled(dealt, replace(shape, fewest=meeting.seats) if fill else shape)


def lots() -> Random:
    """For drawing who sits where."""
    return Random(Chance.fresh().seed)


def new_seed(meeting: StoredMeeting) -> str | None:
    return Chance.fresh().seed if meeting.same_deal else None


def lobby(
    meeting: StoredMeeting,
    game: AnyGame,
    options: Mapping[str, object],
    organisers: list[str],
    seed: str | None,
    number: int,
    seats: Sequence[Place],
) -> AnyState:
    members = {place.guest: place.member for place in seats if place.guest and place.member}
    known = Meeting(meeting.group, meeting.id, number, organisers, members, meeting.chat, seed)
    return meeting_table(game, known, [Seat(place.guest, place.bot) for place in seats], options)


def admit(
    meeting: StoredMeeting,
    dealt: Plan,
    organisers: list[str],
    group: Group,
    on: Sequence[StoredMeeting],
    count: int,
) -> StoredMeeting | None:
    """Refuse a new meeting, or return the one that it repeats."""
    people = set(plan.everyone(dealt))
    still_there = {place_of(member) for member in group.members if member.belongs}
    if organisers != organisers_of(group) or not people <= still_there:
        raise Conflict("roster_changed", "The group’s members have just changed. Deal again.")
    asked = _terms(meeting), {person.guest for person in people}, [*map(len, dealt.values())]
    for other in on:
        seated = {guest for table in other.tables for guest in table.guests}
        just_dealt = (
            not other.has_started and meeting.created_at - other.created_at < REPEAT_SECONDS
        )
        if just_dealt and (_terms(other), seated, [t.seats for t in other.tables]) == asked:
            return other
    if len(on) >= MOST_ON:
        raise Conflict(
            "too_many_meetings",
            "This group has {most} meetings under way. Finish or cancel one first.",
            most=MOST_ON,
        )
    if count >= MOST_MEETINGS:
        raise Conflict(
            "too_many_meetings",
            "This group has held {most} meetings, and can keep no more. Start a new group.",
            most=MOST_MEETINGS,
        )
    return None


def _terms(meeting: StoredMeeting) -> StoredMeeting:
    return replace(meeting, id="", created_at=0, left_out=frozenset(), tables=())
