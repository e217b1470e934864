"""Who belongs to a group, and who may change that. Each change returns the group as it would be."""

import secrets
import unicodedata
from itertools import count

from msgspec.structs import replace

from app.guests.service import hashed
from app.refusals import Conflict, Denied, Missing
from app.storage.groups.records import MOST_ROWS, Group, Member, Role
from app.text import NAME_LENGTH

MOST_MEMBERS = 300


def no_group() -> Missing:
    return Missing("no_group", "There is no group at this address. Check the link.")


def new_member(guest: str, name: str, role: Role, now: float) -> Member:
    return Member(secrets.token_hex(8), guest, name, role, now, now)


def member_of(group: Group, guest: str) -> Member:
    if (member := group.row_of(guest)) and member.belongs:
        return member
    raise Denied("not_member", "Only the members of this group can do that.")


def organiser_of(group: Group, guest: str) -> Member:
    if (member := member_of(group, guest)).organises:
        return member
    raise Denied("not_organiser", "Only an organiser of this group can do that.")


def founder_of(group: Group, guest: str) -> Member:
    if (member := organiser_of(group, guest)).role is Role.FOUNDER:
        return member
    raise Denied("not_founder", "Only the group’s main organiser can do that.")


def find_member(group: Group, member_id: str) -> Member:
    for member in group.members:
        if member.id == member_id and member.role is not Role.LEFT:
            return member
    raise Missing("no_member", "This person is not in the group.")


def in_charge_of(group: Group, guest: str, member_id: str) -> Member:
    """The member whom a guest asks to act on. Other organisers answer only to the founder."""
    organiser, member = organiser_of(group, guest), find_member(group, member_id)
    if member.organises and member != organiser:
        founder_of(group, guest)
    return member


def has_key(group: Group, key: str | None) -> bool:
    return group.key is None or hashed(key or "") == hashed(group.key)


def check_may_join(group: Group, guest: str | None, key: str | None) -> None:
    if guest and (row := group.row_of(guest)) and row.role is Role.REMOVED:
        raise Denied("removed", "An organiser has removed you from this group.")
    if not group.open:
        raise Denied("group_closed", "This group takes no new members. Ask its organiser.")
    if not has_key(group, key):
        raise Denied("old_link", "This link has been replaced. Ask the organiser for the new one.")
    _check_room(group)


def join(group: Group, guest: str, name: str, key: str | None, now: float) -> Group:
    """One who left comes back to their row, under the name that it had."""
    row = group.row_of(guest)
    if row and row.belongs:
        return group
    check_may_join(group, guest, key)
    if row:
        return group.with_members(replace(row, role=Role.MEMBER, seen_at=now))
    if len(group.members) >= MOST_ROWS:
        raise _full()
    return group.with_members(new_member(guest, _told_apart(group, name), Role.MEMBER, now))


def rename(group: Group, member: Member, name: str) -> Group:
    if any(_plain(other.name) == _plain(name) for other in group.members if other != member):
        raise Conflict("name_taken", "Someone in this group has, or had, that name.")
    return group.with_members(replace(member, name=name))


def set_role(group: Group, member: Member, role: Role) -> Group:
    if role is member.role or (role, member.role) == (Role.ORGANISER, Role.FOUNDER):
        return group
    if not member.belongs:
        _check_room(group)
    changed = [replace(member, role=role)]
    if member.role is Role.FOUNDER:
        heir = next((other for other in group.members if other.role is Role.ORGANISER), None)
        if heir is None:
            raise Conflict(
                "last_organiser", "A group needs an organiser. Name another first, or delete it."
            )
        changed.append(replace(heir, role=Role.FOUNDER))
    group = group.with_members(*changed)
    # A way back must not grow with its row's rights, nor outlast those of whoever has seen it.
    voided = group.members if member.organises else changed
    return group.with_members(*map(without_way_back, voided))


def without_way_back(member: Member) -> Member:
    return replace(member, way_back_hash=None, way_back_until=None)


def check_may_take(group: Group, member: Member, guest: str) -> None:
    """An organiser who tries out the link that they made must not lose their own place by it."""
    own = group.row_of(guest)
    if own and own != member and own.organises and member.role is not Role.FOUNDER:
        raise Conflict(
            "own_device",
            "You organise this group. Open this link on the device of {name}.",
            name=member.name,
        )


def hand_over(group: Group, member: Member, guest: str, now: float) -> Group:
    """Bind a row to another guest. The row that they got by joining again is dropped."""
    check_may_take(group, member, guest)
    kept = tuple(other for other in group.members if other == member or other.guest != guest)
    returned = replace(without_way_back(member), guest=guest, seen_at=now)
    return replace(group, members=kept).with_members(returned)


def _check_room(group: Group) -> None:
    if sum(member.belongs for member in group.members) >= MOST_MEMBERS:
        raise _full()


def _full() -> Conflict:
    return Conflict("group_full", "This group is full. Ask its organiser.")


def _told_apart(group: Group, name: str) -> str:
    taken = {_plain(member.name) for member in group.members}
    if _plain(name) not in taken:
        return name
    numbered = (name[: NAME_LENGTH - len(f" {n}")] + f" {n}" for n in count(2))
    return next(other for other in numbered if _plain(other) not in taken)


def _plain(name: str) -> str:
    """The same for two names that look the same."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return " ".join("".join(c for c in letters if unicodedata.category(c) != "Cf").split())
