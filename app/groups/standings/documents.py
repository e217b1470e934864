"""Standings as members are shown them. Names are added last, so a new one shows at once."""

from app.games.interface import AnyGame
from app.groups.documents import Part
from app.groups.standings.ledger import Ledger
from app.groups.standings.tally import CHARTED_MEETINGS, Board, Line, difficulties, ranks
from app.i18n.catalogues import Language
from app.storage.groups.records import Group, Member, Role


def _listed(group: Group, board: Board) -> list[Member]:
    """One who was removed is not shown, though their games still count for the others."""
    return [m for m in group.members if m.id in board.lines and m.role is not Role.REMOVED]


def _describe(member: Member, game_id: str, line: Line) -> Part:
    return {
        "member": member.id,
        "guest": member.guest,
        "name": member.name,
        "game": game_id,
        "played": line.played,
        "won": line.won,
        "wins": list(line.wins),
        "rating": line.rating,
        "provisional": line.provisional,
    }


def describe_standings(group: Group, ledger: Ledger) -> list[Part]:
    """The current season's. They are not ranked, so that a result patches only its own players."""
    return [
        _describe(member, game_id, board.lines[member.id])
        for game_id, board in sorted(ledger.current.items())
        for member in _listed(group, board)
    ]


def describe_seasons(ledger: Ledger) -> list[Part]:
    return [
        {
            "id": season.id,
            "number": number,
            "name": season.name,
            "started_at": season.started_at,
            "games": sum(ledger.games_in(season.id).values()),
        }
        for number, season in enumerate(ledger.seasons, 1)
    ]


def ranked_rows(group: Group, game: AnyGame, board: Board) -> list[Part]:
    members = {member.id: member for member in _listed(group, board)}
    return [
        _describe(members[member], game.id, board.lines[member])
        | {"rank": rank, "left": not members[member].belongs}
        for member, rank in ranks({member: board.lines[member] for member in members}).items()
    ]


def describe_board(group: Group, game: AnyGame, board: Board, language: Language) -> Part:
    rows = ranked_rows(group, game, board)
    described: Part = {"game": game.id, "cooperative": game.cooperative, "rows": rows}
    if game.cooperative:
        labels = [*difficulties(game).values()] or [game.title]
        endings = {"won": True, "lost": False, "cut_short": None}
        levels = [
            {"label": language.gettext(label)}
            | {ending: board.tables.get((level, won), 0) for ending, won in endings.items()}
            for level, label in enumerate(labels)
        ]
        return described | {"levels": levels, "meetings": []}
    charted = board.milestones[-CHARTED_MEETINGS:]
    before = board.milestones[0].lines if len(board.milestones) > len(charted) else {}
    steps, nobody = [before, *(milestone.lines for milestone in charted)], Line()
    for row in rows:
        row["history"] = [lines.get(row["member"], nobody).rating for lines in steps]
    meetings = [{"id": milestone.meeting, "at": milestone.at} for milestone in charted]
    return described | {"levels": [], "meetings": meetings}
