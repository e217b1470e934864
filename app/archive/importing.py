"""Turns a checked file into a room's history, like that of a game played here."""

import secrets
from collections.abc import Sequence

from msgspec.json import encode
from msgspec.structs import replace

from app.archive.file import Player
from app.archive.history import stored_rooms
from app.archive.import_checks import Checked
from app.rooms.handlers import lobby
from app.rooms.model import events
from app.rooms.model.events import AddressedEvent
from app.rooms.model.position import Position
from app.rooms.model.state import Seat
from app.rooms.worker.results import announced_result
from app.rooms.worker.room import SNAPSHOT_EVERY
from app.storage.records import Entry, Guest, Result, Snapshot
from app.storage.tables import NAMESAKE

_SENDER = "import"


def is_namesake(guest: str) -> bool:
    """Whether this guest is only the name of a player in an imported game."""
    return guest.startswith(NAMESAKE)


class Import:
    """Names belong to guests, never to entries, so each person gets a guest that nobody can be."""

    def __init__(self, game: Checked, host: str) -> None:
        self._game = game
        self._ids = {name: NAMESAKE + secrets.token_hex(12) for name in game.names}
        self.guests = [Guest(guest, name) for name, guest in self._ids.items()]

        seatings = [change.players for change in game.changes if change.players]
        seats = [self._seat(player) for player in seatings[-1]]
        for number, seat in enumerate(seats):
            names = (players[number].name or players[number].former for players in seatings)
            seat.held_by = [self._ids[name] for name in dict.fromkeys(names) if name]
        self.lobby = lobby.new_room(game.edition.game, host, len(seats), game.options, sit=False)
        state = replace(self.lobby, seats=seats, game=game.last_state, outcome=game.outcome)
        state.not_asked = [self._ids[name] for name in game.not_asked]
        self.last = Position(game.edition, len(game.changes), len(game.changes), state)

    def entries(self, room: str, now: float) -> list[Entry]:
        """Those that lead from the empty lobby to the last position."""
        entries = []
        for number, change in enumerate(self._game.changes, 1):
            seats = [self._seat(player) for player in change.players or ()]
            seating = [{"op": "replace", "path": "/seats", "value": seats}] if seats else []
            told = [events.Started(), *change.events] if number == 1 else change.events
            entry = Entry(
                room=room,
                number=number,
                seq=number,
                format=self._game.edition.game.format,
                sender=_SENDER,
                command_id=str(number),
                command=encode({"type": _SENDER}).decode(),
                events=encode([AddressedEvent(event) for event in told]).decode(),
                patch=encode(seating + change.ops).decode(),
                revealing=True,
                at=now,
            )
            entries.append(entry)
        return entries

    def snapshots(self, entries: Sequence[Entry]) -> list[Snapshot]:
        """As many as a game played here has, so that a page of its history costs no more."""
        room = entries[0].room
        empty = Position(self._game.edition, 0, 0, self.lobby).snapshot(room)
        on_the_way = [
            Snapshot(room, entry.number, entry.seq, entry.format, encode(state).decode())
            for entry, _, state in stored_rooms([empty], entries[:-1])
            if entry.number % SNAPSHOT_EVERY == 0
        ]
        return [*on_the_way, self.last.snapshot(room)]

    def result(self, last: Entry) -> Result:
        """Its players are namesakes, so it is in nobody's record."""
        return replace(announced_result(self.last, last), imported=True)

    def _seat(self, player: Player) -> Seat:
        claims = {self._ids[player.former]: False} if player.former else {}
        return Seat(self._ids[player.name] if player.name else None, player.bot, claims=claims)
