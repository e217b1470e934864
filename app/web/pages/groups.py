"""A group's pages. Opening one changes nothing, and only a member's holds the roster."""

from fastapi import APIRouter, Request, Response
from msgspec.json import encode

from app.games.words import Refusal
from app.groups import roster
from app.groups.documents import link_of
from app.storage.groups.records import Group
from app.web.http import caller
from app.web.pages.rendering import render
from app.web.pages.setup import setup_data
from app.web.qr import qr_response
from app.web.services import services_of

router = APIRouter(include_in_schema=False)


@router.api_route("/g/{group_id}", methods=["GET", "HEAD"])
async def group_page(request: Request, group_id: str, key: str | None = None) -> Response:
    return await _render_group(request, await services_of(request).groups.find(group_id), key)


@router.api_route("/join/{code}", methods=["GET", "HEAD"])
async def code_page(request: Request, code: str) -> Response:
    group = await services_of(request).groups.find_by_code(code, caller.address_of(request))
    return await _render_group(request, group, group.key)


@router.get("/g/{group_id}/qr.svg")
async def group_qr_code(request: Request, group_id: str, key: str | None = None) -> Response:
    group = await services_of(request).groups.find(group_id)
    if not roster.has_key(group, key):
        raise roster.no_group()
    return qr_response(caller.site_url(request) + link_of(group))


@router.api_route("/back", methods=["GET", "HEAD"])
async def way_back_page(request: Request) -> Response:
    return render(request, "way-back.html", await caller.guest_of(request))


async def _render_group(request: Request, group: Group, key: str | None) -> Response:
    services, guest = services_of(request), await caller.guest_of(request)
    row = group.row_of(guest.id) if guest else None
    first = obstacle = None
    if row and row.belongs:
        translate = caller.language_of(request).gettext
        first = encode(await services.groups.document(group, row, translate)).decode()
    else:
        try:
            roster.check_may_join(group, guest.id if guest else None, key)
        except Refusal as refusal:
            obstacle = caller.language_of(request).explain(refusal)
    return render(
        request,
        "group.html",
        guest,
        group={"id": group.id, "name": group.name},
        key=group.key if roster.has_key(group, key) else None,
        first=first,
        setup=await setup_data(request, guest) if guest and row and row.organises else None,
        obstacle=obstacle,
        known_as=row.name if row else None,
    )
