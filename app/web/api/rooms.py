"""The JSON API."""

from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Request, Response

from app.games.registry import find_game
from app.rooms.handlers.draft import Sender
from app.rooms.model import commands
from app.rooms.model.commands import read_as
from app.web.api.create import check_may_found
from app.web.catalogue import describe_games
from app.web.http import caller, responses
from app.web.http.bodies import read_body
from app.web.http.responses import JsonResponse
from app.web.http.viewer import open_room, viewer_of
from app.web.services import services_of

router = APIRouter()

# Comparing a passphrase sorts its accents, which takes quadratic time.
Spoken = Annotated[str, msgspec.Meta(max_length=1000)]


class Naming(msgspec.Struct):
    name: str


class NewRoom(msgspec.Struct):
    game: str
    seats: int
    options: dict[str, Any] | None = None
    sit: bool = True
    deck: str | None = None
    passphrase: Spoken | None = None


class HintWanted(msgspec.Struct):
    seat: commands.SeatNumber | None = None


class Passphrase(msgspec.Struct):
    passphrase: Spoken


@router.get("/api/games")
async def list_games(request: Request) -> Response:
    return JsonResponse(describe_games(caller.language_of(request), services_of(request).policy))


@router.post("/api/guests")
async def create_guest(request: Request) -> Response:
    services = services_of(request)
    caller.check_origin(request)
    body = read_as(Naming, await read_body(request))
    services.limits.new_guest(caller.address_of(request))
    guest, token = await services.guests.welcome(body.name)
    response = JsonResponse({"id": guest.id, "token": token})
    # Only browsers name their origin. A program that keeps cookies would otherwise pass for its
    # latest guest whenever it means to be a spectator.
    if "origin" in request.headers:
        caller.remember(request, response, token)
    return response


@router.get("/api/guests/me")
async def read_guest(request: Request) -> Response:
    return JsonResponse(await caller.acting_guest(request))


@router.patch("/api/guests/me")
async def rename_guest(request: Request) -> Response:
    services = services_of(request)
    guest = caller.named(await caller.guest_of(request))
    services.limits.command(guest.id)
    services.policy.check_guest(guest.id)
    guest = await services.guests.rename(guest, read_as(Naming, await read_body(request)).name)
    await services.rooms.guest_renamed(guest.id)
    return JsonResponse(guest)


@router.post("/api/guests/me/passphrase")
async def give_passphrase(request: Request) -> Response:
    guest = await caller.acting_guest(request)
    await check_may_found(request, guest, read_as(Passphrase, await read_body(request)).passphrase)
    return Response(status_code=204)


@router.post("/api/rooms")
async def create_room(request: Request) -> Response:
    services = services_of(request)
    host = caller.named(await caller.guest_of(request))
    body = read_as(NewRoom, await read_body(request))
    await check_may_found(request, host, body.passphrase)
    services.limits.new_room(caller.address_of(request))
    room_id = await services.rooms.create(
        host, find_game(body.game), body.seats, body.options or {}, sit=body.sit, deck=body.deck
    )
    return JsonResponse({"id": room_id, "url": caller.room_url(request, room_id)})


@router.get("/api/rooms/{room_id}")
async def read_room(request: Request, room_id: str) -> Response:
    guest, seat = await viewer_of(request)
    async with open_room(request, room_id) as room:
        seq, document = await room.document(guest.id if guest else None, seat)
    return JsonResponse({"seq": seq, "document": document})


@router.get("/api/rooms/{room_id}/components")
async def read_components(request: Request, room_id: str) -> Response:
    async with open_room(request, room_id) as room:
        components = room.head.edition.components
    headers = {"Cache-Control": "private, max-age=31536000, immutable"}
    return Response(components, media_type="application/json", headers=headers)


@router.get("/api/rooms/{room_id}/log")
async def read_log(request: Request, room_id: str, after: int = 0) -> Response:
    guest, seat = await viewer_of(request)
    async with open_room(request, room_id) as room:
        events, more = await room.log(guest.id if guest else None, seat, max(0, after))
    return JsonResponse({"events": events, "more": more})


@router.post("/api/rooms/{room_id}/hint")
async def ask_for_hint(request: Request, room_id: str) -> Response:
    services, guest = services_of(request), caller.named(await caller.guest_of(request))
    wanted = read_as(HintWanted, await read_body(request))
    services.limits.hint(guest.id)
    async with open_room(request, room_id) as room:
        decision, advice = await services_of(request).worker.hints.ask(room, guest.id, wanted.seat)
    return JsonResponse({"decision": decision, "move": advice.move, "reason": advice.reason})


@router.post("/api/rooms/{room_id}/commands")
async def send_command(request: Request, room_id: str) -> Response:
    services = services_of(request)
    message = await read_body(request)
    try:
        guest = caller.named(await caller.guest_of(request))
        services.limits.command(guest.id)
        command = commands.read_command(message)
        async with open_room(request, room_id) as room:
            seq = await room.submit(Sender(guest.id), command)
    except responses.REFUSABLE as error:
        refusal = responses.as_refusal(error)
        return responses.refused_response(request, refusal, commands.id_of(message))
    return JsonResponse(responses.ack(command.id, seq))
