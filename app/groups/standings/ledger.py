"""A group's finished games, sorted into seasons, and the boards that have been worked out."""

import asyncio
from collections import defaultdict
from collections.abc import Mapping, Sequence

from app.games.registry import GAMES
from app.groups.standings.seasons import season_at
from app.groups.standings.tally import Board, tally
from app.storage.groups.standings import Finished, Season, Stamp

ALL_TIME = "all"
"""Stands where a season's id would."""

Key = tuple[str, str]
"""A season's id and a game's."""


class Ledger:
    """Making one works out the current season, which is no job for the event loop."""

    def __init__(
        self, games: Sequence[Finished], seasons: Sequence[Season], earlier: Mapping[Key, Board]
    ) -> None:
        self.games = games
        self.seasons = seasons
        self.stamp = Stamp(len(games), max((each.finished_at for each in games), default=None))
        self.credited = {p.member for each in games for p in each.players if p.member}
        self._sorted: dict[Key, list[Finished]] = defaultdict(list)
        for each in games:
            if each.game in GAMES and any(player.member for player in each.players):
                self._sorted[season_at(seasons, each.finished_at).id, each.game].append(each)
                self._sorted[ALL_TIME, each.game].append(each)
        self._earlier = {key: board for key, board in earlier.items() if key in self._sorted}
        self._ready: dict[Key, Board] = {}
        self._working = asyncio.Lock()
        self.current = {
            game: self._work_out((seasons[-1].id, game)) for game in self.games_in(seasons[-1].id)
        }

    def games_in(self, season: str) -> dict[str, int]:
        """How often each game was played, the latest to be played first."""
        played = {game: found for game in GAMES if (found := self._sorted.get((season, game)))}
        latest_first = sorted(played, key=lambda game: played[game][-1], reverse=True)
        return {game: len(played[game]) for game in latest_first}

    async def board(self, season: str, game_id: str) -> Board:
        key = (season, game_id)
        if key not in self._sorted:
            return Board()
        async with self._working:
            return self._ready.get(key) or await asyncio.to_thread(self._work_out, key)

    def boards(self) -> dict[Key, Board]:
        """For the next ledger to go on from."""
        return self._earlier | self._ready

    def _work_out(self, key: Key) -> Board:
        self._ready[key] = tally(GAMES[key[1]], self._sorted[key], self._earlier.get(key))
        return self._ready[key]
