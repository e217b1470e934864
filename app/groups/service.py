"""What can be asked of groups. Every change to one goes through `Groups.change`."""

import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from app.games.words import Malformed
from app.groups import roster
from app.groups.documents import Part, View, document
from app.groups.meetings.documents import Translate
from app.groups.meetings.service import Meetings
from app.groups.roster import no_group
from app.groups.standings.documents import describe_seasons, describe_standings
from app.groups.standings.service import Standings
from app.groups.watching import Watching
from app.guests.codes import Allowance, Guesses, random_letters, read_code
from app.ops.retention import DAY
from app.refusals import Conflict, Missing, Unavailable
from app.rooms.worker.assembly import Worker
from app.rooms.worker.cache import ROOM_ID, new_room_id, readable_secret
from app.rooms.worker.tasks import Tasks
from app.storage.database import Database
from app.storage.groups.directory import GroupDirectory
from app.storage.groups.presets import PresetStore
from app.storage.groups.records import Group, Member, Role
from app.storage.groups.store import GroupStore
from app.storage.owner.site import SiteStore
from app.storage.records import Guest, Taken
from app.text import read_name

log = logging.getLogger(__name__)

T = TypeVar("T")
Follower = Callable[[Group, Group], Awaitable[None]]

CODE_LENGTH = 6
GROUP_CODES = Allowance("group_code_guesses", per_address=100, in_all=1000)
"""A whole class types from one address, and some of it mistypes."""
MOST_FOUNDED = 30
MOST_JOINED = 100
LEAST_IDLE_DAYS = 400
"""However short the retention of games, a group lasts from one school year to the next."""
_KEY_LENGTH = 12
_CODE_DRAWS = 5
_RETENTION_SECONDS = 3600


