"""The routes by which a host has a table announce on Discord or Slack. None gives the address."""

import msgspec
from fastapi import APIRouter, Request, Response

from app.rooms.model.commands import read_as
from app.storage.webhooks import Webhook
from app.web.http import caller
from app.web.http.bodies import read_body
from app.web.http.responses import JsonResponse
from app.web.http.viewer import open_room
from app.web.services import services_of

router = APIRouter()


class NewWebhook(msgspec.Struct):
    url: str


@router.put("/api/rooms/{room_id}/webhook")
async def set_webhook(request: Request, room_id: str) -> Response:
    services, guest = services_of(request), await _guest_in_good_standing(request)
    url = read_as(NewWebhook, await read_body(request)).url.strip()
    services.limits.webhook_call(caller.address_of(request))
    language, site = caller.language_of(request).code, caller.site_url(request)
    async with open_room(request, room_id) as room:
        service = await services.webhooks.set(room, Webhook(room.id, url, guest, language, site))
    return JsonResponse({"service": service})


@router.post("/api/rooms/{room_id}/webhook/test", status_code=204)
async def try_webhook(request: Request, room_id: str) -> None:
    services, guest = services_of(request), await _guest_in_good_standing(request)
    services.limits.webhook_call(caller.address_of(request))
    async with open_room(request, room_id) as room:
        await services.webhooks.test(room, guest)


@router.delete("/api/rooms/{room_id}/webhook", status_code=204)
async def remove_webhook(request: Request, room_id: str) -> None:
    services, guest = services_of(request), await _guest_in_good_standing(request)
    async with open_room(request, room_id) as room:
        await services.webhooks.remove(room, guest)


async def _guest_in_good_standing(request: Request) -> str:
    guest = await caller.acting_guest(request)
    services_of(request).policy.check_guest(guest.id)
    return guest.id
