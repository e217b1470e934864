"""What can be asked of meetings. The caller has checked who is asking."""

import time
from collections.abc import AsyncIterator, Callable, Collection, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial

from msgspec.json import decode

from app.games.interface import AnyGame
from app.groups.meetings import dealing, following
from app.groups.meetings.dealing import By, Deal, Ratings
from app.groups.meetings.holding import Holds, find_meeting
from app.groups.meetings.reading import Schedules
from app.groups.meetings.seating import Change, DealAgain, Seating, already_started
from app.groups.meetings.tables import Failures, Tables, command_id
from app.groups.roster import no_group
from app.refusals import Conflict
from app.rooms.handlers.draft import GROUP, Sender
from app.rooms.model import commands
from app.rooms.model.state import AnyState
from app.rooms.worker.assembly import Worker
from app.rooms.worker.tasks import guarded
from app.storage.database import Database
from app.storage.groups.meetings import MeetingStore, StoredMeeting
from app.storage.groups.records import Group, Member
from app.storage.rooms import RoomStore
from app.text import read_chat_line


class Meetings:
    def __init__(self, database: Database, worker: Worker, ratings: Ratings) -> None:
        self._worker = worker
        self._store = MeetingStore(database)
        self._tables = Tables(worker.rooms, RoomStore(database))
        self._holds = Holds(self._store)
        self.schedules = Schedules(self._store, self._tables, worker)
        self._ratings_of = ratings

    async def find(self, group: Group, meeting_id: str) -> StoredMeeting:
        return await find_meeting(self._store, group.id, meeting_id)

    async def deal(self, group: Group, game: AnyGame, deal: Deal) -> StoredMeeting:
        rooms, now = self._worker.rooms, time.time()
        rooms.check_may_open(game)
        schedule = await self.schedules.read(group)
        present = [m for m in group.members if m.is_present(now, schedule.at_tables)]
        if deal.members is None:
            players = dealing.by_default(present, schedule.on, now)
        else:
            players = dealing.named(group, deal.members)
        players = [m for m in players if m.guest not in self._worker.policies.policy.blocked]
        meeting = dealing.new_meeting(group, game, deal, set(present) - set(players), now)
        edition = await rooms.edition(game, deal.deck)
        ratings = await self._ratings(meeting, deal.by)
        dealt = dealing.first_plan(meeting, game, players, ratings, fill=deal.bots)

        organisers, seed = dealing.organisers_of(group), dealing.new_seed(meeting)
        lobby = partial(dealing.lobby, meeting, game, decode(meeting.options), organisers, seed)
        records = {n: rooms.first_records(edition, lobby(n, seats)) for n, seats in dealt.items()}
        await rooms.keep(edition)
        admit = partial(dealing.admit, meeting, dealt, organisers)
        if (stored := await self._store.add(meeting, edition.digest, records, admit)) is None:
            raise no_group()

        guests = {player.guest for player in players}
        for earlier in schedule.on:
            waiting = (g for t in earlier.tables if t.status == "waiting" for g in t.guests)
            if earlier.id != stored.id and not guests.isdisjoint(waiting):
                await guarded(self._release(group, earlier, guests))
        return stored

    async def change(
        self, group: Group, meeting: StoredMeeting, organiser: str, change: Change
    ) -> None:
        by = change.by if isinstance(change, DealAgain) else "random"
        ratings = await self._ratings(meeting, by)
        async with self._seating(group, meeting) as seating:
            await seating.change(change, organiser, ratings)

    async def seat_latecomer(self, group: Group, meeting: StoredMeeting, member: Member) -> str:
        """Return their room. One who has a table keeps it."""
        async with self._holds.hold(meeting) as held:
            if not held.table_of(member.guest):
                late_for = (await self.schedules.read(group)).open_to(member, time.time())
                if any(other.id == held.id for other in late_for):
                    await (await self._read_seating(group, held)).seat_latecomer(member)
        if table := (await self.find(group, meeting.id)).table_of(member.guest):
            return table.room
        raise Conflict("no_seat", "There is no free seat for you. The organiser can find you one.")

    async def cancel(self, meeting: StoredMeeting) -> None:
        async with self._holds.hold(meeting) as held:
            if held.has_started:
                raise already_started()
            await self._tables.delete(held.tables)
            await self._store.delete(held, time.time())

    async def start(self, group: Group, meeting: StoredMeeting, organiser: str) -> Failures:
        if all(table.status != "waiting" for table in meeting.tables):
            return {}

        def needed(state: AnyState) -> list[commands.Command]:
            return [commands.Start(command_id())] if state.status == "waiting" else []

        async with self._holds.hold(meeting) as held:
            # A host may have freed a seat from inside a lobby.
            with suppress(Conflict):
                await (await self._read_seating(group, held)).release(())
            held = await self.find(group, held.id)
            failures = await self._send(held, organiser, needed)
            await self._store.mark_started(held, time.time())
        await guarded(self._call_players(group, held))
        return failures

    async def pause(self, meeting: StoredMeeting, organiser: str) -> Failures:
        def needed(state: AnyState) -> list[commands.Command]:
            running = state.status == "playing" and not state.paused
            return [commands.Pause(command_id())] if running else []

        return await self._send(meeting, organiser, needed)

    async def resume(self, meeting: StoredMeeting, organiser: str) -> Failures:
        return await self._send(meeting, organiser, _resuming)

    async def finish(self, meeting: StoredMeeting, organiser: str, *, at_once: bool) -> Failures:
        """A paused table resumes, to play its round out. One that never started is deleted."""

        def needed(state: AnyState) -> list[commands.Command]:
            if state.status != "playing":
                return []
            if at_once:
                return [commands.EndNow(command_id())]
            return [commands.CallLastRound(command_id()), *_resuming(state)]

        async with self._holds.hold(meeting) as held:
            await self._tables.delete(table for table in held.tables if table.status == "waiting")
            return await self._send(held, organiser, needed)

    async def announce(
        self, meeting: StoredMeeting, organiser: str, text: str, given_id: str | None
    ) -> Failures:
        message = commands.Announce(given_id or command_id(), read_chat_line(text))
        return await self._send(meeting, organiser, lambda _: [message])

    async def set_chat(self, meeting: StoredMeeting, chat: bool) -> Failures:
        async with self._holds.hold(meeting) as held:
            await self._store.set_chat(held, chat, time.time())
            switch = commands.SetMeeting(command_id(), chat=chat)
            return await self._tables.send(held.tables, GROUP, lambda _: [switch])

    async def follow(self, before: Group, after: Group) -> None:
        """Carry a change of members to the tables. The change stands even if this fails."""
        for guest in following.renamed(before, after):
            await guarded(self._worker.rooms.guest_renamed(guest))
        if following.unsettles_tables(before, after):
            await guarded(self._bring_into_line(after))
        for member in following.newcomers(before, after):
            await guarded(self._welcome(after, member))

    async def _bring_into_line(self, group: Group) -> None:
        for meeting in (await self.schedules.read(group)).meetings:
            if meeting.is_on or meeting.is_recent(time.time()):
                positions = (await self._tables.read(meeting.tables)).values()
                seated = {m for position in positions for m in following.members_at(position.state)}
                needed = partial(following.catching_up, group, seated)
                await self._tables.send(meeting.tables, GROUP, needed)

    async def _welcome(self, group: Group, member: Member) -> None:
        for meeting in (await self.schedules.read(group)).open_to(member, time.time()):
            with suppress(Conflict):
                await self.seat_latecomer(group, meeting, member)
                return

    async def _call_players(self, group: Group, meeting: StoredMeeting) -> None:
        """Fetch those who are still looking at the end of their last game."""
        players = {guest for table in meeting.tables for guest in table.guests}

        def needed(state: AnyState) -> list[commands.Command]:
            called = sorted(players & state.guests())
            return [commands.SetMeeting(command_id(), called=called)] if called else []

        for other in (await self.schedules.read(group)).meetings:
            if other.id != meeting.id and other.is_recent(time.time()):
                ended = (table for table in other.tables if table.status == "finished")
                await self._tables.send(ended, GROUP, needed)

    async def _send(
        self,
        meeting: StoredMeeting,
        organiser: str,
        needed: Callable[[AnyState], Sequence[commands.Command]],
    ) -> Failures:
        """What stops every table, such as maintenance, is the answer to the request."""
        failures = await self._tables.send(meeting.tables, Sender(organiser), needed)
        if failures and len(failures) == len(meeting.tables):
            raise next(iter(failures.values()))
        return failures

    async def _release(self, group: Group, meeting: StoredMeeting, guests: Collection[str]) -> None:
        async with self._seating(group, meeting) as seating:
            await seating.release(guests)

    @asynccontextmanager
    async def _seating(self, group: Group, meeting: StoredMeeting) -> AsyncIterator[Seating]:
        async with self._holds.hold(meeting) as held:
            yield await self._read_seating(group, held)

    async def _read_seating(self, group: Group, held: StoredMeeting) -> Seating:
        positions = await self._tables.read(held.tables)
        return Seating(group, held, positions, self._tables, self._worker.rooms, self._store)

    async def _ratings(self, meeting: StoredMeeting, by: By) -> Mapping[str, float]:
        return await self._ratings_of(meeting.group, meeting.game) if by == "rating" else {}


def _resuming(state: AnyState) -> list[commands.Command]:
    return [commands.Resume(command_id())] if state.status == "playing" and state.paused else []
