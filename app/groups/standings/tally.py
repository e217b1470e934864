"""How games add up to standings. `docs/groups-api.md` states these rules."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby

import msgspec
from msgspec.structs import replace

from app.games.interface import AnyGame
from app.games.options import Choice
from app.storage.groups.standings import Finished, Player

POINTS_PER_MU = 40
"""So that openskill's first estimate, 25, is shown as 1000."""
SETTLED_AFTER = 5
"""With fewer rated games, a rating is provisional."""
CHARTED_MEETINGS = 20


class Line(msgspec.Struct, frozen=True):
    """One member's, in one game."""

    played: int = 0
    won: int = 0
    wins: tuple[int, ...] = ()
    """By difficulty, the easiest first."""
    rated: int = 0
    mu: float = 25
    sigma: float = 25 / 3

    @property
    def rating(self) -> int | None:
        return round(self.mu * POINTS_PER_MU) if self.rated else None

    @property
    def provisional(self) -> bool:
        return 0 < self.rated < SETTLED_AFTER


class Milestone(msgspec.Struct, frozen=True):
    """The standings as a meeting left them."""

    meeting: str
    at: float
    lines: Mapping[str, Line]


class Board(msgspec.Struct, frozen=True):
    """The standings in one game over some time. It is never changed once it is made."""

    games: Sequence[Finished] = ()
    lines: Mapping[str, Line] = {}
    """By member."""
    milestones: Sequence[Milestone] = ()
    """Those that are charted, and the one before."""
    tables: Mapping[tuple[int, bool | None], int] = {}
    """How many teams won, lost or were cut short at each difficulty."""


def difficulties(game: AnyGame) -> Mapping[int, str] | Mapping[str, str]:
    """A team game's, with their labels, the easiest first."""
    option = game.options.declared().get(game.difficulty or "")
    return option.labels if isinstance(option, Choice) else {}


@lru_cache(maxsize=256)
def level_of(game: AnyGame, options: str) -> int | None:
    """Its place among `difficulties`. None if the game has none, or has that one no more."""
    if game.difficulty is None:
        return None
    default = getattr(game.options(), game.difficulty)
    value = msgspec.json.decode(options).get(game.difficulty, default)
    return next((level for level, known in enumerate(difficulties(game)) if known == value), None)


def members_at(finished: Finished) -> dict[str, Player]:
    """A member who had several seats counts once, with the best."""
    worst_first = sorted(finished.players, key=lambda player: -(player.place or 0))
    return {player.member: player for player in worst_first if player.member}


def rated_at(finished: Finished) -> dict[str, Player]:
    """The members who earned their places themselves, if there are two to compare."""
    rated = {
        member: player
        for member, player in members_at(finished).items()
        if player.place and player.moves - player.bot_moves >= max(1, player.bot_moves)
    }
    return rated if len(rated) > 1 else {}


def tally(game: AnyGame, games: Sequence[Finished], known: Board | None = None) -> Board:
    """If `known` was made from the first of these games, only the others are worked out."""
    if known is None or games[: len(known.games)] != known.games:
        known = Board()
    lines, milestones, tables = dict(known.lines), list(known.milestones), Counter(known.tables)
    for (meeting, at), some in groupby(games[len(known.games) :], lambda g: (g.meeting, g.met_at)):
        for finished in some:
            level = level_of(game, finished.options)
            for member, player in members_at(finished).items():
                line = lines.get(member) or Line(wins=(0,) * len(difficulties(game)))
                lines[member] = _counted(line, bool(player.won), level)
            if game.cooperative:
                tables[level or 0, finished.players[0].won] += 1
            elif rated := rated_at(finished):
                lines |= _rated(lines, rated)
        earlier = [each for each in milestones if each.meeting != meeting][-CHARTED_MEETINGS:]
        milestones = [*earlier, Milestone(meeting, at, dict(lines))]
    return Board(games, lines, milestones, tables)


def _counted(line: Line, won: bool, level: int | None) -> Line:
    wins = tuple(count + (won and each == level) for each, count in enumerate(line.wins))
    return replace(line, played=line.played + 1, won=line.won + won, wins=wins)


def _rated(lines: Mapping[str, Line], players: Mapping[str, Player]) -> dict[str, Line]:
    from openskill.models import PlackettLuce

    model = PlackettLuce()
    before = [[model.rating(lines[member].mu, lines[member].sigma)] for member in players]
    after = model.rate(before, ranks=[player.place or 0 for player in players.values()])
    return {
        member: replace(lines[member], rated=lines[member].rated + 1, mu=new.mu, sigma=new.sigma)
        for member, (new,) in zip(players, after, strict=True)
    }


def ranks(lines: Mapping[str, Line]) -> dict[str, int]:
    """By member, the first first. Those whom nothing parts share a rank."""

    def merit(member: str) -> tuple[int, ...]:
        line = lines[member]
        return (line.rated > 0, line.rating or 0, line.won, *reversed(line.wins))

    ranked: dict[str, int] = {}
    for _, equals in groupby(sorted(lines, key=merit, reverse=True), merit):
        ranked |= dict.fromkeys(equals, len(ranked) + 1)
    return ranked
