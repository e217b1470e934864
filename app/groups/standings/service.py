"""Standings as they are now. A worker keeps each group's ledger, and reads only what is new."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field

from app.groups import roster
from app.groups.standings import seasons
from app.groups.standings.ledger import ALL_TIME, Ledger
from app.groups.standings.tally import POINTS_PER_MU
from app.storage.database import Database
from app.storage.groups.records import Group
from app.storage.groups.standings import Finished, Season, Stamp, StandingsStore

MOST_KEPT_GROUPS = 500
MOST_KEPT_GAMES = 30_000
"""Over all the ledgers of a worker, but the last to be used is kept whatever its size."""


@dataclass
class _Kept:
    ledger: Ledger | None = None
    version: int = 0
    """The group's, when the ledger was last found to be right."""
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class Standings:
    def __init__(
        self,
        database: Database,
        find: Callable[[str], Awaitable[Group]],
        refresh: Callable[[str], None],
    ) -> None:
        self._store = StandingsStore(database)
        self._find = find
        self._refresh = refresh
        self._kept: OrderedDict[str, _Kept] = OrderedDict()

    async def ledger(self, group: Group) -> Ledger:
        """It is no older than `group`, whose version goes up with every result and season."""
        kept = self._kept.setdefault(group.id, _Kept())
        self._kept.move_to_end(group.id)
        async with kept.lock:
            if kept.ledger is None or kept.version < group.version:
                kept.ledger, kept.version = await self._renew(group, kept.ledger), group.version
                self._forget_oldest()
            return kept.ledger

    async def ratings(self, group_id: str, game_id: str) -> Mapping[str, float]:
        """By member, over all time, so that a new season is dealt as well as the last.

        Those who have none are left out, as everyone is in a team game. They would start at 1000.
        """
        ledger = await self.ledger(await self._find(group_id))
        lines = (await ledger.board(ALL_TIME, game_id)).lines
        return {member: line.mu * POINTS_PER_MU for member, line in lines.items() if line.rated}

    async def start_season(self, group_id: str, guest: str, name: str) -> Season:
        def decide(before: list[Season], stamp: Stamp) -> list[Season]:
            return seasons.start(before, name, stamp.latest, time.time())

        return (await self._change(group_id, guest, decide))[-1]

    async def rename_season(self, group_id: str, guest: str, season: str, name: str) -> None:
        await self._change(group_id, guest, lambda before, _: seasons.rename(before, season, name))

    async def take_back_season(self, group_id: str, guest: str, season: str) -> None:
        await self._change(group_id, guest, lambda before, _: seasons.take_back(before, season))

    async def _change(
        self, group_id: str, guest: str, decide: Callable[[list[Season], Stamp], list[Season]]
    ) -> list[Season]:
        def as_organiser(group: Group, before: list[Season], stamp: Stamp) -> list[Season]:
            roster.organiser_of(group, guest)
            return decide(before, stamp)

        # Also before the lock is taken, which a stranger's request must not do.
        roster.organiser_of(await self._find(group_id), guest)
        after = await self._store.change_seasons(group_id, as_organiser, time.time())
        if after is None:
            raise roster.no_group()
        self._refresh(group_id)
        return after

    async def _renew(self, group: Group, old: Ledger | None) -> Ledger:
        stamp, current = await self._store.summary(group)
        # A member's row goes only when a way back gives their results to another.
        if old and not old.credited <= {member.id for member in group.members}:
            old = None
        if old and (old.stamp, old.seasons) == (stamp, current):
            return old
        games: list[Finished] = []
        if old and old.games:
            games = [*old.games, *await self._store.games(group, after=old.stamp.latest)]
        if len(games) != stamp.games:  # One was deleted, or was stored after a later one.
            games = await self._store.games(group)
        earlier = old.boards() if old else {}
        return await asyncio.to_thread(lambda: Ledger(sorted(games), current, earlier))

    def _forget_oldest(self) -> None:
        games = sum(len(kept.ledger.games) for kept in self._kept.values() if kept.ledger)
        while len(self._kept) > (1 if games > MOST_KEPT_GAMES else MOST_KEPT_GROUPS):
            _, oldest = self._kept.popitem(last=False)
            games -= len(oldest.ledger.games) if oldest.ledger else 0
