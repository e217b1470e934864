"""All the routes of groups, and how the OpenAPI document describes them."""

from collections.abc import Callable
from typing import Any

from app.groups.meetings.seating import Change
from app.groups.report.service import MeetingReport
from app.storage.groups.presets import Preset, Setup
from app.web.api.devices import Typed
from app.web.api.groups import groups, meetings, members, presets, report, standings
from app.web.api.rooms import Naming

MODULES = (groups, meetings, members, presets, report, standings)

_Object = dict[str, Any]
_INVITATION = {"id": str, "url": str, "code": str, "key": str | None}
_MEMBER = {"id": str, "guest": str, "name": str, "role": str}
_DONE = {"id": str, "failed": list[int]}
_LISTS = dict.fromkeys(("members", "meetings", "standings", "seasons"), list[_Object])

Described = dict[Callable[..., Any], tuple[str, Any, Any]]
"""Each route's summary, answer and body."""

FOR_ANYONE: Described = {
    groups.find_group: ("Find a group by its code", _INVITATION, Typed),
    members.preview_way_back: (
        "See whose place a way back gives",
        {"group": str, "name": str, "replaces": str | None},
        Typed,
    ),
}
FOR_GUESTS: Described = {
    groups.create_group: ("Start a group", _INVITATION, groups.NewGroup),
    groups.list_groups: ("Your groups", list[_Object], None),
    groups.read_group: ("A group as you see it", {"name": str, "you": _Object} | _LISTS, None),
    groups.revise_group: ("Rename, close or open a group", None, groups.GroupSettings),
    groups.renew_invitation: ("Replace a group’s link and code", _INVITATION, None),
    groups.delete_group: ("Erase a group", None, None),
    members.join_group: ("Join a group", _MEMBER, members.Joining),
    members.leave_group: ("Leave a group", None, None),
    members.revise_member: ("Change a member’s name or role", _MEMBER, members.MemberSettings),
    members.create_way_back: (
        "Make a way back for a member",
        {"url": str, "qr": str, "code": str, "seconds": float},
        None,
    ),
    members.claim_way_back: ("Use a way back", {"id": str, "url": str}, Typed),
    meetings.deal_meeting: ("Deal a meeting", {"id": str, "rooms": list[str]}, meetings.NewMeeting),
    meetings.list_meetings: ("A page of a group’s meetings", list[_Object], None),
    meetings.cancel_meeting: ("Cancel a meeting that has not started", None, None),
    meetings.revise_meeting: ("Turn a meeting’s chat on or off", _DONE, meetings.MeetingSettings),
    meetings.change_seating: ("Change who sits where", None, Change),
    meetings.take_late_seat: ("Take a bot’s seat, as a latecomer", {"room": str}, None),
    meetings.start_meeting: ("Start all the tables", _DONE, None),
    meetings.pause_meeting: ("Pause all the tables", _DONE, None),
    meetings.resume_meeting: ("Resume all the tables", _DONE, None),
    meetings.finish_meeting: ("Make this round the last at all the tables", _DONE, None),
    meetings.stop_meeting: ("End all the games as they stand", _DONE, None),
    meetings.message_meeting: ("Show all the tables a message", _DONE, meetings.Message),
    standings.start_season: ("Start a new season", {"id": str}, standings.NewSeason),
    standings.rename_season: ("Rename a season", None, standings.SeasonName),
    standings.take_back_season: ("Take back the latest season", None, None),
    report.read_meeting_report: ("What came of a meeting", MeetingReport, None),
    presets.list_presets: ("A group’s presets", list[Preset], None),
    presets.create_preset: ("Keep a preset", Preset, presets.NewPreset),
    presets.overwrite_preset: ("Replace a preset’s settings", Preset, Setup),
    presets.rename_preset: ("Rename a preset", Preset, Naming),
    presets.delete_preset: ("Delete a preset", None, None),
}
