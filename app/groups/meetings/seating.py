"""Changing who sits where once a meeting is dealt. The caller holds the meeting."""

import time
from collections.abc import Collection, Mapping
from contextlib import suppress

from msgspec import Struct
from msgspec.json import decode
from msgspec.structs import replace

from app.games.interface import snake_case
from app.groups import roster
from app.groups.meetings import dealing, plan
from app.groups.meetings.dealing import By, place_of
from app.groups.meetings.plan import Plan, Shape
from app.groups.meetings.tables import Tables, command_id
from app.refusals import Conflict, Denied, Missing
from app.rooms.handlers.draft import GROUP, Sender
from app.rooms.handlers.meeting import free_seats
from app.rooms.model import commands
from app.rooms.model.commands import Place
from app.rooms.model.position import Position
from app.rooms.model.state import AnyState
from app.rooms.worker.service import Rooms
from app.storage.groups.meetings import MeetingStore, StoredMeeting
from app.storage.groups.records import Group, Member


class _Change(Struct, tag_field="type", tag=snake_case):
    pass


class Move(_Change):
    member: str
    table: int | None = None
    """None for a new one."""


class Swap(_Change):
    member: str
    other: str


class TakeOut(_Change):
    member: str


class StandIn(_Change):
    member: str


class AddBot(_Change):
    table: int


class RemoveBot(_Change):
    table: int


class DealAgain(_Change):
    by: By = "random"


Change = Move | Swap | TakeOut | StandIn | AddBot | RemoveBot | DealAgain


