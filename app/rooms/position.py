"""A room after a given entry. A position never changes: a command makes the next one."""

from collections.abc import Sequence
from datetime import UTC, datetime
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

Parts = dict[str, bytes]
"""A document's fields, each as JSON."""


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
        self.encoded = encode(state)
        self.playing = state.status == "playing"
        self.members = state.guests()
        self.timed: Timed | None = None
        self.waiting_for: list[int] = []
        self.owing: Sequence[int] = ()
        """The seats that truly owe a decision. In a sealed one, that is each seat's own secret."""
        if self.playing:
            self.timed = edition.rules.timed(state.game)
            self.waiting_for = list(edition.rules.waiting_for(state.game))
            self.owing = edition.rules.owing(state.game)
        self._public = {"waiting_for": encode(self.waiting_for), "outcome": encode(state.outcome)}
        self._parts: dict[int | None, Parts] = {}
        self._views: dict[int | None, bytes] = {}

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
        return Snapshot(room, self.number, self.seq, game.format, self.encoded.decode())

    def copy_of_state(self) -> AnyState:
        return self.edition.states.decode(self.encoded)

    @property
    def sealed_answers_given(self) -> bool:
        return len(self.owing) < len(self.waiting_for)

    def parts_for(self, seat: int | None) -> Parts:
        """The parts of a viewer's document that come from the game."""
        if seat not in self._parts:
            rules, game = self.edition.rules, self.state.game
            legal, decision = None, None
            if self.playing and seat is not None:
                legal = rules.legal_moves(game, seat)
                decision = decision_of(self.edition, self.state, seat)
            self._parts[seat] = {
                "state": self._view(seat),
                "legal": encode(legal or []),
                "decision": encode(decision),
                **self._public,
            }
        return self._parts[seat]

    def sight(self, seat: int | None) -> Json:
        """The same, as plain values."""
        return {name: decode(part) for name, part in self.parts_for(seat).items()}

    def _view(self, seat: int | None) -> bytes:
        rules, game = self.edition.rules, self.state.game
        if game is None or rules.shows_all_the_same(game):
            seat = None
        if seat not in self._views:
            self._views[seat] = encode(None if game is None else rules.view(game, seat))
        return self._views[seat]


def decision_of(edition: Edition, state: AnyState, seat: int) -> str:
    return f"{seat}.{state.seats[seat].moves}.{edition.rules.question(state.game, seat)}"


def iso_time(moment: float) -> str:
    written = datetime.fromtimestamp(moment, UTC).isoformat(timespec="milliseconds")
    return written.replace("+00:00", "Z")
