"""One room in a worker's memory, and the path that each of its commands takes."""

import asyncio
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from app.games.words import Refusal
from app.live.interface import Live, Topic
from app.rooms import commands
from app.rooms.audience import Audience, Watcher
from app.rooms.bots import BotTurn, next_bot_turn
from app.rooms.decide import decide
from app.rooms.delta import Json
from app.rooms.draft import Sender
from app.rooms.events import Story
from app.rooms.position import Position
from app.rooms.refusals import Conflict, Denied
from app.storage.guests import GuestStore
from app.storage.records import Entry, Summary, Taken, Write
from app.storage.rooms import RoomStore

SNAPSHOT_EVERY = 50
LOG_PAGE = 200


@dataclass(frozen=True)
class Surroundings:
    """What all the rooms of a worker share."""

    store: RoomStore
    guests: GuestStore
    live: Live
    bot_delay: float


class Room:
    """The database has the last word: another worker may have moved this room on at any time."""

    def __init__(self, room_id: str, head: Position, around: Surroundings) -> None:
        self.id = room_id
        self.head = head
        self.audience = Audience(room_id)
        self._around = around
        self._lock = asyncio.Lock()

    async def submit(self, sender: Sender, command: commands.Command) -> int:
        """Store a command, then announce it. Return its `seq`, which is the same for a repeat.

        A repeat, or a room that is ahead of this worker, is rare. So they are looked for only
        when the command is refused or a unique key is taken, and most commands cost no read.
        """
        async with self._lock:
            while True:
                refusal = None
                try:
                    return await self._commit(sender, command)
                except Refusal as error:
                    refusal = error
                except Taken:
                    pass
                # In this order, so that a repeat's entry is announced before its `ack`.
                earlier = await self._around.store.entry_for(self.id, sender.id, command.id)
                was_behind = await self._catch_up()
                if earlier:
                    return _seq_of_repeat(earlier, command)
                if not was_behind:
                    raise refusal or Taken()

    async def catch_up(self) -> None:
        async with self._lock:
            await self._catch_up()

    async def document(self, guest: str | None, seat: int | None) -> tuple[int, Json]:
        await self.catch_up()
        await self.refresh_presence()
        self._seats_meant(guest, seat)
        return self.head.seq, self.audience.document(self.head, guest, seat)

    async def log(self, guest: str | None, seat: int | None, after: int) -> tuple[list[Json], bool]:
        """The next events that this guest may see, and whether there may be more."""
        await self.catch_up()
        seats, head = self._seats_meant(guest, seat), self.head.seq
        events: list[Json] = []
        while after < head and not events:
            last = min(after + LOG_PAGE, head)
            story = Story(await self._around.store.page(self.id, after, last))
            await self.learn_names(story.guests())
            events, after = story.told_to(seats, self.audience.names), last
        return events, after < head

    async def admit(self, watcher: Watcher) -> None:
        """Send a watcher its snapshot, and every change from then on."""
        async with self._lock:
            await self._catch_up()
            self.audience.watchers.append(watcher)
            self._around.live.set_present(self.id, self.audience.visitors())
            self.audience.online = await self._around.live.present(self.id)
            self.audience.update(self.head, Story())

    def dismiss(self, watcher: Watcher) -> None:
        if watcher in self.audience.watchers:
            self.audience.watchers.remove(watcher)
            self._around.live.set_present(self.id, self.audience.visitors())

    async def refresh_presence(self) -> None:
        async with self._lock:
            online = await self._around.live.present(self.id)
            if online != self.audience.online:
                self.audience.online = online
                self.audience.update(self.head, Story())

    async def learn_names(self, guests: Iterable[str]) -> None:
        unknown = [guest for guest in guests if guest not in self.audience.names]
        self.audience.names |= await self._around.guests.names(unknown)

    async def refresh_name(self, guest: str) -> None:
        async with self._lock:
            self.audience.names |= await self._around.guests.names([guest])
            self.audience.update(self.head, Story())

    def bot_turn(self, position: Position) -> BotTurn | None:
        return next_bot_turn(position, self._around.bot_delay)

    def summary(self, position: Position) -> Summary:
        state = position.state
        moments = [state.clock.ends] if state.clock else []
        if turn := self.bot_turn(position):
            moments.append(turn.due_at)
        return Summary(state.status, min(moments, default=None))

    async def _commit(self, sender: Sender, command: commands.Command) -> int:
        before = self.head
        after, entry = decide(self.id, before, sender, command, time.time())
        story = Story([entry])
        await self.learn_names(story.guests())
        summary, previous = self.summary(after), self.summary(before)
        needs_snapshot = before.upgraded or after.number % SNAPSHOT_EVERY == 0
        await self._around.store.append(
            Write(
                entry,
                after.snapshot(self.id) if needs_snapshot else None,
                summary if summary != previous else None,
            )
        )
        self.head = after
        self._around.live.publish(Topic.ROOM, self.id)
        if summary.due_at != previous.due_at:
            self._around.live.schedule(self.id, summary.due_at)
        self.audience.update(after, story)
        return after.seq

    async def _catch_up(self) -> bool:
        """Take in the entries that this worker has missed, and say whether there were any."""
        missed = await self._around.store.entries_after(self.id, self.head.number)
        if not missed:
            return False
        head = await self._after(missed)
        story = Story(missed)
        await self.learn_names(story.guests() | head.state.guests())
        self.head = head
        self.audience.update(head, story)
        return True

    async def _after(self, missed: Sequence[Entry]) -> Position:
        edition = self.head.edition
        if not self.head.upgraded and all(e.format == edition.game.format for e in missed):
            return Position.rebuilt(edition, self.head.snapshot(self.id), missed)
        # Those patches are not on the state as this worker holds it.
        history = await self._around.store.history(self.id, missed[-1].number)
        return Position.rebuilt(edition, *history)

    def _seats_meant(self, guest: str | None, seat: int | None) -> list[int]:
        own = self.head.state.seats_of(guest)
        if seat is not None and seat not in own:
            raise Denied("not_your_seat", "That seat is not yours.")
        return own if seat is None else [seat]


def _seq_of_repeat(earlier: Entry, command: commands.Command) -> int:
    if (earlier.command, earlier.text) != commands.for_the_record(command):
        raise Conflict("id_reused", "That “id” was used for another command. Make a new one.")
    return earlier.seq
