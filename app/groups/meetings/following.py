"""What a table must be told when its group's members change."""

from app.groups.meetings.dealing import organisers_of
from app.groups.meetings.tables import command_id
from app.rooms.model import commands
from app.rooms.model.state import AnyState
from app.storage.groups.records import Group, Member


def renamed(before: Group, after: Group) -> list[str]:
    """The guests who go by another name."""
    names = {member.guest: member.name for member in before.members}
    return [m.guest for m in after.members if names.get(m.guest, m.name) != m.name]


def newcomers(before: Group, after: Group) -> list[Member]:
    known = {member.id for member in before.members if member.belongs}
    return [member for member in after.members if member.belongs and member.id not in known]


def unsettles_tables(before: Group, after: Group) -> bool:
    def bound(group: Group) -> set[tuple[str, str]]:
        return {(member.id, member.guest) for member in group.members if member.belongs}

    return organisers_of(before) != organisers_of(after) or not bound(before) <= bound(after)


def catching_up(group: Group, seated: set[str], state: AnyState) -> list[commands.Command]:
    """What brings a table into line with its group. `seated` is every member who has a table."""
    if state.meeting is None:
        return []
    needed: list[commands.Command] = []
    if state.meeting.organisers != (organisers := organisers_of(group)):
        needed.append(commands.SetMeeting(command_id(), organisers))
    if state.status == "finished":
        return needed
    belonging = {member.id: member for member in group.members if member.belongs}
    returns: list[commands.Command] = []
    for guest in state.guests():
        member = belonging.get(state.meeting.members.get(guest, ""))
        # One who joined again before using a way back may keep this seat, if they have no other.
        if member is None and (row := group.row_of(guest)) and row.belongs and row.id not in seated:
            returns.append(commands.SeatMember(command_id(), guest, row.id))
        elif member is None:
            needed.append(commands.Unseat(command_id(), guest))
        elif member.guest != guest:
            returns.append(commands.SeatMember(command_id(), member.guest, member.id))
    return needed + returns


def members_at(state: AnyState) -> set[str]:
    members = state.meeting.members if state.meeting else {}
    return {members[guest] for guest in state.guests() if guest in members}
