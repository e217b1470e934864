"""A game in progress, and the shape of the decisions that it is made of."""

from collections.abc import Sequence
from itertools import islice

from app.games.decisions import Decision, GameInProgress
from app.games.interface import Move, Seat
from app.games.puerto_rico.components import Box, Good
from app.games.puerto_rico.events import EndTriggered, Passed, Source
from app.games.puerto_rico.state import Bonus, Ending, Phase, Player, State, Step
from app.games.words import IllegalMove


class PuertoRicoGame(GameInProgress):
    def __init__(self, box: Box, state: State) -> None:
        super().__init__()
        self.box = box
        self.state = state
        self.players = state.players
        self.setup = box.setup[len(state.players)]
        self.automatic = False
        """Whether the move being applied is playing itself."""

    @property
    def phase(self) -> Phase:
        assert self.state.phase is not None
        return self.state.phase

    def note_answer(self, seat: Seat, move: Move) -> None:
        self.state.queue.remove(seat)

    def advance(self) -> None:
        self.automatic = True
        super().advance()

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
        picked = phase is not None and phase.picker == seat and phase.role == role
        return picked and role not in self.players[seat].declined

    def check_declining(self) -> None:
        if not self.state.optional_bonuses:
            raise IllegalMove("bonuses_automatic", "At this table, bonuses always apply.")

    def city_spaces(self, player: Player) -> int:
        """How many are built on."""
        buildings = self.box.building
        return sum([buildings[building].size for building in player.city])

    def take_barrels(self, player: Player, good: Good, count: int) -> None:
        self.state.supply[good] -= count
        player.goods[good] += count

    def return_barrels(self, player: Player, good: Good, count: int) -> None:
        self.take_barrels(player, good, -count)

    def check_newcomer(self, player: Player, building: str) -> None:
        """Check that a hospice or university can bring a colonist."""
        self.check_occupied(player, building)
        if not (self.state.colonist_supply or self.state.colonist_ship):
            raise IllegalMove("no_colonists", "There are no colonists left to take.")

    def bring_newcomer(self, player: Player, post: str) -> Source:
        player.staff[post] = player.staff.get(post, 0) + 1
        if self.state.colonist_supply:
            self.state.colonist_supply -= 1
            return "supply"
        self.state.colonist_ship -= 1
        return "ship"

    def check_occupied(self, player: Player, building: str) -> None:
        if building not in player.staff:
            raise IllegalMove(
                "not_occupied",
                "You need this building, with a colonist in it: {building}.",
                building=self.box.term[building],
            )

    def check_barrel(self, player: Player, good: Good) -> None:
        if not player.goods[good]:
            raise IllegalMove(
                "no_barrel", "You have no barrel of this kind: {good}.", good=self.box.term[good]
            )

    def trigger_end(self, reason: Ending, seat: Seat | None = None) -> None:
        if reason not in self.state.endings:
            self.state.endings.append(reason)
            self.tell(EndTriggered(reason, seat))


class QueuedDecision(Decision[PuertoRicoGame]):
    """The rules of one `Step`, which the seats in the state's `queue` answer.

    It offers the usual answer first. A seat has left the queue by the time its move takes effect.
    """

    def awaited(self, game: PuertoRicoGame) -> Sequence[Seat]:
        return game.state.asked

    def bonuses(self, game: PuertoRicoGame, seat: Seat) -> dict[Bonus, bool]:
        """The bonuses that bear on this step, and whether the seat's move would have each."""
        return {}

    def finish(self, game: PuertoRicoGame) -> None:
        """Clear up once the queue is empty, and ask the next question."""
        raise NotImplementedError

    def forced(self, game: PuertoRicoGame, seat: Seat) -> list[Move] | None:
        """The seat's only answer, or none if it is skipped. None if it has a real choice."""
        moves = list(islice(game.legal_moves(seat), 2))
        return moves if len(moves) < 2 else None

    def settle(self, game: PuertoRicoGame) -> bool:
        if not game.state.queue:
            self.finish(game)
            return True
        for seat in game.state.asked:
            forced = self.forced(game, seat)
            if forced is None:
                continue
            if forced:
                game.play(seat, forced[0])
            else:
                game.state.queue.remove(seat)
            return True
        return False
