"""Who is asking about a group."""

from starlette.requests import HTTPConnection

from app.groups import roster
from app.storage.groups.records import Group, Member
from app.storage.records import Guest
from app.web.http import caller
from app.web.services import services_of


async def unblocked_guest(connection: HTTPConnection) -> Guest:
    """The caller, who means to change something."""
    guest = await caller.acting_guest(connection)
    services_of(connection).policy.check_guest(guest.id)
    return guest


async def as_member(connection: HTTPConnection, group_id: str) -> tuple[Group, Member]:
    guest = await caller.acting_guest(connection)
    group = await services_of(connection).groups.find(group_id)
    return group, roster.member_of(group, guest.id)
