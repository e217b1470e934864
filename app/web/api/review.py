"""The routes of a finished game's review."""

from functools import partial
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Query, Request, Response

from app.archive.service import check_seat, finished
from app.rooms.model.commands import read_as
from app.web.http import caller
from app.web.http.bodies import read_body
from app.web.http.responses import JsonResponse
from app.web.http.viewer import open_room
from app.web.services import services_of

router = APIRouter()


class Retry(msgspec.Struct):
    seq: int
    move: dict[str, Any]


@router.get("/api/rooms/{room_id}/review")
async def read_review(
    request: Request, room_id: str, seat: Annotated[int | None, Query(ge=0)] = None
) -> Response:
    services, address = services_of(request), caller.address_of(request)
    guest = await caller.guest_of(request)
    services.limits.history(guest.id if guest else address)
    async with open_room(request, room_id) as room:
        end = await finished(room)
    check_seat(end, seat or 0)
    numbered = list(enumerate(end.state.seats))
    own = [number for number, each in numbered if guest and guest.id in each.held_by]
    seats = [seat] if seat is not None else own or range(len(numbered))
    charge = partial(services.limits.whole_game, address)
    review = await services.reviews.read(room_id, end, seats, charge)
    if isinstance(review, dict):
        return JsonResponse(review)
    return JsonResponse({"progress": round(review, 2)}, 202, {"Retry-After": "1"})


@router.post("/api/rooms/{room_id}/review/retry")
async def retry_move(request: Request, room_id: str) -> Response:
    services = services_of(request)
    caller.check_origin(request)
    guest = await caller.guest_of(request)
    async with open_room(request, room_id) as room:
        end = await finished(room)
    body = read_as(Retry, await read_body(request))
    services.limits.hint(guest.id if guest else caller.address_of(request))
    return JsonResponse({"cost": await services.reviews.retry(room_id, end, body.seq, body.move)})
