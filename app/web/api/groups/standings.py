"""A group's standings, its seasons, and its results as a spreadsheet."""

import time

import msgspec
from fastapi import APIRouter, Request, Response

from app.decks.exports import Rows
from app.games.registry import GAMES, find_game
from app.games.words import N_
from app.groups import roster
from app.groups.standings import seasons
from app.groups.standings.documents import describe_board
from app.groups.standings.export import results_sheet, standings_sheet
from app.groups.standings.ledger import ALL_TIME, Ledger
from app.rooms.model.commands import read_as
from app.storage.groups.records import Group
from app.web.api.groups.access import as_member, unblocked_guest
from app.web.http import caller
from app.web.http.bodies import read_body
from app.web.http.responses import JsonResponse
from app.web.http.spreadsheets import download_sheets
from app.web.services import services_of

router = APIRouter()

_RESULTS, _STANDINGS = N_("Results"), N_("Standings")


class NewSeason(msgspec.Struct):
    name: str = ""


class SeasonName(msgspec.Struct):
    name: str


@router.get("/api/groups/{group_id}/standings")
async def read_standings(
    request: Request, group_id: str, season: str | None = None, game: str | None = None
) -> Response:
    """A game that was not played in that season gives way to the latest that was."""
    (group, _), language = await as_member(request, group_id), caller.language_of(request)
    ledger = await services_of(request).groups.standings.ledger(group)
    if season != ALL_TIME:
        season = seasons.find(ledger.seasons, season).id if season else ledger.seasons[-1].id
    played = ledger.games_in(season)
    games = [
        {"id": each.id, "title": language.gettext(each.title), "played": played[each.id]}
        for each in GAMES.values()
        if each.id in played
    ]
    if not game or find_game(game).id not in played:
        game = next(iter(played), None)
    answer = {"season": season, "games": games, "game": None, "rows": []}
    if game:
        answer |= describe_board(group, GAMES[game], await ledger.board(season, game), language)
    return JsonResponse(answer)


@router.post("/api/groups/{group_id}/seasons")
async def start_season(request: Request, group_id: str) -> Response:
    guest, body = await unblocked_guest(request), read_as(NewSeason, await read_body(request))
    season = await services_of(request).groups.standings.start_season(group_id, guest.id, body.name)
    return JsonResponse({"id": season.id})


@router.patch("/api/groups/{group_id}/seasons/{season_id}")
async def rename_season(request: Request, group_id: str, season_id: str) -> Response:
    guest, body = await unblocked_guest(request), read_as(SeasonName, await read_body(request))
    standings = services_of(request).groups.standings
    await standings.rename_season(group_id, guest.id, season_id, body.name)
    return Response(status_code=204)


@router.delete("/api/groups/{group_id}/seasons/{season_id}")
async def take_back_season(request: Request, group_id: str, season_id: str) -> Response:
    guest = await unblocked_guest(request)
    await services_of(request).groups.standings.take_back_season(group_id, guest.id, season_id)
    return Response(status_code=204)


@router.get("/api/groups/{group_id}/results.csv")
async def download_results(request: Request, group_id: str) -> Response:
    group, ledger, closed = await _to_export(request, group_id)
    language = caller.language_of(request)
    title = language.gettext(_RESULTS)
    return await download_sheets(
        f"{group.name} {title}",
        "csv",
        language,
        lambda: {title: results_sheet(group, ledger, closed, language)},
    )


@router.get("/api/groups/{group_id}/results.xlsx")
async def download_results_workbook(request: Request, group_id: str) -> Response:
    group, ledger, closed = await _to_export(request, group_id)
    language = caller.language_of(request)
    title, spans = language.gettext(_RESULTS), [season.id for season in reversed(ledger.seasons)]
    boards = {
        (season, game): await ledger.board(season, game)
        for season in ([*spans, ALL_TIME] if len(spans) > 1 else spans)
        for game in ledger.games_in(season)
    }

    def sheets() -> dict[str, Rows]:
        return {
            title: results_sheet(group, ledger, closed, language),
            language.gettext(_STANDINGS): standings_sheet(group, ledger, boards, language),
        }

    return await download_sheets(f"{group.name} {title}", "xlsx", language, sheets)


async def _to_export(request: Request, group_id: str) -> tuple[Group, Ledger, set[str]]:
    """With the rooms that the caller may not look at yet."""
    services, (group, member) = services_of(request), await as_member(request, group_id)
    roster.organiser_of(group, member.guest)
    services.limits.export(member.guest)
    ledger = await services.groups.standings.ledger(group)
    schedule = await services.groups.meetings.schedules.read(group)
    return group, ledger, schedule.closed_to(member.guest, time.time())
