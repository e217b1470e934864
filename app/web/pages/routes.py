"""The pages. Opening one changes nothing, so a link's preview takes no seat."""

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import RedirectResponse
from msgspec import to_builtins
from msgspec.json import encode

from app.daily.comparing import progress
from app.games.words import Malformed
from app.storage.daily import DailyStore
from app.storage.decks import DeckStore
from app.web.catalogue import describe_game, describe_games
from app.web.http import caller
from app.web.http.bodies import UPLOAD_MIB
from app.web.http.viewer import open_room
from app.web.my_games import games_and_record
from app.web.pages import assets
from app.web.pages.rendering import render
from app.web.qr import qr_response
from app.web.services import services_of

router = APIRouter(include_in_schema=False)


@router.api_route("/", methods=["GET", "HEAD"])
async def home(request: Request) -> Response:
    games = describe_games(caller.language_of(request), services_of(request).policy)
    guest = await caller.guest_of(request)
    # In the page, since a list that came later would move the buttons below it under a finger.
    mine = encode(await games_and_record(request, guest)).decode() if guest else None
    groups = await services_of(request).groups.directory.of_guest(guest.id) if guest else []
    decks = await DeckStore(services_of(request).database, guest.id).all() if guest else []
    tries = await DailyStore(services_of(request).database).tries_of(guest.id) if guest else []
    return render(
        request,
        "home.html",
        guest,
        games=games,
        mine=mine,
        groups=groups,
        daily={game["id"]: progress(tries, game["id"]) for game in games},
        decks=to_builtins(decks),
        upload_mib=UPLOAD_MIB,
    )


@router.api_route("/r/{room_id}", methods=["GET", "HEAD"])
async def room_page(request: Request, room_id: str) -> Response:
    return await _render_room(request, "room.html", room_id)


@router.api_route("/r/{room_id}/replay", methods=["GET", "HEAD"])
async def replay_page(request: Request, room_id: str) -> Response:
    return await _render_room(request, "replay.html", room_id)


@router.api_route("/r/{room_id}/screen", methods=["GET", "HEAD"])
async def screen_page(request: Request, room_id: str) -> Response:
    return await _render_room(request, "screen.html", room_id)


@router.get("/r/{room_id}/qr.svg")
async def room_qr_code(request: Request, room_id: str) -> Response:
    async with open_room(request, room_id):
        try:
            return qr_response(caller.room_url(request, room_id))
        except Malformed:
            raise HTTPException(404) from None


@router.get("/favicon.ico")
async def favicon(request: Request) -> Response:
    root = services_of(request).settings.root_path
    return RedirectResponse(root + assets.address("images/favicon.svg"))


async def _render_room(request: Request, template: str, room_id: str) -> Response:
    async with open_room(request, room_id) as room:
        edition = room.head.edition
    return render(
        request,
        template,
        await caller.guest_of(request),
        about=edition.game.id,
        room_id=room_id,
        game=describe_game(edition.game, caller.language_of(request)),
        deck=edition.digest if edition.custom else None,
        room_url=caller.room_url(request, room_id),
    )
