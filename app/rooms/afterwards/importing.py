"""Turns a checked file into a room's history, like that of a game played here."""

import secrets
from collections.abc import Sequence

from msgspec.json import encode

from app.rooms import events
from app.rooms.afterwards.file import Player
from app.rooms.afterwards.reading import Change, Checked
from app.rooms.events import Notice
from app.rooms.position import Position
from app.rooms.state import Seat
from app.storage.records import Entry, Guest

_SENDER = "import"
_NAMESAKE = "imported-"


def is_namesake(guest: str) -> bool:
    """Whether this guest is only the name of a player in an imported game."""
    return guest.startswith(_NAMESAKE)


def seat_players(players: Sequence[Player]) -> tuple[list[Seat], list[Guest]]:
    """Names belong to guests, never to entries, so each person gets a guest that nobody can be."""
    seats, guests = [], []
    for player in players:
        seats.append(seat := Seat(bot=player.bot))
        if player.name:
            seat.guest = _NAMESAKE + secrets.token_hex(12)
            guests.append(Guest(seat.guest, player.name))
    return seats, guests


def entries_of(room: str, game: Checked, last: Position, now: float) -> list[Entry]:
    """Those that lead from an empty lobby to `last`."""
    start, *steps = game.changes
    seating = {"op": "replace", "path": "/seats", "value": last.state.seats}
    start = Change([seating, *start.ops], [events.Started(), *start.events])
    return [
        Entry(
            room=room,
            number=number,
            seq=number,
            format=game.edition.game.format,
            sender=_SENDER,
            command_id=str(number),
            command=encode({"type": _SENDER}).decode(),
            events=encode([Notice(event) for event in change.events]).decode(),
            patch=encode(change.ops).decode(),
            revealing=True,
            at=now,
        )
        for number, change in enumerate([start, *steps], 1)
    ]
