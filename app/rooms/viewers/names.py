"""The names that a room shows, read from the database as they are needed."""

from collections.abc import Collection, Iterable

from app.rooms.model.state import AnyState
from app.storage.guests import GuestStore


class Names(dict[str, str]):
    """By guest id. A muted or removed guest keeps their name: a new one could be a message.

    At a meeting's table, whoever is in the group goes by their name there.
    """

    def __init__(self, room: str, store: GuestStore) -> None:
        super().__init__()
        self._room = room
        self._store = store

    async def learn(self, guests: Iterable[str], state: AnyState) -> None:
        if unknown := [guest for guest in guests if guest not in self]:
            await self.read(unknown, state)

    async def read(self, guests: Collection[str], state: AnyState) -> None:
        names = await self._store.names(guests)
        if silenced := state.silenced().intersection(guests):
            held = await self._store.held_names(self._room)
            names |= {guest: held[guest] for guest in silenced if guest in held}
        if meeting := state.meeting:
            names |= await self._store.names_in_group(meeting.group, guests, meeting.members)
        self.update(names)

    async def follow(self, before: AnyState, after: AnyState) -> None:
        """Take in who has been silenced, or let speak again, or seated by their group."""
        changed = before.silenced() ^ after.silenced()
        if before.meeting and after.meeting:
            changed |= after.meeting.members.keys() - before.meeting.members.keys()
        await self.read(changed, after)

    async def hold(self, guests: Collection[str], room: str | None = None) -> None:
        """Keep these guests' names as they are now: in this room, or in its rematch."""
        if guests:
            await self._store.hold_names(room or self._room, {g: self[g] for g in guests})
