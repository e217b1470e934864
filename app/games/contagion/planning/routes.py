"""The cheapest ways to a city, found by playing the legal journeys one after another."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from app.games.contagion.components import Card, CityId
from app.games.contagion.moves import Cancel, ChooseCard, ChoosePawn
from app.games.contagion.planning.trial import Trial
from app.games.contagion.rules.turn import ActionPhase
from app.games.interface import Move
from app.games.planning import Route
from app.games.words import IllegalMove

MOST_JOURNEYS = 1500
"""Once so many have been tried, only routes that have spent no card are followed further."""
MOST_ALIKE = 7
"""Routes that differ only in which cards they spend."""
_ENOUGH_ACTIONS = 99


@dataclass(frozen=True)
class Leg:
    """One journey, and so one action."""

    moves: tuple[Move, ...]
    to: CityId
    cards: tuple[Card, ...]
    on_arrival: tuple[Move, ...]
    """Answers that only matter in the last city, where they are left to the player."""


@dataclass(frozen=True)
class Path:
    trial: Trial
    legs: tuple[Leg, ...] = ()
    cards: frozenset[Card] = frozenset()


class RouteSearch:
    """Breadth first, so that each round costs one more action than the last."""

    def __init__(self, trial: Trial, travel: type[Move], to: CityId) -> None:
        decision = trial.game.decision
        self._travel, self._to = travel, to
        if decision is None or not trial.legal_moves(travel):
            raise IllegalMove("no_route", "No pawn can travel just now.")
        pawn = decision.prompt(trial.game, None).pawn
        self._decision = decision
        self._pawn = trial.state.active if pawn is None else pawn
        trial.game.check_destination(self._pawn, to)
        # A teammate is asked about each journey of their pawn, and a plan stops there.
        self._reach = trial.state.actions_left if pawn is None else 1
        self._start = trial.fork()
        self._start.state.actions_left = _ENOUGH_ACTIONS
        self._paid: dict[CityId, list[frozenset[Card]]] = defaultdict(list)
        """For each city, the sets of cards with which it has been reached."""
        self._paid[trial.state.players[self._pawn].city].append(frozenset())
        self.tried = 0

    def routes(self) -> list[Route]:
        """Those that arrive this turn, quickest first; failing any, the start of the others."""
        paths = self._cheapest()
        within = [path for path in paths if len(path.legs) <= self._reach]
        routes: dict[object, Route] = {}
        for path in within or paths:
            route = _route(path.legs[: self._reach], further=len(path.legs[self._reach :]))
            routes.setdefault((route.via[-1], *route.cards), route)
        return [*routes.values()]

    def _cheapest(self) -> list[Path]:
        found: list[Path] = []
        paths = [Path(self._start)]
        # A route that takes longer is worth having only if it spends fewer cards.
        too_many = len(self._start.game.player.hand) + 1
        while paths:
            options = [(path, path.trial.legal_moves(self._travel)) for path in paths]
            arrivals = [
                arrival
                for path, journeys in options
                for move in journeys
                if move.to == self._to
                for arrival in self._extend(path, move, too_many)
            ]
            if arrivals:
                too_many = min(len(path.cards) for path in arrivals)
                found += [path for path in arrivals if len(path.cards) == too_many][:MOST_ALIKE]
            paths = []
            for path, journeys in options:
                # Whatever way leads straight there, such as a charter, is wasted on a detour.
                direct = {type(move) for move in journeys if move.to == self._to}
                for move in journeys:
                    if type(move) not in direct:
                        paths += self._extend(path, move, too_many)
            paths.sort(key=lambda path: len(path.cards))
        return found

    def _extend(self, path: Path, move: Any, too_many: int) -> Iterator[Path]:
        def worthwhile(cards: frozenset[Card]) -> bool:
            return len(cards) < too_many and not any(map(cards.issuperset, self._paid[move.to]))

        if not worthwhile(path.cards) or (path.cards and self.tried >= MOST_JOURNEYS):
            return
        for trial, moves in self._travelled(path.trial, move):
            spent = trial.spent_since(path.trial.game.player.hand)
            if worthwhile(cards := path.cards.union(spent)):
                self._paid[move.to].append(cards)
                leg = Leg(moves, move.to, tuple(spent), self._settle(trial))
                yield Path(trial, (*path.legs, leg), cards)

    def _travelled(self, before: Trial, *moves: Move) -> Iterator[tuple[Trial, tuple[Move, ...]]]:
        """Each way to see a journey through: with any card that can pay, and with no passenger."""
        self.tried += 1
        trial = before.fork()
        trial.play(*moves)
        trial.suppose_consent()
        if trial.state.actions_left < before.state.actions_left:
            yield trial, moves
            return
        answers = [move for move in trial.legal_moves() if type(move) not in (Cancel, ChoosePawn)]
        for answer in [move for move in answers if isinstance(move, ChooseCard)] or answers[:1]:
            yield from self._travelled(before, *moves, answer)

    def _settle(self, trial: Trial) -> tuple[Move, ...]:
        """Answer what is asked on arrival, such as where the Nurse's token goes, and travel on."""
        answers = []
        while not trial.stop and not isinstance(trial.game.decision, ActionPhase):
            answers.append(trial.legal_moves()[0])
            trial.play(answers[-1])
        if not trial.stop and not isinstance(self._decision, ActionPhase):
            trial.game.push(self._decision)
        return tuple(answers)


def _route(legs: Sequence[Leg], further: int) -> Route:
    moves = [move for leg in legs[:-1] for move in (*leg.moves, *leg.on_arrival)]
    cards = [card for leg in legs for card in leg.cards]
    return Route([*moves, *legs[-1].moves], [leg.to for leg in legs], len(legs), cards, further)
