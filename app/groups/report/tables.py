"""Each table's result, and the comparison of those who were dealt the same cards."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from statistics import fmean
from typing import Literal

import msgspec

from app.games.interface import AnyGame
from app.i18n.catalogues import Language
from app.rooms.viewers.documents import BOT_NAME
from app.storage.groups.played import PlayedTable
from app.storage.records import SeatResult

NOTABLE_BOT_PERCENT = 20
"""A bot that covers a move or two for a sleeping phone is not worth a mention."""


class Player(msgspec.Struct, frozen=True):
    seat: int
    member: str | None
    name: str
    bot: bool
    """The seat was nobody's."""
    bot_percent: int | None
    """How many of a person's moves a bot chose, if that is notable."""
    score: int | None
    place: int | None
    won: bool | None


class TableResult(msgspec.Struct, frozen=True):
    number: int
    room: str | None
    status: Literal["played_out", "cut_short", "unfinished", "no_result"]
    why: str | None = None
    """A sentence on how the game ended by its own rules."""
    moves: int = 0
    players: tuple[Player, ...] = ()


class Compared(msgspec.Struct, frozen=True):
    table: int
    player: Player
    difference: float | None
    """From the seat's mean, if there is anyone to compare with."""


class SeatComparison(msgspec.Struct, frozen=True):
    seat: int
    of: int
    """The size of the tables, since one of another size is dealt other hands."""
    mean: float
    players: list[Compared]


def name_of(seat: SeatResult, names: Mapping[str, str], language: Language) -> str:
    """`names` are the group's, by member."""
    return names.get(seat.member or "") or seat.name or language.gettext(BOT_NAME)


def is_a_person(seat: SeatResult) -> bool:
    return bool(seat.member or seat.guest)


def bot_percent(seats: Iterable[SeatResult]) -> int | None:
    own = [seat for seat in seats if is_a_person(seat)]
    percent = round(100 * sum(s.bot_moves for s in own) / max(1, sum(s.moves for s in own)))
    return min(percent, 100) if percent >= NOTABLE_BOT_PERCENT else None


def describe_table(
    table: PlayedTable, game: AnyGame, names: Mapping[str, str], language: Language
) -> TableResult:
    if (result := table.result) is None:
        return TableResult(table.number, table.room, "unfinished" if table.room else "no_result")
    players = tuple(
        Player(
            seat=seat.seat,
            member=seat.member,
            name=name_of(seat, names, language),
            bot=not is_a_person(seat),
            bot_percent=bot_percent([seat]),
            score=seat.score,
            place=seat.place,
            won=seat.won,
        )
        for seat in result.seats
    )
    why = game.endings.get(result.reason)
    return TableResult(
        number=table.number,
        room=table.room,
        status="cut_short" if result.cut_short else "played_out",
        why=why and language.gettext(why),
        moves=sum(seat.moves for seat in result.seats),
        players=players,
    )


def compare_seats(tables: Iterable[TableResult]) -> list[SeatComparison]:
    """People only, the best score first. It is empty unless two of them had the same seat."""
    alike: dict[tuple[int, int], list[tuple[int, int, Player]]] = defaultdict(list)
    for table in tables:
        for player in table.players:
            if not player.bot and player.score is not None:
                alike[len(table.players), player.seat].append((player.score, table.number, player))
    if all(len(rivals) == 1 for rivals in alike.values()):
        return []
    comparisons = []
    for (size, seat), rivals in sorted(alike.items()):
        mean = fmean(score for score, _, _ in rivals)
        players = [
            Compared(number, player, round(score - mean, 2) if len(rivals) > 1 else None)
            for score, number, player in sorted(rivals, key=lambda each: -each[0])
        ]
        comparisons.append(SeatComparison(seat, size, round(mean, 2), players))
    return comparisons
