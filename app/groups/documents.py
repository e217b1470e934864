"""What a member is shown of a group. Its page, its socket and the API all get it from here."""

from typing import Any

import msgspec

from app.storage.groups.presets import Preset
from app.storage.groups.records import Group, Member, Role

Part = dict[str, Any]
"""Some of a document's top-level fields, as plain JSON. A part always has the same fields."""


class View(msgspec.Struct, frozen=True):
    """All that documents are made from, read once for everyone who is looking."""

    group: Group
    now: float
    meetings: list[Part] = []
    standings: list[Part] = []
    seasons: list[Part] = []
    presets: list[Preset] = []


def link_of(group: Group) -> str:
    """The standing link, from the site's root."""
    return f"/g/{group.id}?key={group.key}" if group.key else f"/g/{group.id}"


def describe_member(member: Member) -> Part:
    return {"id": member.id, "guest": member.guest, "name": member.name, "role": member.role.value}


def shared_part(view: View, organiser: bool) -> Part:
    """What is the same for all plain members, or for all organisers."""
    group = view.group
    removed = [describe_member(member) for member in group.members if member.role is Role.REMOVED]
    return {
        "id": group.id,
        "name": group.name,
        "open": group.open,
        "members": [
            describe_member(member) | {"present": member.is_present(view.now)}
            for member in group.members
            if member.belongs
        ],
        "meetings": view.meetings,
        "standings": view.standings,
        "seasons": view.seasons,
        "invitation": {"link": link_of(group), "code": group.code} if organiser else None,
        "presets": msgspec.to_builtins(view.presets) if organiser else [],
        "removed": removed if organiser else [],
    }


def own_part(view: View, member: Member) -> Part:
    """What differs from one member to the next. It is made for each socket, so keep it small."""
    return {"you": describe_member(member) | {"organises": member.organises}}


def document(view: View, member: Member) -> Part:
    return shared_part(view, member.organises) | own_part(view, member)
