"""Finding a guest; letting them back in, keeping them out, or erasing their words."""

from fastapi import APIRouter, Request, Response
from msgspec.structs import replace

from app.admin.dashboard import dashboard_of
from app.admin.guard import fields_of, record, whole_number
from app.admin.pages import done, render
from app.archive.importing import is_namesake
from app.games.words import N_
from app.refusals import Missing
from app.rooms.model.options import DAY
from app.storage.records import Guest
from app.web.api.devices import offer_link
from app.web.http.responses import JsonResponse
from app.web.services import services_of

router = APIRouter()

ERASED_NAME = "•••"


@router.get("/guests")
async def list_guests(request: Request) -> Response:
    dashboard, fields = dashboard_of(request), fields_of(request)
    page = await dashboard.directory.guests(
        whole_number(request, "page", 1),
        text=fields.get("q", "").strip()[:200],
        among=dashboard.worker.policies.policy.blocked if fields.get("blocked") else None,
    )
    return render(request, "guests", page=page)


@router.post("/guests/{guest_id}/link")
async def issue_link(request: Request, guest_id: str) -> Response:
    guest, room = await _guest(request, guest_id), fields_of(request).get("room") or None
    await record(request, "link_issued", guest=guest.id, room=room)
    return JsonResponse({"link": await offer_link(request, guest, room, DAY), "name": guest.name})


@router.post("/guests/{guest_id}/block")
async def block_guest(request: Request, guest_id: str) -> Response:
    guest = await _guest(request, guest_id)
    await dashboard_of(request).worker.revise_policy(
        lambda policy: replace(policy, blocked=policy.blocked | {guest.id})
    )
    await record(request, "guest_blocked", guest=guest.id)
    return done(request, N_("This guest can now only watch."))


@router.post("/guests/{guest_id}/unblock")
async def unblock_guest(request: Request, guest_id: str) -> Response:
    guest = await _guest(request, guest_id)
    await dashboard_of(request).worker.revise_policy(
        lambda policy: replace(policy, blocked=policy.blocked - {guest.id})
    )
    await record(request, "guest_unblocked", guest=guest.id)
    return done(request, N_("This guest can play again."))


@router.post("/guests/{guest_id}/erase")
async def erase_guest(request: Request, guest_id: str) -> Response:
    dashboard, guest = dashboard_of(request), await _guest(request, guest_id, or_namesake=True)
    await dashboard.eraser.words_of(guest.id, ERASED_NAME)
    await services_of(request).groups.erase_name(guest.id, ERASED_NAME)
    await dashboard.rooms.guest_renamed(guest.id)
    await record(request, "guest_erased", guest=guest.id)
    return done(request, N_("The name and the chat are erased."))


async def _guest(request: Request, guest_id: str, *, or_namesake: bool = False) -> Guest:
    names = await dashboard_of(request).guests.names([guest_id])
    if not names or (is_namesake(guest_id) and not or_namesake):
        raise Missing("unknown_guest", "There is no such guest.")
    return Guest(guest_id, names[guest_id])
