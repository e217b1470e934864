"""The card editor: its page, the preview of one card, and saving a whole deck."""

from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Request, Response

from app.games import sheets
from app.games.forms import Field, Form, Values
from app.games.interface import AnyGame
from app.games.registry import find_game
from app.games.words import Malformed
from app.i18n.catalogues import Language
from app.refusals import Missing, TooLarge
from app.rooms.model.commands import read_as
from app.web.api import decks, my_decks
from app.web.catalogue import describe_game
from app.web.http import caller
from app.web.http.bodies import parse, read_body, read_upload
from app.web.http.responses import JsonResponse
from app.web.pages.rendering import render
from app.web.services import services_of

router = APIRouter()

MOST_KIB = 1024
MOST_ASIDE_KIB = 200


class Line(msgspec.Struct):
    row: Values
    aside: bool = False
    """Kept for later, but out of the deck."""


class EditedDeck(msgspec.Struct):
    name: str
    lines: Annotated[list[Line], msgspec.Meta(max_length=sheets.MOST_ROWS)]
    replaces: str | None = None
    choose: bool = True


@router.api_route("/decks/{game_id}", methods=["GET", "HEAD"], include_in_schema=False)
async def editor_page(request: Request, game_id: str, deck: str | None = None) -> Response:
    game, language = find_game(game_id), caller.language_of(request)
    form, guest = _form_of(game), await caller.guest_of(request)
    edition = await services_of(request).rooms.edition(game, deck)
    lines = [
        {"row": row, "card": card, "aside": False}
        for row, card in form.rows(edition.rules.components, language.code)
    ]
    name = None
    if guest and deck:
        store = my_decks.store_of(request, guest)
        name = next((each.name for each in await store.all() if each.deck == deck), None)
        lines += msgspec.json.decode(await store.aside(deck))
    start = {
        "game": game.id,
        "deck": deck,
        "name": name,
        "lines": lines,
        "field": _translated(form.field(language.code), language),
        "most": sheets.MOST_ROWS,
    }
    return render(
        request,
        "deck-editor.html",
        guest,
        about=game.id,
        game=describe_game(game, language),
        start=msgspec.json.encode(start).decode(),
    )


@router.post("/api/games/{game_id}/decks/preview")
async def preview_card(request: Request, game_id: str) -> Response:
    form, language = _form_of(find_game(game_id)), caller.language_of(request)
    guest = await caller.guest_of(request)
    services_of(request).limits.card_preview(guest.id if guest else caller.address_of(request))
    line = read_as(Line, await read_body(request))
    try:
        preview = form.preview(line.row, language.code)
    except msgspec.ValidationError as error:
        raise _misshapen(error) from None
    mistakes = [
        {"field": key, "message": decks.advice_on(each, language)} for key, each in preview.mistakes
    ]
    return JsonResponse({"card": preview.card, "mistakes": mistakes})


@router.post("/api/games/{game_id}/decks/edited")
async def save_deck(request: Request, game_id: str) -> Response:
    game, language = find_game(game_id), caller.language_of(request)
    form = _form_of(game)
    guest = await decks.uploader(request, game)
    body = await read_upload(request)
    if len(body) > MOST_KIB * 1024:
        raise TooLarge("too_large", "A message is at most {most} KiB.", most=MOST_KIB)
    edited = read_as(EditedDeck, parse(body))
    name = my_decks.read_deck_name(edited.name)
    try:
        file, aside = await decks.in_turn(_split, form, edited.lines, language.code)
        edition = await decks.read_edition(game, file)
    except msgspec.ValidationError as error:
        raise _misshapen(error) from None
    except sheets.Mistakes as mistakes:
        listed = [
            # The header is row 1.
            {"line": each.row and each.row - 2, "message": decks.advice_on(each, language)}
            for each in mistakes.found
        ]
        return decks.refuse(request, mistakes, listed)
    await services_of(request).rooms.keep(edition)
    name = await my_decks.remember(
        my_decks.store_of(request, guest),
        edition,
        name,
        choose=edited.choose,
        aside=aside,
        replaces=edited.replaces,
    )
    return decks.accept(request, edition, name)


def _split(form: Form[Any], lines: list[Line], language: str) -> tuple[bytes, str]:
    """The deck as a file, and the lines that are set aside as JSON."""
    file = sheets.as_file(form.table([{} if line.aside else line.row for line in lines], language))
    aside = [
        {"row": line.row, "card": preview.card, "aside": True}
        for line in lines
        if (preview := form.preview(line.row, language)).aside or line.aside
    ]
    kept = msgspec.json.encode(aside)
    if len(kept) > MOST_ASIDE_KIB * 1024:
        raise TooLarge("too_large", "Too many cards are set aside. Remove some of them.")
    return file, kept.decode()


def _form_of(game: AnyGame) -> Form[Any]:
    form = decks.sheet_of(game).form
    if form is None:
        raise Missing("no_editor", "This game’s deck can only be changed in a spreadsheet.")
    return form


def _misshapen(error: msgspec.ValidationError) -> Malformed:
    return Malformed(
        "malformed", "The message has the wrong shape ({detail}).", detail=str(error)[:200]
    )


def _translated(field: Field, language: Language) -> Field:
    choices = tuple(
        msgspec.structs.replace(
            choice,
            label=language.gettext(choice.label).format(value=choice.value),
            fields=tuple(_translated(inner, language) for inner in choice.fields),
        )
        for choice in field.choices
    )
    item = field.item and _translated(field.item, language)
    label = language.gettext(field.label)
    return msgspec.structs.replace(field, label=label, choices=choices, item=item)
