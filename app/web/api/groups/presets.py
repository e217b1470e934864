"""The settings that a group's organisers keep for its meetings."""

from fastapi import APIRouter, Request, Response

from app.groups import roster
from app.groups.presets import PresetKeeper
from app.rooms.model.commands import read_as
from app.storage.groups.presets import Setup
from app.web.api.groups.access import unblocked_guest
from app.web.api.rooms import Naming
from app.web.http import caller
from app.web.http.bodies import read_body
from app.web.http.responses import JsonResponse
from app.web.services import services_of

router = APIRouter()


class NewPreset(Setup, frozen=True, kw_only=True):
    name: str


@router.get("/api/groups/{group_id}/presets")
async def list_presets(request: Request, group_id: str) -> Response:
    return JsonResponse(await (await _keeper(request, group_id)).all())


@router.post("/api/groups/{group_id}/presets")
async def create_preset(request: Request, group_id: str) -> Response:
    keeper, body = await _keeper(request, group_id), read_as(NewPreset, await read_body(request))
    return JsonResponse(await keeper.add(body.name, body))


@router.put("/api/groups/{group_id}/presets/{preset_id}")
async def overwrite_preset(request: Request, group_id: str, preset_id: str) -> Response:
    keeper, body = await _keeper(request, group_id), read_as(Setup, await read_body(request))
    return JsonResponse(await keeper.overwrite(preset_id, body))


@router.patch("/api/groups/{group_id}/presets/{preset_id}")
async def rename_preset(request: Request, group_id: str, preset_id: str) -> Response:
    keeper, body = await _keeper(request, group_id), read_as(Naming, await read_body(request))
    return JsonResponse(await keeper.rename(preset_id, body.name))


@router.delete("/api/groups/{group_id}/presets/{preset_id}")
async def delete_preset(request: Request, group_id: str, preset_id: str) -> Response:
    await (await _keeper(request, group_id)).delete(preset_id)
    return Response(status_code=204)


async def _keeper(request: Request, group_id: str) -> PresetKeeper:
    services = services_of(request)
    guest = await (caller.acting_guest if request.method == "GET" else unblocked_guest)(request)
    roster.organiser_of(await services.groups.find(group_id), guest.id)
    return PresetKeeper(services.database, services.worker, services.groups, group_id, guest.id)
