"""The one interface through which rooms, bots and tests know a game."""

import re
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Annotated, Any, Generic, TypeVar, get_args

import msgspec

from app.games.advice import Advice, Suggestion
from app.games.census import names
from app.games.chance import Chance
from app.games.forms import Form
from app.games.options import GameOptions
from app.games.orders import StandingOrders
from app.games.presets import ReadyMade
from app.games.reporting import Reporting
from app.games.scoring import Glance, Ranking
from app.games.words import Malformed

if TYPE_CHECKING:
    from app.games.judging import Judge
    from app.games.planning import Planner

Seat = Annotated[int, names("seat")]


def snake_case(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


class Move(
    msgspec.Struct,
    frozen=True,
    tag_field="type",
    tag=snake_case,
    omit_defaults=True,
    forbid_unknown_fields=True,
):
    """One choice by one seat. `DirectFlight(to=…)` travels as `{"type": "direct_flight", …}`."""


class Event(msgspec.Struct, frozen=True, tag_field="type", tag=snake_case):
    """Something that happened, for the log, the animations and the screen reader.

    The room adds `seq` to each event, so no event has a field of that name.
    """


class Secret(msgspec.Struct, frozen=True):
    """An event for some seats only. Everyone else is told `cover`, if there is one."""

    event: Event
    seats: tuple[Seat, ...]
    cover: Event | None = None


class Played(msgspec.Struct):
    """What a move did, forced follow-ups included."""

    events: list[Event | Secret]
    sealed: bool = False
    """Nobody else may learn that this move was made: nothing that they are sent has changed."""

    def seen_by(self, seat: Seat | None) -> list[Event]:
        told = (
            event
            if isinstance(event, Event)
            else event.event
            if seat in event.seats
            else event.cover
            for event in self.events
        )
        return [event for event in told if event is not None]


class Timed(msgspec.Struct, frozen=True):
    """A decision that answers itself after a while. The room owns the clock."""

    kind: str
    """The clock's name in the document: `pause`, `reaction`…"""
    key: str
    """The clock runs on while this stays the same, and starts afresh when it changes."""
    seconds: float
    """0 for no clock: the answers are awaited."""
    defaults: Mapping[Seat, Move]
    """What each seat that still owes its answer plays when the time is up."""
    courtesy_to: tuple[Seat, ...] = ()
    """Seats that the wait is for. If one is a person's, a bot does not cut it short."""


class Outcome(msgspec.Struct, frozen=True):
    winners: tuple[Seat, ...]
    scores: tuple[int, ...] | None
    reason: str


class GameState(msgspec.Struct):
    """Plain typed data that survives a trip through JSON, half-answered decisions included."""

    chance: Chance


class Components(msgspec.Struct, frozen=True, dict=True):
    """A map or card list: static, public, and never in the state.

    Derive indexes from it with `functools.cached_property`.
    """


C = TypeVar("C", bound=Components)
O = TypeVar("O", bound=GameOptions)  # noqa: E741
S = TypeVar("S", bound=GameState)
M = TypeVar("M", bound=Move)
V = TypeVar("V", bound=msgspec.Struct)


class Rules(ABC, Generic[C, O, S, M, V]):
    """A game's rules over one set of components. It holds no state of its own."""

    def __init__(self, components: C) -> None:
        self.components = components

    @abstractmethod
    def start(self, seats: int, options: O, chance: Chance) -> tuple[S, Played]:
        """Set the table."""

    @abstractmethod
    def waiting_for(self, state: S) -> Sequence[Seat]:
        """The seats that everyone knows to owe a decision: in a sealed one, all who were asked."""

    def owing(self, state: S) -> Sequence[Seat]:
        """The seats that truly owe a decision. Only bots and timers are told."""
        return self.waiting_for(state)

    @abstractmethod
    def question(self, state: S, seat: Seat) -> str:
        """Name what `seat` is being asked, or the moment at which it may play out of turn.

        The room adds a count of the seat's own moves, so the name has to differ only when one
        question gives way to another that the seat did not bring about. It stays the same across
        other seats' simultaneous answers and out-of-turn plays, and holds no secret.
        """

    @abstractmethod
    def legal_moves(self, state: S, seat: Seat) -> Sequence[M]:
        """What `seat` may do now, out of turn too; for a free arrangement, suggestions."""

    @abstractmethod
    def play(self, state: S, seat: Seat, move: M) -> Played:
        """Apply a move to `state`, or raise `IllegalMove` having changed nothing."""

    @abstractmethod
    def view(self, state: S, seat: Seat | None) -> V:
        """What a seat, or a spectator, may see. List what is visible: a new field starts secret."""

    def shows_all_the_same(self, state: S) -> bool:
        """Whether every seat's view is now a spectator's, so that it need be built only once."""
        return False

    def courtesy(self, state: S, seat: Seat) -> M | None:
        """A legal move that a bot owes the people at its table, such as telling them its cards.

        The room plays it with whatever brought something hidden to light, so it takes no time.
        It must leave every question as it stands.
        """
        return None

    def may_interject(self, state: S) -> Sequence[Seat]:
        """The seats that owe nothing, but have a card to play before the timed decision ends.

        Only bots are told.
        """
        return ()

    def public_things(self, view: V) -> Iterable[str]:
        """The names that players may point at, beside `player:SEAT`. The view is a spectator's."""
        return ()

    def progress(self, state: S) -> object:
        """The state, less whatever can be begun and given up at no cost, such as an offer.

        A move that leaves this as it was is *idle*: it restarts no clock.
        """
        return state

    def timed(self, state: S) -> Timed | None:
        """The decision that is running against the clock, if any."""
        return None

    @cached_property
    def orders(self) -> StandingOrders[Any, Any]:
        """What a player may settle in advance."""
        return StandingOrders()

    @abstractmethod
    def outcome(self, state: S) -> Outcome | None:
        """How the game ended, once it has."""

    def ranking(self, state: S) -> Ranking | None:
        """As if the game ended now, or as it did end. A team has none."""
        return None

    def glance(self, view: V) -> Glance:
        """For a meeting's overview. The view is a spectator's."""
        return Glance()

    def time_limit(self, state: S) -> float | None:
        """After how many seconds of play the current round is the last. The room owns the clock."""
        return None

    def call_last_round(self, state: S) -> Played | None:
        """Have the game end and be scored by its own rules once this round is over.

        It leaves every question as it stands, and may be called twice. A game that returns None
        is ended by its room, as soon as `glance` shows a later round.
        """
        return None

    def notes(self, state: S, seat: Seat) -> msgspec.Struct | None:
        """What a seat's result keeps of its play, for a class's report."""
        return None

    def hides_hands(self, state: S) -> bool:
        """Whether seats that share a device need a curtain between them."""
        return False

    @abstractmethod
    def open_view(self, state: S, seat: Seat | None) -> V:
        """The view with every hand shown, for replaying a finished game. Never a deck's order."""

    @abstractmethod
    def reshuffle(self, state: S) -> None:
        """Shuffle what no player has seen, and keep all that the table knew of the piles.

        The caller has given `state` a fresh `Chance`.
        """

    @abstractmethod
    def check_pieces(self, state: S) -> None:
        """Raise `Malformed` if an untrusted state has a piece missing, surplus or unknown.

        It checks counts, ids and ranges, never the rules: those may have changed since.
        """


@dataclass(frozen=True)
class Situation(Generic[C, M, V]):
    """All that a bot knows when its seat owes a decision. It never gets the state."""

    components: C
    seat: Seat
    view: V
    legal: Sequence[M]
    random: Random
    effort: float = 1
    """The share of its usual work that it may spend. At 0 it answers as quickly as it can."""
    suggestions: Sequence[Suggestion[M]] = ()
    """From the people in its team, for this turn, the latest last."""


Bot = Callable[[Situation[C, M, V]], M | Advice[M]]
Interjection = Callable[[Situation[C, M, V]], Advice[M] | None]
"""A bot's move out of turn, if it wants to make one."""


def consult(bot: Bot[C, M, V], situation: Situation[C, M, V]) -> Advice[M]:
    answer = bot(situation)
    return answer if isinstance(answer, Advice) else Advice(answer)


def random_bot(situation: Situation[C, M, V]) -> M:
    return situation.random.choice(situation.legal)


@dataclass(frozen=True)
class Sheet(Generic[C]):
    """A game's components as a spreadsheet, so that a table can bring its own."""

    write: Callable[[C, str], Sequence[Sequence[str]]]
    """The header and the rows, for a reader of the language with this code."""
    read: Callable[[bytes], C]
    """Components that the rules can play to the end, or a `sheets.Mistake` or `Mistakes`."""
    summary: Callable[[C], Mapping[str, int]]
    """How many there are of each sort, under labels marked with `N_`."""
    form: Form[C] | None = None
    """For the card editor, which also needs the table's `deck.js` and `deck.css`."""


@dataclass(frozen=True, eq=False)
class Game(Generic[C, O, S, M, V]):
    """A game's manifest. Its texts are English, marked with `N_`."""

    id: str
    title: str
    pitch: str
    designers: str
    minutes: int
    seats: range
    cooperative: bool
    rules: type[Rules[C, O, S, M, V]]
    components: C
    options: type[O]
    state: type[S]
    moves: Any
    """The union of the game's `Move` types."""
    bots: Mapping[str, Bot[C, M, V]]
    upgrades: Sequence[Callable[[dict[str, Any]], dict[str, Any]]] = field(default=())
    """One function for each past change in the state's shape: the first turns format 1 into 2."""
    notice: str | None = None
    """What players should know before they sit down, shown on the box and in the lobby."""
    sheet: Sheet[C] | None = None
    events: Any = None
    """The union of the game's `Event` types. Left out, it is those in the module of `rules`."""
    endings: Mapping[str, str] = field(default_factory=dict)
    """For each `reason` of an outcome, a sentence that says why the game ended."""
    planner: "Callable[[Any], Planner] | None" = None
    """Given the rules, what tries out sketched turns and routes, if the game has those."""
    difficulty: str | None = None
    """In a team game, the key of the `Choice` by which wins are counted, easiest first."""
    reporting: Reporting | None = None
    """What makes a class's report of the notes that the rules keep."""
    ready_made: Sequence[ReadyMade] = ()
    interjections: Mapping[str, Interjection[C, M, V]] = field(default_factory=dict)
    """By level, for the seats that `Rules.may_interject` names."""
    judge: "Callable[[], Judge[C, M, V]] | None" = None
    """What loads the judge of its reviews. It is called only in a bot's process."""

    @property
    def format(self) -> int:
        return len(self.upgrades) + 1

    @cached_property
    def _move_types(self) -> Mapping[str, type[M]]:
        return {kind.__struct_config__.tag: kind for kind in get_args(self.moves)}

    @cached_property
    def event_types(self) -> Mapping[str, type[Event]]:
        """By the `type` under which they travel. A replay or an imported file holds no others."""
        if self.events is None:
            package = self.rules.__module__.split(".")[:3]  # app.games.ID
            modules = [m for name, m in [*sys.modules.items()] if name.split(".")[:3] == package]
            named = [each for module in modules for each in vars(module).values()]
            kinds = [each for each in named if Event in getattr(each, "__mro__", ())[1:]]
        else:
            kinds = [*get_args(self.events)] or [self.events]
        return {kind.__struct_config__.tag: kind for kind in kinds}

    def read_move(self, given: object) -> M:
        # msgspec remembers how to read a struct, but works a union out afresh at every call.
        tag = given.get("type") if isinstance(given, dict) else None
        kind = self._move_types.get(tag, self.moves) if isinstance(tag, str) else self.moves
        try:
            move: M = msgspec.convert(given, kind)
        except msgspec.ValidationError as error:
            raise Malformed(
                "malformed_move",
                "That is not a move in this game ({detail}).",
                detail=str(error)[:200],
            ) from None
        return move

    def check_seats(self, count: int) -> None:
        if count not in self.seats:
            raise Malformed(
                "bad_seat_count",
                "This game seats {fewest} to {most} players.",
                fewest=self.seats[0],
                most=self.seats[-1],
            )

    def bot(self, level: str) -> Bot[C, M, V]:
        if level not in self.bots:
            raise Malformed(
                "unknown_level", "Choose a bot level among: {levels}.", levels=", ".join(self.bots)
            )
        return self.bots[level]


AnyGame = Game[Any, Any, Any, Any, Any]
AnySheet = Sheet[Any]
AnyRules = Rules[Any, Any, Any, Any, Any]
