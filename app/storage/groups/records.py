"""A group and its members, as they are stored."""

from collections.abc import Collection
from enum import StrEnum

import msgspec
from msgspec.structs import replace

PRESENT_SECONDS = 300
"""Long enough for a phone to lock itself while its owner waits."""
MOST_ROWS = 1000
"""Of a group's members, former ones included."""


class Role(StrEnum):
    FOUNDER = "founder"
    """The one organiser whom no other can touch."""
    ORGANISER = "organiser"
    MEMBER = "member"
    LEFT = "left"
    REMOVED = "removed"


ORGANISING = (Role.FOUNDER, Role.ORGANISER)
BELONGING = (*ORGANISING, Role.MEMBER)


class Member(msgspec.Struct, frozen=True):
    """Results are credited to `id`, which stays the same when `guest` changes."""

    id: str
    guest: str
    name: str
    role: Role
    joined_at: float
    seen_at: float
    way_back_hash: str | None = None
    way_back_until: float | None = None

    @property
    def belongs(self) -> bool:
        return self.role in BELONGING

    @property
    def organises(self) -> bool:
        return self.role in ORGANISING

    def is_present(self, now: float, at_tables: Collection[str] = ()) -> bool:
        return self.belongs and (self.seen_at > now - PRESENT_SECONDS or self.guest in at_tables)


class Group(msgspec.Struct, frozen=True):
    id: str
    name: str
    code: str
    key: str | None
    open: bool
    version: int
    created_at: float
    updated_at: float
    members: tuple[Member, ...] = ()
    """Former ones too, in the order in which they first joined."""

    def row_of(self, guest: str) -> Member | None:
        return next((member for member in self.members if member.guest == guest), None)

    def with_members(self, *changed: Member) -> "Group":
        """Each takes the place of the row that has its id, or else comes last."""
        rows = {member.id: member for member in (*self.members, *changed)}
        return replace(self, members=tuple(rows.values()))


class Listing(msgspec.Struct):
    """A group in a list."""

    id: str
    name: str
    open: bool
    updated_at: float
    size: int


class Membership(Listing):
    role: str
