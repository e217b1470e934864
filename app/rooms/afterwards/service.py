"""What can be asked of a finished room. Whatever reads a whole game does so in a thread."""

import asyncio
import secrets
import time
from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from app.games.words import Malformed, Refusal
from app.rooms import commands, lobby
from app.rooms.afterwards import importing, sequels
from app.rooms.afterwards.chronicle import Chronicle
from app.rooms.afterwards.file import Player, write_file
from app.rooms.afterwards.reading import read_file
from app.rooms.afterwards.replay import Replay, replay_of
from app.rooms.delta import Json
from app.rooms.draft import Sender
from app.rooms.options import read_options
from app.rooms.position import Position
from app.rooms.refusals import Conflict, Denied
from app.rooms.room import Room
from app.rooms.schedule import summarise
from app.rooms.service import Rooms
from app.storage.archive import ArchiveStore
from app.storage.records import Guest

T = TypeVar("T")

REPLAYS_KEPT = 16
LARGEST_REPLAY_KEPT = 2 << 20


class Afterwards:
    def __init__(self, rooms: Rooms, store: ArchiveStore) -> None:
        self._rooms = rooms
        self._store = store
        self._replays: dict[tuple[str, int], Replay] = {}
        # One game of each sort at a time: threads share the interpreter with the live tables.
        self._reading = asyncio.Lock()
        self._importing = asyncio.Lock()

    async def rematch(self, room_id: str, guest: Guest) -> str:
        async with self._rooms.open(room_id) as room:
            head = await _finished(room)
            if guest.id not in head.members or guest.id in head.state.removed:
                raise Denied("not_seated", "Only this game’s players can ask for a rematch.")
            earlier = head.state.rematch
            if earlier and await self._rooms.around.store.find(earlier):
                return earlier
            # The lobby exists before anyone hears of it. Of two at once, the first offered wins.
            new = await self._rooms.found(head.edition, sequels.rematch_lobby(head, guest.id))
            try:
                offer = commands.OfferRematch(secrets.token_hex(8), new, earlier)
                await room.submit(Sender(guest.id), offer)
            except Refusal:
                await self._rooms.delete(new)
                if room.head.state.rematch == earlier:
                    raise
            return room.head.state.rematch or new

    async def replay(self, room_id: str, seat: int) -> Json:
        async with self._rooms.open(room_id) as room:
            _check_seat(await _finished(room), seat)
            replay = self._replays.get((room_id, seat))
            if replay is None:
                replay = await self._read(room, lambda chronicle: replay_of(chronicle, seat))
                self._keep(room_id, replay)
            _, document = await room.document(None, None)
        return replay.told_with(document)

    async def play_on(self, room_id: str, guest: Guest, seq: int, seat: int | None) -> str:
        async with self._rooms.open(room_id) as room:
            head = await _finished(room)
            _check_seat(head, seat or 0)
            state = await self._read(
                room, lambda game: sequels.resumed_lobby(game, head.state, seq, guest.id, seat or 0)
            )
        return await self._rooms.found(head.edition, state)

    async def export(self, room_id: str) -> tuple[str, bytes]:
        """A name for the file, and its content."""
        async with self._rooms.open(room_id) as room:
            head = await _finished(room)
            state, players = head.state, []
            for seat in state.seats:
                person = sequels.person_of(state, seat)
                players.append(
                    Player(room.audience.names[person]) if person else Player(bot=seat.bot)
                )
            options = read_options(head.edition.game, state.options)
            file = await self._read(room, lambda game: write_file(game, options, players))
        # Too little of the room's id to find it by, since the file may be passed around.
        return f"tablee-{head.edition.game.id}-{room_id[:4]}.json", file

    async def bring_in(self, file: bytes, host: Guest) -> str:
        """Store a file's game as a finished room, or raise as `read_file` does."""
        async with self._importing:
            game = await asyncio.to_thread(read_file, file)
        edition = game.edition
        seats, guests = importing.seat_players(game.players)
        empty = lobby.new_room(edition.game, host.id, len(seats), game.options, sit=False)
        state = replace(empty, seats=seats, game=game.last_state, outcome=game.outcome)
        last = Position(edition, len(game.changes), len(game.changes), state)

        room_id = await self._rooms.found(edition, empty)
        entries = await asyncio.to_thread(importing.entries_of, room_id, game, last, time.time())
        summary = summarise(last, self._rooms.around.pace)
        await self._store.fill(entries, last.snapshot(room_id), summary, host.id, guests)
        return room_id

    async def _read(self, room: Room, reader: Callable[[Chronicle], T]) -> T:
        async with self._reading:
            chronicle = Chronicle(room.head.edition, *await self._store.whole(room.id))
            return await asyncio.to_thread(reader, chronicle)

    def _keep(self, room_id: str, replay: Replay) -> None:
        if len(replay.steps) <= LARGEST_REPLAY_KEPT:
            self._replays[room_id, replay.seat] = replay
        if len(self._replays) > REPLAYS_KEPT:
            del self._replays[next(iter(self._replays))]


async def _finished(room: Room) -> Position:
    await room.catch_up()
    if room.head.state.status != "finished":
        raise Conflict("not_finished", "The game is not over yet.")
    return room.head


def _check_seat(position: Position, seat: int) -> None:
    if seat >= len(position.state.seats):
        raise Malformed("no_such_seat", "This table has no such seat.")
