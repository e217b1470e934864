"""Starting a group, finding it, reading it, and its settings."""

import msgspec
from fastapi import APIRouter, Request, Response

from app.groups import roster
from app.groups.documents import link_of
from app.rooms.model.commands import read_as
from app.storage.groups.records import Group
from app.web.api.create import check_may_found
from app.web.api.devices import Typed
from app.web.api.groups.access import as_member, unblocked_guest
from app.web.api.rooms import Spoken
from app.web.http import caller
from app.web.http.bodies import read_body
from app.web.http.responses import JsonResponse
from app.web.services import services_of

router = APIRouter()


class NewGroup(msgspec.Struct):
    name: str
    passphrase: Spoken | None = None


class GroupSettings(msgspec.Struct):
    name: str | None = None
    open: bool | None = None


@router.post("/api/groups")
async def create_group(request: Request) -> Response:
    services, guest = services_of(request), await caller.acting_guest(request)
    body = read_as(NewGroup, await read_body(request))
    await check_may_found(request, guest, body.passphrase)
    services.limits.new_room(caller.address_of(request))
    return _invitation(request, await services.groups.create(guest, body.name))


@router.get("/api/guests/me/groups")
async def list_groups(request: Request) -> Response:
    guest = await caller.acting_guest(request)
    return JsonResponse(
        [
            {"id": group.id, "name": group.name, "role": group.role, "size": group.size}
            for group in await services_of(request).groups.directory.of_guest(guest.id)
        ]
    )


@router.post("/api/groups/code")
async def find_group(request: Request) -> Response:
    caller.check_origin(request)
    code = read_as(Typed, await read_body(request)).code
    group = await services_of(request).groups.find_by_code(code, caller.address_of(request))
    return _invitation(request, group)


@router.get("/api/groups/{group_id}")
async def read_group(request: Request, group_id: str) -> Response:
    group, member = await as_member(request, group_id)
    translate = caller.language_of(request).gettext
    return JsonResponse(await services_of(request).groups.document(group, member, translate))


@router.patch("/api/groups/{group_id}")
async def revise_group(request: Request, group_id: str) -> Response:
    guest, body = await unblocked_guest(request), read_as(GroupSettings, await read_body(request))
    await services_of(request).groups.revise(group_id, guest.id, body.name, body.open)
    return Response(status_code=204)


@router.post("/api/groups/{group_id}/renew")
async def renew_invitation(request: Request, group_id: str) -> Response:
    guest = await unblocked_guest(request)
    return _invitation(request, await services_of(request).groups.renew(group_id, guest.id))


@router.delete("/api/groups/{group_id}")
async def delete_group(request: Request, group_id: str) -> Response:
    groups, guest = services_of(request).groups, await unblocked_guest(request)
    roster.founder_of(await groups.find(group_id), guest.id)
    await groups.delete(group_id)
    return Response(status_code=204)


def _invitation(request: Request, group: Group) -> Response:
    url = caller.site_url(request) + link_of(group)
    return JsonResponse({"id": group.id, "url": url, "code": group.code, "key": group.key})
