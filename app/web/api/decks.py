"""A game's deck as a spreadsheet: down to be edited, and up again to be played with."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import TypeVar

from fastapi import APIRouter, Request, Response

from app.decks.reading import read_file
from app.decks.writing import write_workbook
from app.games import sheets
from app.games.cells import excerpt
from app.games.interface import AnyGame, AnySheet
from app.games.registry import find_game
from app.games.words import Malformed
from app.i18n.catalogues import Language
from app.refusals import Missing
from app.rooms.model.edition import Edition, edition_with
from app.storage.records import Guest
from app.web.api import my_decks
from app.web.api.create import check_may_found
from app.web.http import caller, responses
from app.web.http.bodies import UPLOAD_MIB, read_upload
from app.web.http.responses import JsonResponse
from app.web.http.spreadsheets import XLSX, separator_for
from app.web.services import services_of

T = TypeVar("T")

router = APIRouter()

# One file at a time: while it is read, a file takes many times its size in memory.
_reader = ThreadPoolExecutor(1, "decks")


@router.get("/api/games/{game_id}/deck.csv")
async def download_deck(request: Request, game_id: str, deck: str | None = None) -> Response:
    game, language = find_game(game_id), caller.language_of(request)
    sheet = sheet_of(game)
    edition = await services_of(request).rooms.edition(game, deck)
    separator = separator_for(language)
    file = sheets.write_table(sheet.write(edition.rules.components, language.code), separator)
    return Response(file, media_type="text/csv", headers=_attachment(edition, "csv"))


@router.get("/api/games/{game_id}/deck.xlsx")
async def download_workbook(request: Request, game_id: str, deck: str | None = None) -> Response:
    game = find_game(game_id)
    sheet_of(game)
    edition = await services_of(request).rooms.edition(game, deck)
    file = await in_turn(_workbook, edition, caller.language_of(request).code)
    return Response(file, media_type=XLSX, headers=_attachment(edition, "xlsx"))


@router.post("/api/games/{game_id}/decks")
async def upload_deck(request: Request, game_id: str, name: str | None = None) -> Response:
    game, language = find_game(game_id), caller.language_of(request)
    guest = await uploader(request, game)
    file = await read_upload(request)
    name = name if name is None else my_decks.read_deck_name(name)
    try:
        edition = await read_edition(game, file)
    except sheets.Mistakes as mistakes:
        listed = [
            {"row": each.row, "column": each.column, "message": _explain(each, language)}
            for each in mistakes.found
        ]
        return refuse(request, mistakes, listed)
    await services_of(request).rooms.keep(edition)
    if name is None or not edition.custom:
        return accept(request, edition, None)
    store = my_decks.store_of(request, guest)
    return accept(request, edition, await my_decks.remember(store, edition, name, choose=False))


def sheet_of(game: AnyGame) -> AnySheet:
    if game.sheet is None:
        raise Missing("no_sheet", "This game is only played with its own components.")
    return game.sheet


async def uploader(request: Request, game: AnyGame) -> Guest:
    """The caller, if they may bring a deck now."""
    services, guest = services_of(request), caller.named(await caller.guest_of(request))
    sheet_of(game)
    await check_may_found(request, guest)
    services.policy.check_new_game(game)
    services.limits.new_deck(caller.address_of(request))
    return guest


async def in_turn(work: Callable[..., T], *arguments: object) -> T:
    return await asyncio.get_running_loop().run_in_executor(_reader, work, *arguments)


async def read_edition(game: AnyGame, file: bytes) -> Edition:
    try:
        return await in_turn(
            lambda: edition_with(game, read_file(sheet_of(game), file, UPLOAD_MIB))
        )
    except sheets.Mistake as mistake:
        raise sheets.Mistakes([mistake]) from None


def accept(request: Request, edition: Edition, name: str | None) -> Response:
    language = caller.language_of(request)
    summary = [
        {"label": language.gettext(label), "count": count}
        for label, count in sheet_of(edition.game).summary(edition.rules.components).items()
    ]
    answer = {"deck": edition.digest, "custom": edition.custom, "summary": summary}
    return JsonResponse(answer | ({"name": name} if name else {}))


def refuse(
    request: Request, mistakes: sheets.Mistakes, listed: Sequence[Mapping[str, object]]
) -> Response:
    refused = responses.refused(request, mistakes.found[0])
    return JsonResponse(refused | {"message": listed[0]["message"], "mistakes": listed}, 400)


def advice_on(mistake: sheets.Mistake, language: Language) -> str:
    return language.explain(mistake.spelt_in(language.code))


@lru_cache(maxsize=16)
def _workbook(edition: Edition, language: str) -> bytes:
    sheet = sheet_of(edition.game)
    keywords = sheet.form.keywords(language) if sheet.form else {}
    return write_workbook(sheet.write(edition.rules.components, language), keywords)


def _attachment(edition: Edition, extension: str) -> dict[str, str]:
    name = f"{edition.game.id}-{edition.digest[:8] if edition.custom else 'standard'}"
    return {"Content-Disposition": f'attachment; filename="{name}.{extension}"'}


def _explain(mistake: sheets.Mistake, language: Language) -> str:
    advice = advice_on(mistake, language)
    row, heading = mistake.row, mistake.heading or ""
    if row is None:
        return advice
    if not heading:
        placed = Malformed(mistake.code, "Row {row}: {advice}", row=row, advice=advice)
    elif mistake.column is None:
        placed = Malformed(
            mistake.code,
            "Row {row}, missing column “{heading}”: {advice}",
            row=row,
            heading=heading,
            advice=advice,
        )
    else:
        placed = Malformed(
            mistake.code,
            "Row {row}, column {column} ({heading}): {advice}",
            row=row,
            column=mistake.column,
            heading=excerpt(heading),
            advice=advice,
        )
    return language.explain(placed)