class Seating:
    """A meeting's tables, as they stood when it was read. It serves for one change."""

    def __init__(
        self,
        group: Group,
        meeting: StoredMeeting,
        positions: Mapping[int, Position],
        tables: Tables,
        rooms: Rooms,
        store: MeetingStore,
    ) -> None:
        if not (meeting.is_on and positions):
            raise Conflict("meeting_over", "This meeting is over.")
        self._group, self._meeting = group, meeting
        self._tables, self._rooms, self._store = tables, rooms, store
        self._rows = {table.number: table for table in meeting.tables}
        self._states = {number: position.state for number, position in positions.items()}
        self._started = {n: state for n, state in self._states.items() if state.game is not None}
        self._lobbies = {n: _places(s) for n, s in self._states.items() if n not in self._started}
        self._sample = next(iter(positions.values()))

    async def change(self, change: Change, organiser: str, ratings: Mapping[str, float]) -> None:
        lobbies = self._lobbies
        match change:
            case Move():
                await self._move(self._member(change.member), change.table)
            case Swap():
                pair = [self._movable(self._member(m)) for m in (change.member, change.other)]
                await self._arrange(plan.swap(lobbies, *pair))
            case TakeOut():
                await self._take_out(self._member(change.member))
            case StandIn():
                await self._stand_in(self._member(change.member), organiser)
            case AddBot():
                seats = [*self._lobby(change.table), self._shape().bot]
                await self._arrange(lobbies | {change.table: seats})
            case RemoveBot():
                self._lobby(change.table)
                await self._arrange(plan.remove_bot(lobbies, change.table, self._shape()))
            case DealAgain():
                if not lobbies:
                    raise already_started()
                await self._arrange(plan.deal_again(lobbies, ratings, dealing.lots()))

    async def release(self, guests: Collection[str]) -> None:
        """Take these out of the lobbies, and leave every lobby fit to start."""
        await self._arrange(plan.without(self._lobbies, guests))

    async def seat_latecomer(self, member: Member) -> bool:
        """In a bot's seat, where there are the fewest people. Not one who has had a seat here."""
        states = self._states
        if any(member.id in _members(state).values() for state in states.values()):
            return False
        seat = commands.SeatMember(command_id(), member.guest, member.id)
        for number in sorted(states, key=lambda n: len(states[n].guests())):
            if states[number].status != "finished" and free_seats(states[number]):
                with suppress(Conflict, Denied):
                    await self._tables.submit(self._rows[number], GROUP, seat)
                    return True
        return False

    async def _move(self, member: Member, table: int | None) -> None:
        if (own := self._meeting.table_of(member.guest)) and own.number == table:
            return
        person = self._movable(member, table)
        if table is None:
            plan.check_table_count(len(self._rows) + 1)
            await self._arrange(plan.move(self._lobbies, person, max(self._rows) + 1))
        elif table not in self._started:
            self._lobby(table)
            await self._arrange(plan.move(self._lobbies, person, table))
        elif free_seats(self._started[table]):
            seat = commands.SeatMember(command_id(), member.guest, member.id)
            await self._tables.submit(self._rows[table], GROUP, seat)
            await self.release([member.guest])
        else:
            raise plan.table_full()

    async def _take_out(self, member: Member) -> None:
        table = self._meeting.table_of(member.guest)
        if table is None or table.number in self._lobbies:
            await self.release([member.guest])
        else:
            await self._leave_out([member.id])
            await self._tables.submit(table, GROUP, commands.Unseat(command_id(), member.guest))

    async def _stand_in(self, member: Member, organiser: str) -> None:
        for number, state in self._states.items():
            for seat in state.seats_of(member.guest):
                hand_over = commands.HandOver(command_id(), seat, "bot")
                await self._tables.submit(self._rows[number], Sender(organiser), hand_over)

    async def _arrange(self, wanted: Plan) -> None:
        wanted, lobbies = plan.settled(wanted, self._shape()), self._lobbies
        # First, or their pages would ask for a latecomer's seat.
        unseated = set(plan.everyone(lobbies)) - set(plan.everyone(wanted))
        await self._leave_out([person.member for person in unseated if person.member])
        for number in wanted.keys() - lobbies.keys():
            await self._open(number, wanted[number])
        for number, seats in wanted.items():
            state = self._states.get(number)
            if state and (seats != lobbies[number] or len(seats) != len(state.seats)):
                reseat = commands.Reseat(command_id(), seats)
                await self._tables.submit(self._rows[number], GROUP, reseat)
        if emptied := [self._rows[number] for number in lobbies.keys() - wanted.keys()]:
            await self._tables.delete(emptied)
            if wanted or len(emptied) < len(self._rows):
                await self._store.drop_tables(self._meeting, [t.room for t in emptied], time.time())
            else:
                await self._store.delete(self._meeting, time.time())

    async def _open(self, number: int, seats: list[Place]) -> None:
        meeting, edition, known = self._meeting, self._sample.edition, self._sample.state.meeting
        organisers, seed = dealing.organisers_of(self._group), known.deal if known else None
        options = decode(meeting.options)
        state = dealing.lobby(meeting, edition.game, options, organisers, seed, number, seats)
        self._rooms.check_may_open(edition.game)
        records = {number: self._rooms.first_records(edition, state)}
        await self._store.add_tables(meeting, edition.digest, records, time.time())

    async def _leave_out(self, members: Collection[str]) -> None:
        if members:
            left_out = self._meeting.left_out.union(members)
            await self._store.set_left_out(self._meeting, left_out, time.time())

    def _shape(self) -> Shape:
        shape = dealing.shape_of(self._meeting, self._sample.edition.game)
        if shape.equal and self._started:
            size = len(next(iter(self._started.values())).seats)
            return replace(shape, fewest=size, most=size)
        return shape

    def _member(self, member_id: str) -> Member:
        return dealing.named(self._group, [roster.find_member(self._group, member_id).guest])[0]

    def _lobby(self, table: int) -> list[Place]:
        if table in self._started:
            raise already_started()
        if table not in self._lobbies:
            raise Missing("no_table", "This meeting has no such table.")
        return self._lobbies[table]

    def _movable(self, member: Member, to: int | None = None) -> Place:
        own = self._meeting.table_of(member.guest)
        if own and own.number not in self._lobbies:
            raise already_started()
        if self._meeting.same_deal:
            # An organiser who is not playing may have looked at any table.
            looked = member.organises and not own
            seen = [n for n, s in self._started.items() if member.id in _members(s).values()]
            if (looked and self._started) or (seen and to not in seen):
                raise Conflict(
                    "seen_the_deal",
                    "{name} may have seen this deal already, and so cannot play it.",
                    name=member.name,
                )
        return place_of(member)


def already_started() -> Conflict:
    return Conflict("already_started", "The game has already started.")


def _members(state: AnyState) -> Mapping[str, str]:
    return state.meeting.members if state.meeting else {}


def _places(state: AnyState) -> list[Place]:
    taken = [seat for seat in state.seats if seat.kind != "open"]
    return [Place(seat.guest, _members(state).get(seat.guest or ""), seat.bot) for seat in taken]
