"""The routes of a game's history, and of a finished one: rematch, replay, play on and its file."""

from typing import Annotated

import msgspec
from fastapi import APIRouter, Query, Request, Response

from app.archive.import_checks import BrokenStep
from app.games.words import Malformed
from app.rooms.model.commands import SeatNumber, read_as
from app.web.api.create import check_may_found
from app.web.http import caller, responses
from app.web.http.abandonment import unless_abandoned
from app.web.http.bodies import read_body, read_upload
from app.web.http.responses import JsonResponse
from app.web.http.viewer import check_may_look, viewer_of
from app.web.services import services_of

router = APIRouter()


class PlayOn(msgspec.Struct):
    seq: Annotated[int, msgspec.Meta(ge=0)]
    seat: SeatNumber | None = None
    same_deal: bool = False


@router.post("/api/rooms/{room_id}/rematch")
async def rematch(request: Request, room_id: str) -> Response:
    services = services_of(request)
    guest = caller.named(await caller.guest_of(request))
    services.limits.new_room(caller.address_of(request))
    await check_may_look(request, room_id)
    return _link(request, await services.archive.rematch(room_id, guest))


@router.get("/api/rooms/{room_id}/replay")
async def replay(request: Request, room_id: str, seat: Annotated[int, Query(ge=0)] = 0) -> Response:
    services = services_of(request)
    services.limits.whole_game(caller.address_of(request))
    await check_may_look(request, room_id)
    return JsonResponse(await unless_abandoned(request, services.archive.replay(room_id, seat)))


@router.get("/api/rooms/{room_id}/history")
async def history(
    request: Request, room_id: str, after: Annotated[int, Query(ge=0)] = 0
) -> Response:
    services = services_of(request)
    guest, seat = await viewer_of(request)
    reader = guest.id if guest else None
    services.limits.history(reader or caller.address_of(request))
    await check_may_look(request, room_id)
    page = services.archive.history(room_id, reader, seat, after)
    return JsonResponse(await unless_abandoned(request, page))


@router.get("/api/rooms/{room_id}/last_command")
async def last_command(request: Request, room_id: str) -> Response:
    services = services_of(request)
    guest = caller.named(await caller.guest_of(request))
    services.limits.history(guest.id)
    await check_may_look(request, room_id)
    return JsonResponse({"seq": await services.archive.last_command(room_id, guest)})


@router.post("/api/rooms/{room_id}/play_on")
async def play_on(request: Request, room_id: str) -> Response:
    services = services_of(request)
    guest = caller.named(await caller.guest_of(request))
    body = read_as(PlayOn, await read_body(request))
    await check_may_found(request, guest)
    services.limits.whole_game(caller.address_of(request))
    services.limits.new_room(caller.address_of(request))
    await check_may_look(request, room_id)
    founding = services.archive.play_on(
        room_id, guest, body.seq, body.seat, same_deal=body.same_deal
    )
    return _link(request, await unless_abandoned(request, founding))


@router.get("/api/rooms/{room_id}/export")
async def export_game(request: Request, room_id: str) -> Response:
    services = services_of(request)
    services.limits.whole_game(caller.address_of(request))
    await check_may_look(request, room_id)
    return responses.download(*await unless_abandoned(request, services.archive.export(room_id)))


@router.post("/api/imports")
async def import_game(request: Request) -> Response:
    services = services_of(request)
    guest = caller.named(await caller.guest_of(request))
    await check_may_found(request, guest)
    services.limits.new_deck(caller.address_of(request))
    services.limits.new_room(caller.address_of(request))
    try:
        room_id = await services.archive.bring_in(await read_upload(request), guest)
    except BrokenStep as broken:
        return _refuse(request, broken)
    return _link(request, room_id)


def _link(request: Request, room_id: str) -> Response:
    return JsonResponse({"id": room_id, "url": caller.room_url(request, room_id)})


def _refuse(request: Request, broken: BrokenStep) -> Response:
    code, step = broken.cause.code, broken.step
    cause = caller.language_of(request).explain(broken.cause)
    if step:
        placed = Malformed(code, "Step {step} of the file: {cause}", step=step, cause=cause)
    else:
        placed = Malformed(code, "The file’s first position: {cause}", cause=cause)
    return JsonResponse(responses.refused(request, placed) | {"step": step}, 400)
