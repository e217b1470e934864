"""Joining and leaving a group, and what organisers do to its members."""

from collections.abc import Callable
from typing import Literal

import msgspec
from fastapi import APIRouter, Request, Response

from app.groups import roster, way_back
from app.groups.documents import describe_member
from app.rooms.model.commands import read_as
from app.storage.groups.records import Group, Member, Role
from app.web.api.devices import Typed
from app.web.api.groups.access import unblocked_guest
from app.web.http import caller
from app.web.http.bodies import read_body
from app.web.http.responses import JsonResponse
from app.web.qr import qr_data_uri
from app.web.services import services_of

router = APIRouter()


class Joining(msgspec.Struct):
    name: str | None = None
    key: str | None = None


class MemberSettings(msgspec.Struct):
    name: str | None = None
    role: Literal["organiser", "member", "removed"] | None = None


@router.post("/api/groups/{group_id}/members")
async def join_group(request: Request, group_id: str) -> Response:
    guest = await unblocked_guest(request)
    body = read_as(Joining, await read_body(request, optional=True))
    key = body.key or request.query_params.get("key")
    member = await services_of(request).groups.join(group_id, guest, body.name, key)
    return JsonResponse(describe_member(member))


@router.delete("/api/groups/{group_id}/members/me")
async def leave_group(request: Request, group_id: str) -> Response:
    guest = await caller.acting_guest(request)
    await services_of(request).groups.leave(group_id, guest.id)
    return Response(status_code=204)


@router.patch("/api/groups/{group_id}/members/{member_id}")
async def revise_member(request: Request, group_id: str, member_id: str) -> Response:
    guest, body = await unblocked_guest(request), read_as(MemberSettings, await read_body(request))
    member = await services_of(request).groups.revise_member(
        group_id, guest.id, member_id, body.name, Role(body.role) if body.role else None
    )
    return JsonResponse(describe_member(member))


@router.post("/api/groups/{group_id}/members/{member_id}/way_back")
async def create_way_back(request: Request, group_id: str, member_id: str) -> Response:
    guest = await unblocked_guest(request)
    return JsonResponse(
        await offer_way_back(
            request, group_id, lambda g: roster.in_charge_of(g, guest.id, member_id)
        )
    )


async def offer_way_back(
    request: Request, group_id: str, choose: Callable[[Group], Member]
) -> dict[str, object]:
    code = await services_of(request).ways_back.offer(group_id, choose)
    url = f"{caller.site_url(request)}/back#{code}"  # A fragment reaches no log and no referrer.
    return {"url": url, "qr": qr_data_uri(url), "code": code, "seconds": way_back.SECONDS}


@router.post("/api/ways_back/preview")
async def preview_way_back(request: Request) -> Response:
    """Whose place a code gives, and which one it would replace. It changes nothing."""
    guest, code = await caller.guest_of(request), read_as(Typed, await read_body(request)).code
    group, member = await services_of(request).ways_back.look_at(code, caller.address_of(request))
    own = group.row_of(guest.id) if guest else None
    if own:
        roster.check_may_take(group, member, own.guest)
    replaces = own.name if own and own != member else None
    return JsonResponse({"group": group.name, "name": member.name, "replaces": replaces})


@router.post("/api/ways_back/claim")
async def claim_way_back(request: Request) -> Response:
    guest, code = await unblocked_guest(request), read_as(Typed, await read_body(request)).code
    group = await services_of(request).ways_back.claim(code, caller.address_of(request), guest.id)
    return JsonResponse({"id": group.id, "url": f"{caller.site_url(request)}/g/{group.id}"})
