"""A meeting's report, to read or to download."""

from datetime import UTC, datetime
from functools import partial
from typing import Literal

from fastapi import APIRouter, Request, Response

from app.groups import roster
from app.groups.report import sheets
from app.groups.report.service import MeetingReport, read_report
from app.refusals import Missing
from app.storage.groups.records import Group, Member
from app.web.api.groups.access import as_member
from app.web.http import caller
from app.web.http.responses import JsonResponse
from app.web.http.spreadsheets import download_sheets
from app.web.services import services_of

router = APIRouter(prefix="/api/groups/{group_id}/meetings/{meeting_id}")


@router.get("/report")
async def read_meeting_report(request: Request, group_id: str, meeting_id: str) -> Response:
    group, member = await as_member(request, group_id)
    return JsonResponse(await _read(request, group, meeting_id, member))


@router.get("/report.csv")
async def download_report_csv(request: Request, group_id: str, meeting_id: str) -> Response:
    return await _download(request, group_id, meeting_id, "csv")


@router.get("/report.xlsx")
async def download_report_xlsx(request: Request, group_id: str, meeting_id: str) -> Response:
    return await _download(request, group_id, meeting_id, "xlsx")


async def _read(request: Request, group: Group, meeting_id: str, member: Member) -> MeetingReport:
    services, language = services_of(request), caller.language_of(request)
    services.limits.history(member.guest)
    return await read_report(services.database, group, meeting_id, member, language)


async def _download(
    request: Request, group_id: str, meeting_id: str, extension: Literal["csv", "xlsx"]
) -> Response:
    group, member = await as_member(request, group_id)
    report = await _read(request, group, meeting_id, roster.organiser_of(group, member.guest))
    if report.lesson is None:
        raise Missing("no_class_report", "This meeting has no class report.")
    language = caller.language_of(request)
    name = f"{datetime.fromtimestamp(report.created_at, UTC):%Y-%m-%d} {group.name} {report.title}"
    make = sheets.all_sheets if extension == "xlsx" else sheets.details_sheet
    return await download_sheets(name, extension, language, partial(make, report.lesson, language))
