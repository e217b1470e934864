"""A room after a given entry. A position never changes: a command makes the next one."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cached_property
from itertools import product
from typing import Self

from msgspec.json import decode, encode

from app.games.interface import Timed
from app.rooms import delta
from app.rooms.delta import Json, plain
from app.rooms.edition import Edition
from app.rooms.refusals import Unavailable
from app.rooms.state import AnyState
from app.storage.records import Entry, Snapshot


class Position:
    def __init__(
        self, edition: Edition, number: int, seq: int, state: AnyState, *, upgraded: bool = False
    ) -> None:
        self.edition = edition
        self.number = number
        self.seq = seq
        self.state = state
        self.upgraded = upgraded
        """The stored state is in an older format, so no patch on this one can follow it."""
        self._encoded = encode(state)
        self._sights: dict[int | None, Json] = {}

    @classmethod
    def rebuilt(cls, edition: Edition, snapshot: Snapshot, entries: Sequence[Entry]) -> Self:
        """From a snapshot and the patches after it. The rules are never run again."""
        if snapshot.format > edition.game.format:
            raise Unavailable(
                "newer_format", "This game was saved by a later Tablée. Ask the owner to upgrade."
            )
        state = decode(snapshot.state)
        for entry in entries:
            state = delta.apply(state, decode(entry.patch))
        upgrades = edition.game.upgrades[snapshot.format - 1 :]
        for part, upgrade in product(("game", "preset"), upgrades):
            if state.get(part) is not None:
                state[part] = upgrade(state[part])
        last = entries[-1] if entries else snapshot
        typed = edition.states.decode(encode(state))
        # A field added with a default is not in the stored state either.
        upgraded = bool(upgrades) or plain(typed) != state
        return cls(edition, last.number, last.seq, typed, upgraded=upgraded)

    def snapshot(self, room: str) -> Snapshot:
        game = self.edition.game
        return Snapshot(room, self.number, self.seq, game.format, self._encoded.decode())

    def copy_of_state(self) -> AnyState:
        return self.edition.states.decode(self._encoded)

    @cached_property
    def plain(self) -> Json:
        return decode(self._encoded)

    @property
    def playing(self) -> bool:
        return self.state.status == "playing"

    @cached_property
    def timed(self) -> Timed | None:
        return self.edition.rules.timed(self.state.game) if self.playing else None

    @cached_property
    def owing(self) -> Sequence[int]:
        """The seats that truly owe a decision. In a sealed one, that is each seat's own secret."""
        return self.edition.rules.owing(self.state.game) if self.playing else ()

    @cached_property
    def public(self) -> Json:
        """The parts of the document that come from the game and are the same for everyone."""
        state = self.state
        waiting_for = list(self.edition.rules.waiting_for(state.game)) if self.playing else []
        return plain({"waiting_for": waiting_for, "outcome": state.outcome})

    @property
    def sealed_answers_given(self) -> bool:
        return len(self.owing) < len(self.public["waiting_for"])

    def sight(self, seat: int | None) -> Json:
        """The parts of the document that depend on the seat."""
        if seat not in self._sights:
            rules, game = self.edition.rules, self.state.game
            sight: Json = {"state": None, "legal": [], "decision": None}
            if game is not None:
                sight["state"] = rules.view(game, seat)
            if self.playing and seat is not None:
                sight["legal"] = rules.legal_moves(game, seat)
                sight["decision"] = decision_of(self.edition, self.state, seat)
            self._sights[seat] = plain(sight)
        return self._sights[seat]


def decision_of(edition: Edition, state: AnyState, seat: int) -> str:
    return f"{seat}.{state.seats[seat].moves}.{edition.rules.question(state.game, seat)}"


def iso_time(moment: float) -> str:
    written = datetime.fromtimestamp(moment, UTC).isoformat(timespec="milliseconds")
    return written.replace("+00:00", "Z")
