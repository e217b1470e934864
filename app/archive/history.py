"""A game from first position to last, read from snapshots and patches without playing a move."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from threading import Event as Flag
from typing import Any, NamedTuple, Self

from msgspec.json import decode, encode

from app.games.interface import AnyGame
from app.rooms.handlers.ending import CUT_SHORT
from app.rooms.model import delta
from app.rooms.model.delta import Json, plain
from app.rooms.model.edition import Edition
from app.storage.records import Entry, Snapshot

UNDONE = "move_undone"
REWOUND = "game_rewound"
TIMED_OUT = "timed_out"
INTERRUPTIONS = {UNDONE, REWOUND, TIMED_OUT, *(e.__struct_config__.tag for e in CUT_SHORT.values())}
"""The room's own events, without which the game's would make no sense."""


class Abandoned(Exception):
    """Nobody is waiting for this reading any more."""


class Holder(NamedTuple):
    """Who plays a seat: a guest, or else a bot, perhaps in a former guest's place."""

    guest: str | None
    bot: str | None
    former: str | None

    @classmethod
    def of(cls, stored_seat: Json) -> Self:
        guest = stored_seat.get("guest")
        former = None if guest else next(reversed(stored_seat.get("claims", {})), None)
        return cls(guest, stored_seat.get("bot"), former)

    @classmethod
    def all_of(cls, stored_room: Json) -> list[Self]:
        return [*map(cls.of, stored_room["seats"])]


@dataclass(frozen=True)
class Moment:
    """The game after a public entry that changed it."""

    seq: int
    state: Any
    events: list[Json]
    """What led here. Of the room's own events, only interruptions."""
    outcome: Json
    holders: list[Holder]


@dataclass(frozen=True)
class GameHistory:
    edition: Edition
    snapshots: Sequence[Snapshot]
    entries: Sequence[Entry]
    abandoned: Flag = field(default_factory=Flag)
    """Set from another thread, to stop a reading."""

    def __iter__(self) -> Iterator[Moment]:
        """With every secret event uncovered."""
        game = self.edition.game
        told = {*INTERRUPTIONS, *game.event_types}
        events: list[Json] = []
        for entry, sealed, room in stored_rooms(self.snapshots, self.entries):
            if self.abandoned.is_set():
                raise Abandoned
            if room["game"] is None:
                continue
            new = [each["event"] for each in decode(entry.events) if each["event"]["type"] in told]
            events += new
            if not sealed and (new or any(map(_changes_game, decode(entry.patch)))):
                state = read_state(game, room["game"], entry.format)
                yield Moment(entry.seq, state, events, room["outcome"], Holder.all_of(room))
                events = []


def stored_rooms(
    snapshots: Sequence[Snapshot], entries: Sequence[Entry]
) -> Iterator[tuple[Entry, bool, Json]]:
    """Each entry since the first snapshot, whether it is sealed, and the room's state after it.

    The next entry changes that state in place.
    """
    by_number = {snapshot.number: snapshot for snapshot in snapshots}
    room, seq = decode(snapshots[0].state), snapshots[0].seq
    for entry in entries:
        # A change of format shows only in the snapshot that is stored with its first entry.
        snapshot = by_number.get(entry.number)
        room = decode(snapshot.state) if snapshot else delta.apply(room, decode(entry.patch))
        yield entry, entry.seq == seq, room
        seq = entry.seq


def without_detours(history: GameHistory) -> Iterator[Moment]:
    """Leave out whatever led back to an earlier position, such as a move and its undo."""
    path: dict[bytes, int] = {}
    for moment in history:
        place = hashlib.blake2b(encode([without_chance(moment.state), moment.outcome])).digest()
        path.setdefault(place, moment.seq)
        while next(reversed(path)) != place:
            path.popitem()
    kept = set(path.values())
    yield from (moment for moment in history if moment.seq in kept)


def without_chance(state: object) -> Json:
    """A state as a file holds it: with no random generator, and its keys in order."""
    fields = plain(state)
    del fields["chance"]
    return decode(encode(fields, order="deterministic"))


def _changes_game(op: delta.Op) -> bool:
    return op["path"].split("/")[1] in ("game", "outcome")


def read_state(game: AnyGame, stored: Json, stored_format: int) -> Any:
    """A typed copy of a game's state, in today's format."""
    encoded = encode(stored)
    for upgrade in game.upgrades[stored_format - 1 :]:
        encoded = encode(upgrade(decode(encoded)))
    return decode(encoded, type=game.state)
