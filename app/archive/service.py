"""What can be asked of a finished room, and of any room's past."""

import asyncio
import secrets
import time

from app.archive import past, rematch
from app.archive.exporting import write_file
from app.archive.import_checks import read_file
from app.archive.importing import Import
from app.archive.library import Library, in_turn
from app.archive.replay import replay_of
from app.games.words import Malformed, Refusal
from app.refusals import Conflict, Denied
from app.rooms.handlers.draft import Sender
from app.rooms.model import commands, rights
from app.rooms.model.deadlines import Pace, summarise
from app.rooms.model.delta import Json
from app.rooms.model.position import Position
from app.rooms.worker.room import Room
from app.rooms.worker.service import Rooms
from app.storage.archive import ArchiveStore
from app.storage.records import Guest


class Archive:
    def __init__(self, rooms: Rooms, store: ArchiveStore, pace: Pace) -> None:
        self._rooms = rooms
        self._pace = pace
        self._store = store
        self._library = Library(store)
        self._importing = asyncio.Lock()
        self._paging = asyncio.Lock()  # Not the library's: a page does not wait for a whole game.

    async def rematch(self, room_id: str, guest: Guest) -> str:
        async with self._rooms.open(room_id) as room:
            head = await _finished(room)
            if head.state.meeting:
                raise Denied("at_meeting", "The next game is dealt from the group’s page.")
            if guest.id not in head.members or guest.id in head.state.removed:
                raise Denied("not_seated", "Only this game’s players can ask for a rematch.")
            earlier = head.state.rematch
            if earlier and await self._rooms.exists(earlier):
                return earlier
            # The lobby exists before anyone hears of it. Of two at once, the first offered wins.
            new = await self._rooms.add(head.edition, rematch.rematch_lobby(head, guest.id))
            try:
                await room.audience.names.hold(head.state.silenced(), new)
                await self._store.copy_webhook(room_id, new)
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
            replay = await self._library.read(room, lambda game: replay_of(game, seat), keep=seat)
            _, document = await room.document(None, None)
            return replay.told_with(document, await _players_names(room))

    async def history(self, room_id: str, guest: str | None, seat: int | None, after: int) -> Json:
        """A page of the past, as one of the guest's seats saw it, or else a spectator."""
        async with self._rooms.open(room_id) as room:
            await room.catch_up()
            head = room.head
            # As in the log, a seat's past belongs to whoever holds it now.
            seat = next(iter(rights.seats_meant(head.state, guest, seat)), None)
            if head.state.game is None:
                raise Conflict("not_started", "The game has not started yet.")
            async with in_turn(self._paging):
                after = min(max(after, await self._store.deal(room_id)), head.seq)
                last = min(after + past.PAGE, head.seq)
                more = last < head.seq
                stored = await self._store.span(room_id, after, last, head.number - head.seq)
                page = await asyncio.to_thread(
                    past.page_of, head.edition, *stored, after, seat, more
                )
            await room.learn_names(page.guests())
            _, today = await room.document(None, None)
            told = page.told_with(today, room.audience.names)
        told["document"]["room"] |= {"paused": False, "proposed_turns": [], "time_limit": None}
        return {"seq": after, "document": told["document"], "steps": told["steps"], "more": more}

    async def last_command(self, room_id: str, guest: Guest) -> int:
        async with self._rooms.open(room_id):
            return await self._store.last_command(room_id, guest.id)

    async def play_on(
        self, room_id: str, guest: Guest, seq: int, seat: int | None, *, same_deal: bool = False
    ) -> str:
        async with self._rooms.open(room_id) as room:
            head = await _finished(room)
            _check_seat(head, seat or 0)
            state = await self._library.read(
                room,
                lambda game: rematch.resumed_lobby(
                    game, head.state, seq, guest.id, seat or 0, same_deal=same_deal
                ),
            )
        return await self._rooms.add(head.edition, state)

    async def export(self, room_id: str) -> tuple[str, bytes]:
        """A name for the file, and its content."""
        async with self._rooms.open(room_id) as room:
            head, names = await _finished(room), await _players_names(room)
            file = await self._library.read(
                room,
                lambda game: write_file(game, head.state, names),
                keep=frozenset(names.items()),
            )
        # Too little of the room's id to find it by, since the file may be passed around.
        return f"tablee-{head.edition.game.id}-{room_id[:4]}.json", file

    async def bring_in(self, file: bytes, host: Guest) -> str:
        """Store a file's game as a finished room, or raise as `read_file` does."""
        async with in_turn(self._importing):
            game = await asyncio.to_thread(lambda: Import(read_file(file), host.id))
        room_id = await self._rooms.add(game.last.edition, game.lobby)
        entries = await asyncio.to_thread(game.entries, room_id, time.time())
        summary = summarise(game.last, self._pace)
        snapshots = await asyncio.to_thread(game.snapshots, entries)
        result = game.result(entries[-1])
        await self._store.fill(entries, snapshots, summary, host.id, game.guests, result)
        return room_id


async def _players_names(room: Room) -> dict[str, str]:
    """Of all who have held a seat."""
    state = room.head.state
    guests = state.guests().union(state.not_asked, *(seat.held_by for seat in state.seats))
    await room.learn_names(guests)
    return {guest: room.audience.names[guest] for guest in guests}


async def _finished(room: Room) -> Position:
    await room.catch_up()
    if room.head.state.status != "finished":
        raise Conflict("not_finished", "The game is not over yet.")
    return room.head


def _check_seat(position: Position, seat: int) -> None:
    if seat >= len(position.state.seats):
        raise Malformed("no_such_seat", "This table has no such seat.")
