"""A room after a given entry. A position never changes: a command makes the next one."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cached_property
from itertools import product
from typing import Self

from msgspec import Struct
from msgspec.json import decode, encode

from app.games.interface import AnyRules, GameState, Move, Timed
from app.refusals import Unavailable
from app.rooms.model import delta
from app.rooms.model.edition import Edition
from app.rooms.model.orders import Due, answers_due
from app.rooms.model.state import AnyState
from app.storage.records import Entry, Snapshot


class Awaited(Struct, frozen=True):
    """Whom a game is waiting for."""

    timed: Timed | None = None
    waiting_for: Sequence[int] = ()
    owing: Sequence[int] = ()

    @classmethod
    def of(cls, rules: AnyRules, game: GameState) -> Self:
        return cls(rules.timed(game), rules.waiting_for(game), rules.owing(game))


class SeatView(Struct, frozen=True):
    """What the game shows one viewer, and asks of them."""

    state: Struct | None
    legal: Sequence[Move] = ()
    decision: str | None = None


class Position:
    def __init__(
        self,
        edition: Edition,
        number: int,
        seq: int,
        state: AnyState,
        awaited: Awaited | None = None,
    ) -> None:
        """`awaited` spares asking the rules again, if the caller has it."""
        self.edition = edition
        self.number = number
        self.seq = seq
        self.state = state
        self.playing = state.status == "playing"
        self.members = state.guests()
        if state.game is None or not self.playing:
            awaited = Awaited()
        elif awaited is None:
            awaited = Awaited.of(edition.rules, state.game)
        self.timed = awaited.timed
        self.waiting_for = list(awaited.waiting_for)
        self.owing = awaited.owing
        """The seats that truly owe a decision. In a sealed one, that is each seat's own secret."""
        self._loaded_from: bytes | None = None
        self._spare: AnyState | None = None
        self._seat_views: dict[int | None, SeatView] = {}

    @classmethod
    def rebuilt(cls, edition: Edition, snapshot: Snapshot, entries: Sequence[Entry]) -> Self:
        """From a snapshot and the patches after it. The rules are never run again."""
        if snapshot.format > edition.game.format:
            raise Unavailable(
                "newer_format", "This game was saved by a later Tablée. Ask the owner to upgrade."
            )
        stored, upgrades = snapshot.state.encode(), edition.game.upgrades[snapshot.format - 1 :]
        if entries or upgrades:
            state = decode(stored)
            for entry in entries:
                state = delta.apply(state, decode(entry.patch))
            for part, upgrade in product(("game", "preset"), upgrades):
                if state.get(part) is not None:
                    state[part] = upgrade(state[part])
            stored = encode(state)
        last = entries[-1] if entries else snapshot
        position = cls(edition, last.number, last.seq, edition.states.decode(stored))
        if upgrades:
            position.upgraded = True
        else:
            position._loaded_from = stored
        return position

    @cached_property
    def upgraded(self) -> bool:
        """The stored state is older than this one, so no patch on this one can follow it.

        A field added with a default is enough. A worker that only shows a position never asks.
        """
        stored, self._loaded_from = self._loaded_from, None
        if stored is None or stored == self.encoded:
            return False
        return bool(decode(stored) != decode(self.encoded))

    def snapshot(self, room: str) -> Snapshot:
        game = self.edition.game
        return Snapshot(room, self.number, self.seq, game.format, self.encoded.decode())

    @cached_property
    def encoded(self) -> bytes:
        """The state as JSON."""
        return encode(self.state)

    def copy_of_state(self) -> AnyState:
        spare, self._spare = self._spare, None
        return spare or self.edition.states.decode(self.encoded)

    def check_loads(self) -> None:
        """Raise if the state breaks its own types. The copy made serves the next command."""
        self._spare = self.copy_of_state()

    @cached_property
    def answers_due(self) -> dict[int, Due]:
        """By seat: what the room will answer for it, and when."""
        return answers_due(self.edition, self.state, self.owing, self.timed)

    @cached_property
    def asked(self) -> Sequence[int]:
        """Those of `owing` whose orders leave them something to decide."""
        due = self.answers_due
        return [n for n in self.owing if n not in due or due[n].has_choice] if due else self.owing

    @property
    def sealed_answers_given(self) -> bool:
        return len(self.owing) < len(self.waiting_for)

    def seat_view(self, seat: int | None) -> SeatView:
        if seat not in self._seat_views:
            self._seat_views[seat] = self._look(seat)
        return self._seat_views[seat]

    def _look(self, seat: int | None) -> SeatView:
        rules, game = self.edition.rules, self.state.game
        if game is None:
            return SeatView(None)
        shared = seat is not None and rules.shows_all_the_same(game)
        view = self.seat_view(None).state if shared else rules.view(game, seat)
        if seat is None or not self.playing:
            return SeatView(view)
        decision = f"{seat}.{self.state.seats[seat].moves}.{rules.question(game, seat)}"
        return SeatView(view, rules.legal_moves(game, seat), decision)


def iso_time(moment: float) -> str:
    written = datetime.fromtimestamp(moment, UTC).isoformat(timespec="milliseconds")
    return written.replace("+00:00", "Z")
