"""A guest on any device: their games, and the links and codes that carry them to another."""

from datetime import UTC, datetime
from typing import Annotated

import msgspec
from fastapi import APIRouter, Request, Response

from app.guests.codes import new_code
from app.guests.devices import LINK_SECONDS, Link
from app.rooms.model.commands import read_as
from app.storage.records import Guest
from app.web.http import caller
from app.web.http.bodies import read_body
from app.web.http.responses import JsonResponse
from app.web.my_games import count_games, games_of, record_of
from app.web.pages import rendering
from app.web.qr import qr_data_uri
from app.web.services import services_of

router = APIRouter()


class NewLink(msgspec.Struct):
    room: str | None = None


class Presented(msgspec.Struct):
    """A link's secret travels in a body, since addresses end up in logs."""

    secret: str


class Typed(msgspec.Struct):
    code: Annotated[str, msgspec.Meta(max_length=1000)]


@router.get("/api/guests/me/rooms")
async def list_rooms(request: Request) -> Response:
    return JsonResponse(await games_of(request, await caller.acting_guest(request)))


@router.get("/api/guests/me/record")
async def read_record(request: Request) -> Response:
    return JsonResponse(await record_of(request, await caller.acting_guest(request)))


@router.get("/api/guests/me/recovery")
async def read_recovery(request: Request) -> Response:
    guest = await caller.acting_guest(request)
    made_at = await services_of(request).devices.recovery_code_date(guest)
    return JsonResponse({"created_at": datetime.fromtimestamp(made_at, UTC) if made_at else None})


@router.post("/api/guests/me/recovery")
async def renew_recovery(request: Request) -> Response:
    guest = await caller.acting_guest(request)
    return JsonResponse({"code": await services_of(request).devices.renew_recovery_code(guest)})


@router.post("/api/guests/me/links")
async def create_link(request: Request) -> Response:
    services, guest = services_of(request), await caller.acting_guest(request)
    room = read_as(NewLink, await read_body(request)).room
    if room is not None:
        async with services.rooms.open(room):
            pass
    code = new_code()
    return JsonResponse(await offer_link(request, guest, room, LINK_SECONDS, code) | {"code": code})


async def offer_link(
    request: Request, guest: Guest, room: str | None, seconds: float, code: str | None = None
) -> dict[str, object]:
    secret = await services_of(request).devices.offer(guest, room, seconds, code)
    # Browsers keep a fragment to themselves: it reaches no log and no referrer.
    url = f"{caller.site_url(request)}/link#{secret}"
    return {"url": url, "qr": qr_data_uri(url), "seconds": seconds}


@router.api_route("/link", methods=["GET", "HEAD"])
async def link_page(request: Request) -> Response:
    return rendering.render(request, "link.html", await caller.guest_of(request))


@router.post("/api/links/code")
async def redeem_code(request: Request) -> Response:
    caller.check_origin(request)
    code = read_as(Typed, await read_body(request)).code
    secret = await services_of(request).devices.redeem(code, caller.address_of(request))
    return JsonResponse({"secret": secret})


@router.post("/api/links/preview")
async def preview_link(request: Request) -> Response:
    """Whom a link carries, and whom it would replace on this device. It changes nothing."""
    services, present = services_of(request), await caller.guest_of(request)
    link = await services.devices.look_at(read_as(Presented, await read_body(request)).secret)
    replaces = None
    if present and present.id != link.guest.id:
        replaces = {
            "name": present.name,
            "games": await count_games(request, present),
            "groups": len(await services.groups.directory.of_guest(present.id)),
        }
    return JsonResponse(_describe(link) | {"already": present == link.guest, "replaces": replaces})


@router.post("/api/links/claim")
async def claim_link(request: Request) -> Response:
    caller.check_origin(request)
    secret = read_as(Presented, await read_body(request)).secret
    link, token = await services_of(request).devices.claim(secret)
    response = JsonResponse(_describe(link) | {"id": link.guest.id, "token": token})
    if "origin" in request.headers:
        caller.remember(request, response, token)
    return response


def _describe(link: Link) -> dict[str, object]:
    return {"name": link.guest.name, "room": link.room}
