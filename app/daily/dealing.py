"""Opening someone's try at today's deal, and the `strong` bot's beside it."""

from contextlib import suppress

from app.games.chance import Chance
from app.games.interface import AnyGame
from app.games.usual_table import level_or_last, usual_table
from app.refusals import Conflict
from app.rooms.handlers import lobby
from app.rooms.handlers.draft import Sender
from app.rooms.model import commands
from app.rooms.model.daily import Daily, today
from app.rooms.model.edition import standard_edition
from app.rooms.model.state import Seat
from app.rooms.worker.service import Rooms
from app.storage.daily import SEAT, DailyStore, Deal
from app.storage.records import Guest
from app.storage.tables import NAMESAKE

HOUSE = Guest(f"{NAMESAKE}daily", "Tablée")
"""The host of the bot's tries. They are ordinary rooms, so they survive a restart and replay."""


class Dealer:
    def __init__(self, rooms: Rooms, store: DailyStore) -> None:
        self._rooms = rooms
        self._store = store

    async def room_for(self, guest: Guest, game: AnyGame) -> str:
        """That of the guest's one try today, which is under way or finished."""
        deal = Deal(today().isoformat(), game.id)
        room = await self._try(deal, game, guest, Seat(guest.id))
        await self._try(deal, game, HOUSE, Seat(bot=level_or_last(game, "strong")))
        return room

    async def _try(self, deal: Deal, game: AnyGame, host: Guest, player: Seat) -> str:
        """Each step can be repeated, so asking again completes what a failure interrupted."""
        while not ((tried := await self._store.try_of(host.id, deal)) and tried.kept):
            if tried:  # The owner has deleted its table, and its result with it.
                await self._store.forget(tried.room)
            await self._set_table(deal, game, host, player)
        async with self._rooms.open(tried.room) as room:
            if room.head.state.status == "waiting":
                with suppress(Conflict):
                    await room.submit(Sender(host.id), commands.Start("daily"))
        return tried.room

    async def _set_table(self, deal: Deal, game: AnyGame, host: Guest, player: Seat) -> None:
        self._rooms.check_may_open(game)
        seats, level = usual_table(game)
        state = lobby.new_room(game, host.id, seats, {"hints": False}, sit=False)
        state.seats = [player if seat == SEAT else Seat(bot=level) for seat in range(seats)]
        state.daily = Daily(deal.day, await self._store.seed(deal, Chance.fresh().seed))
        edition = standard_edition(game)
        await self._rooms.keep(edition)
        if host is HOUSE:
            await self._store.add_namesake(HOUSE)
        records = self._rooms.first_records(edition, state)
        await self._store.begin(deal, host.id, edition.digest, records)
