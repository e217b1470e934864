"""What a member is shown of a group. Its page, its socket and the API all get it from here."""

from typing import Any

import msgspec

from app.groups.meetings import documents as meetings
from app.groups.meetings.documents import Schedule, Translate
from app.storage.groups.presets import Preset
from app.storage.groups.records import Group, Member, Role

Part = dict[str, Any]
"""Some of a document's top-level fields, as plain JSON. A part always has the same fields."""


class View(msgspec.Struct, frozen=True):
    """All that documents are made from, read once for everyone who is looking."""

    group: Group
    now: float
    schedule: Schedule = Schedule()
    standings: list[Part] = []
    seasons: list[Part] = []
    presets: list[Preset] = []


class Rights(msgspec.Struct, frozen=True):
    """All that the shared part of a member's document depends on."""

    organiser: bool
    playing_the_deal: tuple[str, ...] = ()


def rights_of(view: View, member: Member) -> Rights:
    if not member.organises:
        return Rights(organiser=False)
    return Rights(True, view.schedule.playing_the_deal(member.guest))


def link_of(group: Group) -> str:
    """The standing link, from the site's root."""
    return f"/g/{group.id}?key={group.key}" if group.key else f"/g/{group.id}"


def describe_member(member: Member) -> Part:
    return {"id": member.id, "guest": member.guest, "name": member.name, "role": member.role.value}


def shared_part(view: View, rights: Rights) -> Part:
    """What is the same for all who have these rights."""
    group, schedule, organiser = view.group, view.schedule, rights.organiser
    removed = [describe_member(member) for member in group.members if member.role is Role.REMOVED]
    return {
        "id": group.id,
        "name": group.name,
        "open": group.open,
        "members": [
            describe_member(member) | {"present": member.is_present(view.now, schedule.at_tables)}
            for member in group.members
            if member.belongs
        ],
        "meetings": [meetings.describe_meeting(each, view.now) for each in schedule.meetings],
        "overview": meetings.overview_for(schedule, rights.playing_the_deal) if organiser else {},
        "standings": view.standings,
        "seasons": view.seasons,
        "invitation": {"link": link_of(group), "code": group.code} if organiser else None,
        "presets": msgspec.to_builtins(view.presets) if organiser else [],
        "removed": removed if organiser else [],
    }


def own_part(view: View, member: Member, translate: Translate) -> Part:
    """What differs from one member to the next. It is made for each socket, so keep it small."""
    you = describe_member(member) | {"organises": member.organises}
    return {"you": you} | meetings.own_part(view.schedule, member, view.now, translate)


def document(view: View, member: Member, translate: Translate) -> Part:
    return shared_part(view, rights_of(view, member)) | own_part(view, member, translate)
