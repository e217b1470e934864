"""The routes of the daily deal."""

from datetime import date

import msgspec
from fastapi import APIRouter, Request, Response

from app.daily.comparing import comparison
from app.daily.dealing import Dealer
from app.games.registry import find_game
from app.rooms.model.commands import read_as
from app.rooms.model.daily import today
from app.storage.daily import DailyStore
from app.web.api.create import check_may_found
from app.web.http import caller
from app.web.http.responses import JsonResponse
from app.web.services import services_of

router = APIRouter()


class Asked(msgspec.Struct):
    day: date = msgspec.field(default_factory=today)


@router.post("/api/games/{game_id}/daily")
async def play_daily(request: Request, game_id: str) -> Response:
    services, game = services_of(request), find_game(game_id)
    guest = caller.named(await caller.guest_of(request))
    await check_may_found(request, guest)
    services.limits.new_room(caller.address_of(request))
    room = await Dealer(services.rooms, DailyStore(services.database)).room_for(guest, game)
    return JsonResponse({"id": room, "url": caller.room_url(request, room)})


@router.get("/api/games/{game_id}/daily")
async def read_daily(request: Request, game_id: str) -> Response:
    services, game = services_of(request), find_game(game_id)
    guest = caller.named(await caller.guest_of(request))
    services.limits.history(guest.id)
    day = read_as(Asked, dict(request.query_params)).day
    return JsonResponse(await comparison(DailyStore(services.database), guest.id, game.id, day))
