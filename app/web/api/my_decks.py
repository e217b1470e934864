"""The decks that a guest keeps, and which of them their next table gets."""

import re

import msgspec
from fastapi import APIRouter, Request, Response

from app.games.registry import find_game
from app.games.words import Malformed
from app.refusals import Missing
from app.rooms.model.commands import read_as
from app.rooms.model.edition import Edition
from app.storage.decks import DeckStore, KeptDeck
from app.storage.records import Guest
from app.text import read_name
from app.web.api.rooms import Naming
from app.web.http import caller
from app.web.http.bodies import read_body
from app.web.http.responses import JsonResponse
from app.web.services import services_of

router = APIRouter()

MOST_DECKS = 30


class DeckChoice(msgspec.Struct):
    game: str
    deck: str | None


def store_of(request: Request, guest: Guest) -> DeckStore:
    return DeckStore(services_of(request).database, guest.id)


@router.get("/api/guests/me/decks")
async def list_decks(request: Request) -> Response:
    return JsonResponse(await store_of(request, await caller.acting_guest(request)).all())


@router.put("/api/guests/me/chosen-deck")
async def choose_deck(request: Request) -> Response:
    store = store_of(request, await caller.acting_guest(request))
    choice = read_as(DeckChoice, await read_body(request))
    digest = None if choice.deck is None else _digest(choice.deck)
    if not await store.choose(find_game(choice.game).id, digest):
        raise _not_mine()
    return Response(status_code=204)


@router.patch("/api/guests/me/decks/{deck}")
async def rename_deck(request: Request, deck: str) -> Response:
    guest = await caller.acting_guest(request)
    services_of(request).policy.check_guest(guest.id)
    name = read_deck_name(read_as(Naming, await read_body(request)).name)
    if not await store_of(request, guest).rename(_digest(deck), name):
        raise _not_mine()
    return Response(status_code=204)


@router.delete("/api/guests/me/decks/{deck}")
async def forget_deck(request: Request, deck: str) -> Response:
    await store_of(request, await caller.acting_guest(request)).forget(_digest(deck))
    return Response(status_code=204)


def read_deck_name(typed: str) -> str:
    if not typed.strip():
        raise Malformed("empty_name", "Give the deck a name.")
    return read_name(typed)


async def remember(
    store: DeckStore,
    edition: Edition,
    name: str,
    *,
    choose: bool,
    aside: str | None = None,
    replaces: str | None = None,
) -> str:
    """Return the name that it is kept under."""
    deck = KeptDeck(edition.digest, edition.game.id, name, choose)
    kept = await store.keep(deck, MOST_DECKS, aside=aside, replaces=replaces and _digest(replaces))
    if kept is None:
        raise Malformed(
            "too_many_decks", "You can keep {most} decks. Forget one first.", most=MOST_DECKS
        )
    return kept


def _digest(text: str) -> str:
    if not re.fullmatch("[0-9a-f]{64}", text):
        raise _not_mine()
    return text


def _not_mine() -> Missing:
    return Missing("no_deck", "This deck is not among yours. Reload the page.")
