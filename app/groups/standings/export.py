"""A group's results and standings as rows for a spreadsheet, in the reader's language."""

from collections.abc import Collection, Iterator, Mapping
from datetime import UTC, datetime

from app.decks.exports import Rows, Value
from app.games.interface import AnyGame
from app.games.registry import GAMES
from app.games.words import N_
from app.groups.standings.documents import ranked_rows
from app.groups.standings.ledger import ALL_TIME, Key, Ledger
from app.groups.standings.seasons import season_at
from app.groups.standings.tally import Board, difficulties, level_of, rated_at
from app.i18n.catalogues import Language
from app.storage.groups.records import Group

_RESULTS = (
    N_("Season"),
    N_("Meeting"),
    N_("Table"),
    N_("Ended (UTC)"),
    N_("Game"),
    N_("Difficulty"),
    N_("Seat"),
    N_("Name"),
    N_("Score"),
    N_("Place"),
    N_("Win"),
    N_("Cut short"),
    N_("Rated"),
    N_("Moves"),
    N_("Moves by a bot"),
    N_("Bot"),
)
_STANDINGS = (
    N_("Season"),
    N_("Game"),
    N_("Rank"),
    N_("Name"),
    N_("Games played"),
    N_("Games won"),
    N_("Rating"),
    N_("Provisional"),
)


def results_sheet(
    group: Group, ledger: Ledger, closed: Collection[str], language: Language
) -> Rows:
    """A row for each seat, but at `closed` rooms. Yes and no are 1 and 0, to be summed."""
    return [[*map(language.gettext, _RESULTS)], *_results(group, ledger, closed, language)]


def _results(
    group: Group, ledger: Ledger, closed: Collection[str], language: Language
) -> Iterator[list[Value]]:
    names: dict[str | None, str] = {member.id: member.name for member in group.members}
    seasons, meetings = _season_names(ledger, language), dict[str, int]()
    for finished in ledger.games:
        game, rated = GAMES.get(finished.game), rated_at(finished).values()
        level = level_of(game, finished.options) if game else None
        table: list[Value] = [
            seasons[season_at(ledger.seasons, finished.finished_at).id],
            meetings.setdefault(finished.meeting, len(meetings) + 1),
            finished.table,
            datetime.fromtimestamp(finished.finished_at, UTC),
            language.gettext(game.title) if game else finished.game,
            _labels(game, language)[level] if game and level is not None else None,
        ]
        for player in () if finished.room in closed else finished.players:
            name = language.gettext(N_("Bot")) if player.bot else names.get(player.member)
            fared = map(int, (player.won is True, player.won is None, player in rated))
            played = (player.moves, player.bot_moves, player.bot)
            yield [*table, player.seat + 1, name, player.score, player.place, *fared, *played]


def standings_sheet(
    group: Group, ledger: Ledger, boards: Mapping[Key, Board], language: Language
) -> Rows:
    """Wins by difficulty come last, with a column for each."""
    seasons = _season_names(ledger, language)
    levels = [*dict.fromkeys(each for _, game in boards for each in _labels(GAMES[game], language))]
    rows: list[list[Value]] = [[*map(language.gettext, _STANDINGS), *levels]]
    for (season, game_id), board in boards.items():
        game = GAMES[game_id]
        for row in ranked_rows(group, game, board):
            wins = dict(zip(_labels(game, language), row["wins"], strict=True))
            figures = [row[field] for field in ("rank", "name", "played", "won", "rating")]
            provisional = None if row["rating"] is None else int(row["provisional"])
            title = language.gettext(game.title)
            rows.append([seasons[season], title, *figures, provisional, *map(wins.get, levels)])
    return rows


def _labels(game: AnyGame, language: Language) -> list[str]:
    return [language.gettext(label) for label in difficulties(game).values()]


def _season_names(ledger: Ledger, language: Language) -> dict[str, str]:
    numbered = language.gettext(N_("Season {number}"))
    return {ALL_TIME: language.gettext(N_("All time"))} | {
        season.id: season.name or numbered.format(number=number)
        for number, season in enumerate(ledger.seasons, 1)
    }
