"""Finding a group; letting one of its organisers back in, or deleting it."""

from fastapi import APIRouter, Request, Response

from app.admin.guard import fields_of, record, whole_number
from app.admin.pages import done, render
from app.games.words import N_
from app.groups import roster
from app.web.api.groups.members import offer_way_back
from app.web.http.responses import JsonResponse
from app.web.services import services_of

router = APIRouter()


@router.get("/groups")
async def list_groups(request: Request) -> Response:
    text = fields_of(request).get("q", "").strip()[:200]
    page = await services_of(request).groups.directory.page(whole_number(request, "page", 1), text)
    return render(request, "groups", page=page)


@router.get("/groups/{group_id}")
async def show_group(request: Request, group_id: str) -> Response:
    return render(request, "group", group=await services_of(request).groups.find(group_id))


@router.post("/groups/{group_id}/members/{member_id}/way_back")
async def issue_way_back(request: Request, group_id: str, member_id: str) -> Response:
    member = roster.find_member(await services_of(request).groups.find(group_id), member_id)
    link = await offer_way_back(request, group_id, lambda g: roster.find_member(g, member_id))
    await record(request, "way_back_issued", guest=member.guest, detail=group_id[:6])
    return JsonResponse({"way_back": link, "name": member.name})


@router.post("/groups/{group_id}/delete")
async def delete_group(request: Request, group_id: str) -> Response:
    groups = services_of(request).groups
    await groups.delete((await groups.find(group_id)).id)
    await record(request, "group_deleted", detail=group_id[:6])
    return done(request, N_("The group is deleted."), go="/admin/groups")
