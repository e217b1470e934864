"""One room in a worker's memory, and the path that each of its commands takes."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from msgspec import Raw, Struct
from msgspec.json import encode

from app.games.words import Refusal
from app.live.interface import Live
from app.ops.metrics import Meter
from app.refusals import Conflict, no_room
from app.rooms.handlers.decide import NothingChanged
from app.rooms.handlers.draft import Sender
from app.rooms.model import commands, rights
from app.rooms.model.deadlines import Turn, newly_awaited, summarise
from app.rooms.model.delta import Json
from app.rooms.model.events import EventBatch
from app.rooms.model.position import Position
from app.rooms.model.teammates import listening_now
from app.rooms.viewers import pointing
from app.rooms.viewers.audience import Audience, Watcher
from app.rooms.worker.decider import Decider, load
from app.rooms.worker.results import result_of
from app.storage.records import Entry, Snapshot, Summary, Taken, Write
from app.storage.rooms import RoomStore

log = logging.getLogger(__name__)

SNAPSHOT_EVERY = 50
LOG_PAGE = 200


class Stored(Struct, frozen=True):
    """What another worker is sent: an entry, and the state after it, which spares patching."""

    entry: Entry
    state: Raw

    def snapshot(self) -> Snapshot:
        entry = self.entry
        return Snapshot(entry.room, entry.number, entry.seq, entry.format, str(self.state, "utf-8"))


class Room:
    """The database has the last word: another worker may have moved this room on at any time."""

    def __init__(
        self,
        room_id: str,
        head: Position,
        audience: Audience,
        decider: Decider,
        store: RoomStore,
        live: Live,
        meter: Meter,
        on_turn: Callable[[Turn], None],
        on_news: Callable[[str, Position, Position], None],
        on_point: Callable[[str, Position, pointing.Pointed], None],
    ) -> None:
        self.id = room_id
        self.audience = audience
        self._decider = decider
        self._store = store
        self._live = live
        self._meter = meter
        self._on_turn = on_turn
        self._on_news = on_news
        self._on_point = on_point
        self._lock = asyncio.Lock()
        self._move_to(head)
        audience.attendance.open(head.state)

    async def submit(self, sender: Sender, command: commands.Command) -> int:
        """Store a command, then announce it. Return its `seq`, which is the same for a repeat.

        A repeat, or a room that is ahead of this worker, is rare. So they are looked for only
        when the command is refused or a unique key is taken, and most commands cost no read.
        """
        arrived = time.perf_counter()
        async with self._lock:
            while True:
                refusal: Exception | None = None
                try:
                    seq = await self._commit(sender, command)
                    if isinstance(command, commands.Move):
                        self._meter.tally.moves.observe(time.perf_counter() - arrived)
                    return seq
                except (Refusal, NothingChanged) as error:
                    refusal = error
                except Taken:
                    pass
                # In this order, so that a repeat's entry is announced before its `ack`.
                earlier = await self._store.entry_for(self.id, sender.id, command.id)
                was_behind = await self._catch_up()
                if earlier:
                    return _seq_of_repeat(earlier, command)
                if not was_behind and isinstance(refusal, NothingChanged):
                    self._saw(sender.id)
                    return self.head.seq
                if not was_behind:
                    raise refusal or no_room()  # Nothing else explains the taken key.

    async def catch_up(self) -> None:
        async with self._lock:
            await self._catch_up()

    async def follow(self, stored: Stored) -> None:
        """Take in an entry that another worker has stored. Only a gap before it costs a read."""
        async with self._lock:
            if stored.entry.number == self.head.number + 1:
                after = Position.rebuilt(self.head.edition, stored.snapshot(), ())
                await self._take_in([stored.entry], after)
            elif stored.entry.number > self.head.number:
                await self._catch_up()

    async def point(self, guest: str, seat: int | None, things: list[str]) -> None:
        """Tell everyone at the table, and store nothing."""
        async with self._lock:
            await self._catch_up()  # A mute that another worker has acknowledged must hold.
            pointed = pointing.judge(self.head, guest, seat, things)
            self._saw(guest)
            self._live.publish_signal(self.id, encode(pointed))
            self.audience.tell(pointed)
            self._on_point(self.id, self.head, pointed)

    async def note_sketch(self, guest: str) -> None:
        """Have the bot whose turn it is wait, if it listens. A sketch never fails for that."""
        if listening_now(self.head.edition, self.head.state):
            with suppress(Refusal):
                await self.submit(Sender(guest), commands.NoteSketch(secrets.token_hex(8)))

    async def relay(self, message: Raw) -> None:
        """Pass on another worker's signal, after the entries that came before it."""
        async with self._lock:
            self.audience.tell(message)

    async def document(self, guest: str | None, seat: int | None) -> tuple[int, Json]:
        await self.catch_up()
        await self.refresh_presence()
        rights.seats_meant(self.head.state, guest, seat)
        self._saw(guest)
        return self.head.seq, self.audience.document(self.head, guest, seat)

    async def log(self, guest: str | None, seat: int | None, after: int) -> tuple[list[Json], bool]:
        """The next events that this guest may see, and whether there may be more."""
        await self.catch_up()
        seats, head = rights.seats_meant(self.head.state, guest, seat), self.head.seq
        events: list[Json] = []
        while after < head and not events:
            last = min(after + LOG_PAGE, head)
            batch = EventBatch(await self._store.page(self.id, after, last))
            await self.learn_names(batch.guests)
            events, after = batch.told_to(seats, self.audience.names), last
        return events, after < head

    async def admit(self, watcher: Watcher) -> None:
        """Send a watcher its snapshot, and every change from then on."""
        async with self._lock:
            await self._catch_up()
            self.audience.watchers.append(watcher)
            self._live.set_present(self.id, self.audience.visitors())
            await self.audience.look_around(self.head.state)
            self.audience.update(self.head, EventBatch())

    def dismiss(self, watcher: Watcher) -> None:
        if watcher in self.audience.watchers:
            self.audience.watchers.remove(watcher)
            self._live.set_present(self.id, self.audience.visitors())

    async def refresh_presence(self) -> None:
        async with self._lock:
            await self.audience.look_around(self.head.state)
            self.audience.refresh(self.head)

    async def learn_names(self, guests: Iterable[str]) -> None:
        await self.audience.names.learn(guests, self.head.state)

    async def refresh_name(self, guest: str) -> None:
        async with self._lock:
            await self.audience.names.read([guest], self.head.state)
            self.audience.update(self.head, EventBatch())

    def set_timer(self) -> None:
        self._live.schedule(self.id, self.summary.due_at)

    def _move_to(self, head: Position, summary: Summary | None = None) -> None:
        self.head = head
        self.summary = summary or summarise(head, self._decider.pace)

    async def _commit(self, sender: Sender, command: commands.Command) -> int:
        before, previous = self.head, self.summary
        after, entry = await self._decider.decide(self.id, before, self.audience, sender, command)
        batch = EventBatch([entry])
        if batch.guests:
            await self.learn_names(batch.guests)
            await self.audience.names.hold(after.state.silenced() - before.state.silenced())
            await self.audience.names.follow(before.state, after.state)
        summary, members = summarise(after, self._decider.pace), after.members
        needs_snapshot = before.upgraded or after.number % SNAPSHOT_EVERY == 0
        ends_game = summary.status == "finished" != previous.status
        await self._store.append(
            Write(
                entry,
                after.snapshot(self.id) if needs_snapshot else None,
                summary if summary != previous or before.upgraded else None,
                members if members != before.members or before.upgraded else None,
                starts_game=previous.status == "waiting" != summary.status,
                result=await result_of(self._store, after, entry) if ends_game else None,
            )
        )

        self._move_to(after, summary)
        self._note_signs_of_life([entry], batch)
        self._live.publish_entry(self.id, encode(Stored(entry, Raw(after.encoded))))
        if summary.due_at != previous.due_at:
            self.set_timer()
        self.audience.update(after, batch)
        away = summary.awaited - self.audience.attendance.online
        if away and (away := away & newly_awaited(before, after)):
            self._on_turn(Turn(self.id, after.edition.game.id, set(away), after.state.slow))
        if after.state.announces:
            self._on_news(self.id, before, after)
        if summary.status != previous.status:
            facts = {"room": self.id, "game": after.edition.game.id, "reason": summary.reason}
            log.info("A game is %s", summary.status, extra=facts)
        return after.seq

    def _note_signs_of_life(self, entries: Sequence[Entry], batch: EventBatch) -> None:
        for entry in entries:
            self._saw(entry.sender)
        # Another worker may see a host whom this one does not: they must not take turns at it.
        if batch.names_a_new_host:
            self._saw(self.head.state.host)

    def _saw(self, guest: str | None) -> None:
        if guest and guest in self.head.members:
            self.audience.attendance.saw(self.head.state, guest)

    async def _catch_up(self) -> bool:
        """Take in the entries that this worker has missed, and say whether there were any."""
        missed = await self._store.entries_after(self.id, self.head.number)
        if not missed:
            return False
        head, edition = self.head, self.head.edition
        if not head.upgraded and all(entry.format == edition.game.format for entry in missed):
            after = Position.rebuilt(edition, head.snapshot(self.id), missed)
        else:  # Those patches are not on the state as this worker holds it.
            after = await load(self._store, self.id, edition, missed[-1].number)
        await self._take_in(missed, after)
        return True

    async def _take_in(self, entries: Sequence[Entry], after: Position) -> None:
        before, batch = self.head, EventBatch(entries)
        await self.learn_names(batch.guests | after.members)
        await self.audience.names.follow(before.state, after.state)
        self._move_to(after)
        self._note_signs_of_life(entries, batch)
        self.audience.update(after, batch)


def _seq_of_repeat(earlier: Entry, command: commands.Command) -> int:
    if (earlier.command, earlier.text) != commands.for_the_record(command):
        raise Conflict("id_reused", "That “id” was used for another command. Make a new one.")
    return earlier.seq
