"""Dealing a meeting, changing its seats, and acting on all its tables at once."""

import time
from typing import Annotated, Any, cast

import msgspec
from fastapi import APIRouter, Query, Request, Response

from app.games.registry import find_game
from app.groups import roster
from app.groups.meetings.dealing import Deal
from app.groups.meetings.documents import describe_meeting
from app.groups.meetings.seating import Change
from app.groups.meetings.service import Meetings
from app.groups.meetings.tables import Failures
from app.rooms.model.commands import ID_LENGTH, read_as
from app.storage.groups.meetings import StoredMeeting
from app.storage.groups.records import Group
from app.web.api.create import check_may_found
from app.web.api.groups.access import as_member, unblocked_guest
from app.web.api.rooms import Spoken
from app.web.http import caller
from app.web.http.bodies import read_body
from app.web.http.responses import JsonResponse
from app.web.services import services_of

router = APIRouter()

_ALL = "/api/groups/{group_id}/meetings"
_ONE = _ALL + "/{meeting_id}"


class NewMeeting(Deal):
    passphrase: Spoken | None = None


class MeetingSettings(msgspec.Struct):
    chat: bool


class Message(msgspec.Struct):
    text: str
    id: Annotated[str, msgspec.Meta(max_length=ID_LENGTH, pattern=r"^[^\x00]+\Z")] | None = None


@router.post(_ALL)
async def deal_meeting(request: Request, group_id: str) -> Response:
    services, guest = services_of(request), await unblocked_guest(request)
    group = await services.groups.find(group_id)
    roster.organiser_of(group, guest.id)
    body = read_as(NewMeeting, await read_body(request))
    game = find_game(body.game)
    await check_may_found(request, guest, body.passphrase)
    services.limits.new_room(caller.address_of(request))
    meeting = await _meetings(request).deal(group, game, body)
    services.groups.watching.refresh(group_id)
    return JsonResponse({"id": meeting.id, "rooms": [table.room for table in meeting.tables]})


@router.get(_ALL)
async def list_meetings(
    request: Request, group_id: str, skip: Annotated[int, Query(ge=0, lt=2**31)] = 0
) -> Response:
    group, _ = await as_member(request, group_id)
    found = await _meetings(request).schedules.earlier(group, skip)
    return JsonResponse([describe_meeting(meeting, time.time()) for meeting in found])


@router.delete(_ONE)
async def cancel_meeting(request: Request, group_id: str, meeting_id: str) -> Response:
    _, meeting, _ = await _as_organiser(request, group_id, meeting_id)
    await _meetings(request).cancel(meeting)
    return Response(status_code=204)


@router.patch(_ONE)
async def revise_meeting(request: Request, group_id: str, meeting_id: str) -> Response:
    _, meeting, _ = await _as_organiser(request, group_id, meeting_id)
    chat = read_as(MeetingSettings, await read_body(request)).chat
    return _done(request, meeting, await _meetings(request).set_chat(meeting, chat))


@router.post(_ONE + "/seating")
async def change_seating(request: Request, group_id: str, meeting_id: str) -> Response:
    group, meeting, organiser = await _as_organiser(request, group_id, meeting_id)
    change: Change = read_as(cast(Any, Change), await read_body(request))
    await _meetings(request).change(group, meeting, organiser, change)
    services_of(request).groups.watching.refresh(group_id)
    return Response(status_code=204)


@router.post(_ONE + "/seat")
async def take_late_seat(request: Request, group_id: str, meeting_id: str) -> Response:
    guest = await unblocked_guest(request)
    group = await services_of(request).groups.find(group_id)
    member = roster.member_of(group, guest.id)
    meeting = await _meetings(request).find(group, meeting_id)
    room = await _meetings(request).seat_latecomer(group, meeting, member)
    services_of(request).groups.watching.refresh(group_id)
    return JsonResponse({"room": room})


@router.post(_ONE + "/start")
async def start_meeting(request: Request, group_id: str, meeting_id: str) -> Response:
    group, meeting, organiser = await _as_organiser(request, group_id, meeting_id)
    return _done(request, meeting, await _meetings(request).start(group, meeting, organiser))


@router.post(_ONE + "/pause")
async def pause_meeting(request: Request, group_id: str, meeting_id: str) -> Response:
    _, meeting, organiser = await _as_organiser(request, group_id, meeting_id)
    return _done(request, meeting, await _meetings(request).pause(meeting, organiser))


@router.post(_ONE + "/resume")
async def resume_meeting(request: Request, group_id: str, meeting_id: str) -> Response:
    _, meeting, organiser = await _as_organiser(request, group_id, meeting_id)
    return _done(request, meeting, await _meetings(request).resume(meeting, organiser))


@router.post(_ONE + "/finish")
async def finish_meeting(request: Request, group_id: str, meeting_id: str) -> Response:
    _, meeting, organiser = await _as_organiser(request, group_id, meeting_id)
    failures = await _meetings(request).finish(meeting, organiser, at_once=False)
    return _done(request, meeting, failures)


@router.post(_ONE + "/stop")
async def stop_meeting(request: Request, group_id: str, meeting_id: str) -> Response:
    _, meeting, organiser = await _as_organiser(request, group_id, meeting_id)
    failures = await _meetings(request).finish(meeting, organiser, at_once=True)
    return _done(request, meeting, failures)


@router.post(_ONE + "/message")
async def message_meeting(request: Request, group_id: str, meeting_id: str) -> Response:
    _, meeting, organiser = await _as_organiser(request, group_id, meeting_id)
    message = read_as(Message, await read_body(request))
    failures = await _meetings(request).announce(meeting, organiser, message.text, message.id)
    return _done(request, meeting, failures)


def _meetings(request: Request) -> Meetings:
    return services_of(request).groups.meetings


async def _as_organiser(
    request: Request, group_id: str, meeting_id: str
) -> tuple[Group, StoredMeeting, str]:
    services, guest = services_of(request), await unblocked_guest(request)
    group = await services.groups.find(group_id)
    roster.organiser_of(group, guest.id)
    return group, await _meetings(request).find(group, meeting_id), guest.id


def _done(request: Request, meeting: StoredMeeting, failures: Failures) -> Response:
    services_of(request).groups.watching.refresh(meeting.group)
    return JsonResponse({"id": meeting.id, "failed": sorted(failures)})