class Groups:
    def __init__(self, database: Database, worker: Worker) -> None:
        self._worker = worker
        self._store = GroupStore(database)
        self._presets = PresetStore(database)
        self._guesses = Guesses(SiteStore(database), time.time, GROUP_CODES)
        self.directory = GroupDirectory(database)
        self.watching = Watching(self._store, self.directory, self._read_view, self._follow_play)
        self.standings = Standings(database, self.find, self.watching.refresh)
        self.meetings = Meetings(database, worker, self.standings.ratings)
        self.followers: list[Follower] = [self.meetings.follow]
        """Each is given a group as it was and as it is, once a change to it is stored."""

    @asynccontextmanager
    async def running(self) -> AsyncIterator["Groups"]:
        tasks = Tasks()
        tasks.spawn(self.watching.run())
        tasks.repeat(_RETENTION_SECONDS, self.delete_expired)
        try:
            yield self
        finally:
            await tasks.stop()

    async def find(self, group_id: str) -> Group:
        if ROOM_ID.fullmatch(group_id) and (group := await self._store.find(group_id)):
            return group
        raise no_group()

    async def find_by_code(self, typed: str, address: str) -> Group:
        code = read_code(typed, CODE_LENGTH)
        async with self._guesses.counted_if_wrong(address):
            if (group_id := await self.directory.with_code(code)) is None:
                raise Missing("wrong_code", "No group has this code. Check it with the organiser.")
        return await self.find(group_id)

    async def view(self, group: Group, readers: Collection[str]) -> View:
        """Gather all that these guests are shown."""
        organised = _has_organiser(group, readers)
        schedule = await self.meetings.schedules.read(group, with_overview=organised)
        ledger = await self.standings.ledger(group)
        standings, seasons = describe_standings(group, ledger), describe_seasons(ledger)
        presets = await self._presets.of(group.id)
        return View(group, time.time(), schedule, standings, seasons, presets)

    async def document(self, group: Group, member: Member, translate: Translate) -> Part:
        return document(await self.view(group, [member.guest]), member, translate)

    async def create(self, guest: Guest, name: str) -> Group:
        if self._worker.policies.policy.maintenance:
            raise Unavailable(
                "maintenance", "No group can be started during maintenance. Try again later."
            )
        name, now = _read_group_name(name), time.time()
        founder = roster.new_member(guest.id, guest.name, Role.FOUNDER, now)

        async def add(code: str) -> Group:
            group = Group(new_room_id(), name, code, None, True, 1, now, now, (founder,))
            if not await self._store.add(group, MOST_FOUNDED):
                raise _too_many(MOST_FOUNDED)
            return group

        return await _with_free_code(add)

    async def change(self, group_id: str, decide: Callable[[Group], Group]) -> Group:
        """`decide` runs under the group's lock, so the rights that it checks still hold."""
        valid = ROOM_ID.fullmatch(group_id)
        if not (valid and (both := await self._store.change(group_id, decide, time.time()))):
            raise no_group()
        before, after = both
        if after is not before:
            self.watching.refresh(group_id)
            for follow in self.followers:
                await follow(before, after)
        return after

    async def revise(self, group_id: str, guest: str, name: str | None, open_: bool | None) -> None:
        def decide(group: Group) -> Group:
            roster.organiser_of(group, guest)
            if name is not None:
                group = replace(group, name=_read_group_name(name))
            return group if open_ is None else replace(group, open=open_)

        await self.change(group_id, decide)

    async def renew(self, group_id: str, guest: str) -> Group:
        """Give a group a new code and a new link. The old ones admit nobody."""

        def decide(group: Group, code: str) -> Group:
            roster.organiser_of(group, guest)
            return replace(group, code=code, key=readable_secret(_KEY_LENGTH))

        return await _with_free_code(lambda code: self.change(group_id, lambda g: decide(g, code)))

    async def join(self, group_id: str, guest: Guest, name: str | None, key: str | None) -> Member:
        called, now = guest.name if name is None else read_name(name), time.time()
        joined = [listed.id for listed in await self.directory.of_guest(guest.id)]
        if group_id not in joined and len(joined) >= MOST_JOINED:
            raise _too_many(MOST_JOINED)
        group = await self.change(group_id, lambda g: roster.join(g, guest.id, called, key, now))
        member = roster.member_of(group, guest.id)
        if member.seen_at < now:  # A repeat is how a program says that it is still here.
            await self._store.mark_seen(group_id, [member.id], now)
        return member

    async def revise_member(
        self, group_id: str, guest: str, member_id: str, name: str | None, role: Role | None
    ) -> Member:
        def decide(group: Group) -> Group:
            member = roster.in_charge_of(group, guest, member_id)
            if name is not None:
                group = roster.rename(group, member, read_name(name))
            if role is not None:
                group = roster.set_role(group, roster.find_member(group, member_id), role)
            return group

        return roster.find_member(await self.change(group_id, decide), member_id)

    async def leave(self, group_id: str, guest: str) -> None:
        await self.change(
            group_id, lambda g: roster.set_role(g, roster.member_of(g, guest), Role.LEFT)
        )

    async def erase_name(self, guest: str, new_name: str) -> None:
        """Also after a way back, since their old games still go by that member's name."""

        def decide(ids: Collection[str], group: Group) -> Group:
            theirs = (member for member in group.members if member.id in ids)
            return group.with_members(*(replace(member, name=new_name) for member in theirs))

        for group_id, ids in (await self.directory.naming(guest)).items():
            with suppress(Missing):
                await self.change(group_id, partial(decide, ids))

    async def delete(self, group_id: str) -> None:
        """The tables go first, so that a deletion which is cut short can be asked for again."""
        rooms = await self._store.rooms(group_id)
        await self._delete_rooms(set(rooms))
        await self._delete_rooms(set(await self._store.delete(group_id)).difference(rooms))
        self.watching.refresh(group_id)
        log.info("A group is deleted")

    async def delete_expired(self) -> None:
        days = self._worker.policies.policy.retention_days
        if days and not self._worker.uptime.date_in_doubt:
            since = time.time() - max(days, LEAST_IDLE_DAYS) * DAY
            for group_id in await self.directory.idle_since(since):
                await self.delete(group_id)

    async def _delete_rooms(self, rooms: set[str]) -> None:
        for room in rooms:
            with suppress(Missing):  # Retention may have taken it.
                await self._worker.rooms.delete(room)

    async def _read_view(self, group_id: str, readers: Collection[str]) -> View:
        return await self.view(await self.find(group_id), readers)

    async def _follow_play(self, view: View, readers: Collection[str]) -> View:
        organised, schedules = _has_organiser(view.group, readers), self.meetings.schedules
        schedule = await schedules.refresh(view.group, view.schedule, with_overview=organised)
        return replace(view, schedule=schedule)


def _has_organiser(group: Group, guests: Collection[str]) -> bool:
    return any(member.organises and member.guest in guests for member in group.members)


async def _with_free_code(attempt: Callable[[str], Awaitable[T]]) -> T:
    for _ in range(_CODE_DRAWS - 1):
        with suppress(Taken):
            return await attempt(random_letters(CODE_LENGTH))
    return await attempt(random_letters(CODE_LENGTH))


def _read_group_name(typed: str) -> str:
    if not typed.strip():
        raise Malformed("empty_name", "Give the group a name.")
    return read_name(typed)


def _too_many(most: int) -> Conflict:
    return Conflict(
        "too_many_groups", "You have {most} groups already. Leave or delete one first.", most=most
    )
