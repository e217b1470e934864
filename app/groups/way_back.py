"""A way back: a code that binds a member's row, and nothing else of theirs, to another guest."""

import time
from collections.abc import Callable

from msgspec.structs import replace

from app.groups import roster
from app.groups.service import Groups
from app.guests.codes import Allowance, Guesses, random_letters, read_code
from app.guests.service import hashed
from app.refusals import Conflict, Missing
from app.storage.database import Database
from app.storage.groups.records import Group, Member
from app.storage.owner.site import SiteStore

LENGTH = 8
"""Unlike that of any other code, so that one field can take them all."""
SECONDS = 86_400
CODES = Allowance("way_back_guesses", per_address=50, link_helps=False)


class WaysBack:
    def __init__(self, database: Database, groups: Groups) -> None:
        self._groups = groups
        self._guesses = Guesses(SiteStore(database), time.time, CODES)

    async def offer(self, group_id: str, choose: Callable[[Group], Member]) -> str:
        """A code for the member that `choose` allows. Their last one stops working."""
        code, until = random_letters(LENGTH), time.time() + SECONDS

        def decide(group: Group) -> Group:
            if not (member := choose(group)).belongs:
                raise Conflict("removed", "Let this person back into the group first.")
            offered = replace(member, way_back_hash=hashed(code), way_back_until=until)
            return group.with_members(offered)

        await self._groups.change(group_id, decide)
        return f"{code[:4]}-{code[4:]}"

    async def look_at(self, typed: str, address: str) -> tuple[Group, Member]:
        code_hash = _hash_of(typed)
        async with self._guesses.counted_if_wrong(address):
            if (group_id := await self._groups.directory.with_way_back(code_hash)) is None:
                raise _spent()
        group = await self._groups.find(group_id)
        return group, _holder(group, code_hash)

    async def claim(self, typed: str, address: str, guest: str) -> Group:
        """Of several who try at once, only one succeeds."""
        found, _ = await self.look_at(typed, address)

        def decide(group: Group) -> Group:
            return roster.hand_over(group, _holder(group, _hash_of(typed)), guest, time.time())

        return await self._groups.change(found.id, decide)


def _hash_of(typed: str) -> str:
    return hashed(read_code(typed, LENGTH))


def _holder(group: Group, code_hash: str) -> Member:
    for member in group.members:
        if member.way_back_hash == code_hash and time.time() < (member.way_back_until or 0):
            return member
    raise _spent()


def _spent() -> Missing:
    return Missing(
        "wrong_code", "This code is wrong, expired or already used. Ask the organiser for another."
    )
