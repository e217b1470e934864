"""Reaching all the rooms of a meeting, so that one which fails holds up no other."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from typing import TypeVar

from app.games.words import Refusal
from app.refusals import Missing
from app.rooms.handlers.draft import Sender
from app.rooms.model.commands import Command
from app.rooms.model.position import Position
from app.rooms.model.state import AnyState
from app.rooms.worker.room import Room
from app.rooms.worker.service import Rooms
from app.storage.groups.meetings import MeetingTable
from app.storage.rooms import RoomStore

log = logging.getLogger(__name__)

T = TypeVar("T")
Failures = dict[int, Exception]
"""By the table's number."""

AT_ONCE = 8
TABLE_SECONDS = 10
_OVERTAKEN = ("already_started", "paused", "not_paused", "game_over")
"""Someone else did it first, or the game has just ended."""


def command_id() -> str:
    return secrets.token_hex(8)


class Tables:
    def __init__(self, rooms: Rooms, store: RoomStore) -> None:
        self._rooms = rooms
        self._store = store

    async def visit(
        self, tables: Iterable[MeetingTable], job: Callable[[MeetingTable, Room], Awaitable[T]]
    ) -> tuple[dict[int, T], Failures]:
        """Do something to each table as it now stands. One that was deleted is passed over."""
        by_room = {table.room: table for table in tables}
        heads = await self._store.heads(list(by_room))
        done: dict[int, T] = {}
        failures: Failures = {}
        turns = asyncio.Semaphore(AT_ONCE)

        async def visit_one(table: MeetingTable) -> None:
            try:
                async with (
                    turns,
                    asyncio.timeout(TABLE_SECONDS),
                    self._rooms.open(table.room) as room,
                ):
                    if room.head.number < heads[table.room]:
                        await room.catch_up()
                    done[table.number] = await job(table, room)
            except Missing:
                pass
            except Exception as error:
                failures[table.number] = error

        await asyncio.gather(*(visit_one(by_room[room]) for room in heads))
        return dict(sorted(done.items())), failures

    async def read(self, tables: Iterable[MeetingTable]) -> dict[int, Position]:
        """Those that can be read, by number."""

        async def head(_table: MeetingTable, room: Room) -> Position:
            return room.head

        return (await self.visit(tables, head))[0]

    async def send(
        self,
        tables: Iterable[MeetingTable],
        sender: Sender,
        needed: Callable[[AnyState], Sequence[Command]],
    ) -> Failures:
        """Give each table the commands that its state calls for."""

        async def submit(_table: MeetingTable, room: Room) -> None:
            for command in needed(room.head.state):
                try:
                    await room.submit(sender, command)
                except Refusal as refusal:
                    if refusal.code not in _OVERTAKEN:
                        raise

        _, failures = await self.visit(tables, submit)
        for number, error in failures.items():
            if not isinstance(error, Refusal):
                log.error("Table %d of a meeting missed a command", number, exc_info=error)
        return failures

    async def submit(self, table: MeetingTable, sender: Sender, command: Command) -> None:
        async with self._rooms.open(table.room) as room:
            await room.submit(sender, command)

    async def delete(self, tables: Iterable[MeetingTable]) -> None:
        for table in tables:
            with suppress(Missing):
                await self._rooms.delete(table.room)
