"""Workers inside the test's own process, with no web layer."""

import asyncio
import functools
import secrets
import threading
from concurrent.futures import Future
from contextlib import asynccontextmanager, closing

import pytest

from app.games.words import Refusal
from app.guests.service import Guests
from app.live.local import LocalLive
from app.live.redis import RedisLive
from app.rooms.handlers.draft import Sender
from app.rooms.model.commands import read_command
from app.rooms.model.deadlines import Pace
from app.rooms.model.delta import plain
from app.rooms.viewers.audience import Watcher
from app.rooms.worker import assembly
from app.storage.database import Database
from app.storage.engine import connect, migrate
from app.storage.guests import GuestStore
from app.storage.owner.faults import FaultStore
from app.storage.rooms import RoomStore
from tests.support.auction import AUCTION
from tests.support.services import PATIENCE


def in_event_loop(test):
    """Run an async test in a thread of its own, since Playwright keeps a loop in the main one."""

    @functools.wraps(test)
    def run(*arguments, **fixtures):
        outcome = Future()

        def in_thread():
            try:
                outcome.set_result(asyncio.run(test(*arguments, **fixtures)))
            except BaseException as failure:
                outcome.set_exception(failure)

        # A daemon, so that a test that hangs fails at its timeout and holds up nothing else.
        threading.Thread(target=in_thread, daemon=True).start()
        outcome.result()

    return run


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not (await result if asyncio.iscoroutine(result := condition()) else result):  # noqa: ASYNC110
            await asyncio.sleep(0.01)


@asynccontextmanager
async def migrated(database_url):
    engine = connect(database_url)
    migrate(engine)
    with closing(Database(engine)) as database:
        yield database


class Worker(assembly.Worker):
    def __init__(self, database, live, game, grace):
        self.game = game
        self.turns = []
        self.database, self.live, self.pace = database, live, Pace(0, grace)
        super().__init__(
            {game.id: game}, database, live, self.pace, self.turns.append, lambda *_: None
        )
        self.store, self.faults = RoomStore(database), FaultStore(database)
        self.guests = Guests(GuestStore(database))

    async def table(self, people=2, bots=(), bots_wait=False, **options):
        """A started room, and its guests."""
        guests = [(await self.guests.welcome(f"Guest {n}"))[0] for n in range(people)]
        room = await self.rooms.create(guests[0], self.game, people + len(bots), options, sit=True)
        for guest in guests[1:]:
            await self.send(room, guest, "sit")
        for level in bots:
            await self.send(room, guests[0], "add_bot", level=level)
        await self.send(room, guests[0], "start", bots_wait=bots_wait)
        return room, guests

    async def send(self, room_id, sender, /, kind, **fields):
        command = read_command({"id": secrets.token_hex(8), "type": kind, **fields})
        async with self.rooms.open(room_id) as room:
            return await room.submit(Sender(sender.id), command)

    async def play(self, room, guest):
        """Make the guest's last legal move."""
        document = await self.document(room, guest)
        move = document["legal"][-1]
        return await self.send(room, guest, "move", move=move, decision=document["decision"])

    async def move(self, room, guest, *kinds):
        for kind in kinds:
            seq = await self.send(room, guest, "move", move={"type": kind})
        return seq

    async def hint(self, room_id, guest, seat=None):
        async with self.rooms.open(room_id) as room:
            return await self.hints.ask(room, guest.id, seat)

    async def told(self, room, kind, guest=None):
        return [event for event in await self.log(room, guest) if event["type"] == kind]

    async def seats(self, room, field):
        return [seat[field] for seat in (await self.document(room))["room"]["seats"]]

    async def newcomer(self):
        return (await self.guests.welcome("Newcomer"))[0]

    async def read(self, room_id, guest=None):
        async with self.rooms.open(room_id) as room:
            return await room.document(guest and guest.id, None)

    async def document(self, room, guest=None):
        return (await self.read(room, guest))[1]

    async def log(self, room_id, guest=None):
        async with self.rooms.open(room_id) as room:
            return (await room.log(guest and guest.id, None, 0))[0]

    async def finished(self, room):
        return (await self.document(room))["outcome"] is not None

    @asynccontextmanager
    async def watch(self, room, guest=None):
        """The list that a viewer's messages arrive in."""
        messages = []
        watcher = Watcher(guest and guest.id, None, lambda sent: messages.append(plain(sent)))
        async with self.rooms.watch(room, watcher):
            yield messages


@asynccontextmanager
async def running_worker(database_url, redis_url=None, game=AUCTION, grace=60):
    async with migrated(database_url) as database:
        worker = Worker(database, RedisLive(redis_url) if redis_url else LocalLive(), game, grace)
        async with worker.running():
            yield worker


async def code_of(command):
    """The code with which a command is refused."""
    with pytest.raises(Refusal) as refusal:
        await command
    return refusal.value.code
