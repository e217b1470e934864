"""A game in progress, and the shape of the decisions that it is made of."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import ClassVar, Generic, TypeVar

from app.games.interface import Event, Move, Seat, Secret
from app.games.puerto_rico.components import Box, Good
from app.games.puerto_rico.events import EndTriggered, Passed, Source
from app.games.puerto_rico.state import Ending, Phase, Player, State, Step
from app.games.words import IllegalMove

M = TypeVar("M", bound=Move)


class Table:
    """A state and its components, for the length of one call, with the events that it causes."""

    def __init__(self, box: Box, state: State) -> None:
        self.box = box
        self.state = state
        self.players = state.players
        self.setup = box.setup[len(state.players)]
        self.events: list[Event | Secret] = []
        self.automatic = False
        """Whether the move being applied is playing itself."""

    @property
    def phase(self) -> Phase:
        assert self.state.phase is not None
        return self.state.phase

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def tell_pass(self, seat: Seat, step: Step) -> None:
        self.tell(Passed(seat, step, self.automatic))

    def clockwise(self, first: Seat) -> list[Seat]:
        count = len(self.players)
        return [(first + offset) % count for offset in range(count)]

    def ask(self, step: Step, seats: list[Seat]) -> None:
        self.state.step = step
        self.state.queue = seats

    def ask_everyone(self, step: Step) -> None:
        self.ask(step, self.clockwise(self.phase.picker))

    def privileged(self, seat: Seat, role: str) -> bool:
        phase = self.state.phase
        return phase is not None and phase.picker == seat and phase.role == role

    def city_spaces(self, player: Player) -> int:
        """How many are built on."""
        buildings = self.box.building
        return sum([buildings[building].size for building in player.city])

    def take_barrels(self, player: Player, good: Good, count: int) -> None:
        self.state.supply[good] -= count
        player.goods[good] += count

    def return_barrels(self, player: Player, good: Good, count: int) -> None:
        self.take_barrels(player, good, -count)

    def newcomer_refusal(self, player: Player, building: str) -> IllegalMove | None:
        """Why a hospice or university cannot bring a colonist."""
        if building not in player.staff:
            return self.not_working(building)
        if not (self.state.colonist_supply or self.state.colonist_ship):
            return IllegalMove("no_colonists", "There are no colonists left to take.")
        return None

    def bring_newcomer(self, player: Player, post: str) -> Source:
        player.staff[post] = player.staff.get(post, 0) + 1
        if self.state.colonist_supply:
            self.state.colonist_supply -= 1
            return "supply"
        self.state.colonist_ship -= 1
        return "ship"

    def not_working(self, building: str) -> IllegalMove:
        return IllegalMove(
            "not_occupied",
            "You need this building, with a colonist in it: {building}.",
            building=self.box.term[building],
        )

    def no_barrel(self, good: Good) -> IllegalMove:
        return IllegalMove(
            "no_barrel", "You have no barrel of this kind: {good}.", good=self.box.term[good]
        )

    def trigger_end(self, reason: Ending, seat: Seat | None = None) -> None:
        if reason not in self.state.endings:
            self.state.endings.append(reason)
            self.tell(EndTriggered(reason, seat))


class Decision(ABC, Generic[M]):
    """The rules of one step. `refusal` alone says what is legal, for lists and for play."""

    answers: ClassVar[tuple[type[Move], ...]]
    reminder: ClassVar[str]
    """Said to a seat whose move answers some other question."""

    @abstractmethod
    def candidates(self, game: Table, seat: Seat) -> Iterable[M]:
        """The answers worth considering, the usual one first."""

    @abstractmethod
    def refusal(self, game: Table, seat: Seat, move: M) -> IllegalMove | None:
        """Why the move is illegal, if it is. Changes nothing."""

    @abstractmethod
    def apply(self, game: Table, seat: Seat, move: M) -> None:
        """Make a legal move. The seat has already left the queue."""

    @abstractmethod
    def finish(self, game: Table) -> None:
        """Clear up once the queue is empty, and ask the next question."""

    def legal(self, game: Table, seat: Seat) -> Iterator[M]:
        for move in self.candidates(game, seat):
            if self.refusal(game, seat, move) is None:
                yield move

    def forced(self, game: Table, seat: Seat) -> list[M] | None:
        """The seat's only answer, or none if it is skipped. None if it has a real choice."""
        moves = list(islice(self.legal(game, seat), 2))
        return moves if len(moves) < 2 else None
