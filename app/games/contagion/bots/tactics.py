"""Judgement that serves the bots of all these games. It works from a seat's view alone.

Worth is counted in points, where a full set of cards for one disease is 100.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import NamedTuple

from app.games.contagion.components import Board, Card, CityId, Colour
from app.games.contagion.moves import (
    Accept,
    Continue,
    Decline,
    EndActions,
    GiveCard,
    Release,
    TakeCard,
    Treat,
)
from app.games.contagion.rules.infection import FULL
from app.games.contagion.view import ContagionView, PlayerView, Prompt
from app.games.interface import Move, Seat

FULL_SET = 100.0
RIVAL_SET = 0.35
"""Only one player needs to collect a colour, so the others' cards count for this much."""
EVENT_CARD = 9.0
CUBES = (3.0, 7.0, 20.0)
"""The harm in a city's first, second and third cube of one colour."""
LOW_SUPPLY = 11
CURE = 70.0
LAST_CURE = 1000.0
FARE = 1.0
"""Even a card that cures nothing could have paid for a better journey later."""
PATIENCE = 0.78
"""What is left of a goal's worth for each action that it takes to get there."""
DELAY = 0.5
"""The share of a plan's worth that is lost by putting it off for one action."""
NEXT_TURN = 0.5
"""Cubes that cannot be reached this turn may have broken out, or been treated, by the next."""
SHARING = 1.5
"""Chances to share are rare, so one counts for more than the card's own gain."""
SMALL_GAIN = 8.0
MEETING = 0.8
"""The odds that a teammate who is waited for will come."""
TOO_DEAR = 25.0
"""A teammate may have a plan that the bot cannot see, so it declines only a loss this large."""


class Distances(dict[CityId, Mapping[CityId, int]]):
    """`distances[a][b]` is the number of actions from one city to another, spending no card."""

    def __init__(self, board: Board, networks: Sequence[frozenset[CityId]]) -> None:
        self.links = dict(board.neighbours)
        for network in networks:
            for city in network:
                self.links[city] += tuple(sorted(network - {city}))

    def __missing__(self, origin: CityId) -> Mapping[CityId, int]:
        found, queue = {origin: 0}, [origin]
        for city in queue:
            for other in self.links[city]:
                if other not in found:
                    found[other] = found[city] + 1
                    queue.append(other)
        self[origin] = found
        return found


@lru_cache(maxsize=64)
def distances(board: Board, *networks: frozenset[CityId]) -> Distances:
    """Distances on a map where each city of a network is one action from the others."""
    return Distances(board, networks)


class Sets:
    """How near the team is to a set of each colour that it still wants. Hidden hands count as 0."""

    def __init__(
        self,
        board: Board,
        hands: Sequence[Sequence[Card] | None],
        needed: Sequence[int],
        wanted: Collection[Colour],
    ) -> None:
        self.colour_of = board.colour_of
        self.held = [Counter(map(board.colour_of.get, hand or ())) for hand in hands]
        self.needed = needed
        self.wanted = wanted

    def missing(self, seat: Seat, colour: Colour) -> int:
        return max(0, self.needed[seat] - self.held[seat][colour])

    def complete(self, seat: Seat) -> list[Colour]:
        return [colour for colour in self.wanted if not self.missing(seat, colour)]

    def worth(self, seat: Seat, card: Card) -> float:
        """What the team loses if `seat` spends this card."""
        return -self.change(card, {seat: -1}) if card in self.colour_of else EVENT_CARD

    def gain(self, giver: Seat, receiver: Seat, card: Card) -> float:
        """What the team gains if this City card changes hands."""
        return self.change(card, {giver: -1, receiver: 1})

    def change(self, card: Card, counts: Mapping[Seat, int]) -> float:
        """What the team gains if some hands win or lose cards of this one's colour."""
        colour = self.colour_of.get(card)
        if colour is None or colour not in self.wanted:
            return 0.0
        return self._progress(colour, counts) - self._progress(colour, {})

    def _progress(self, colour: Colour, counts: Mapping[Seat, int]) -> float:
        # Squared, so that a card is worth most in the hand that is nearest to a set.
        shares = [
            min(1.0, (held[colour] + counts.get(seat, 0)) / self.needed[seat]) ** 2
            for seat, held in enumerate(self.held)
        ]
        best = max(shares)
        return FULL_SET * (
            1.0 if best == 1 else best + RIVAL_SET * (sum(shares) - best) * (1 - best)
        )


def cubes_in(view: ContagionView, city: CityId, colour: Colour) -> int:
    return view.cubes.get(city, {}).get(colour, 0)


def relief(board: Board, view: ContagionView, city: CityId, colour: Colour, removed: int) -> float:
    """What it is worth to take some of a city's cubes away."""
    present = cubes_in(view, city, colour)
    harm = sum(CUBES[present - removed : present])
    if present == FULL:
        chain = sum(cubes_in(view, other, colour) == FULL for other in board.neighbours[city])
        harm *= 1 + chain / 3 + view.outbreaks / board.outbreak_limit
    if city in view.infection_removed:
        harm *= 0.3
    elif city in view.infection_discard:
        # Its card cannot come up again before the next Epidemic.
        harm *= 0.7
    return harm + 2 * removed * max(0, LOW_SUPPLY - view.supply[colour])


def harm_if_drawn(board: Board, view: ContagionView, city: CityId) -> float:
    """How much a city's Infection card would hurt, were nothing to protect it."""
    colour = board.colour_of[city]
    present = cubes_in(view, city, colour)
    if present < FULL:
        return CUBES[present]
    spill = (cubes_in(view, other, colour) for other in board.neighbours[city])
    return 2 * CUBES[-1] + sum(CUBES[min(count, FULL - 1)] for count in spill)


def outbreak_looms(view: ContagionView, threat: Callable[[CityId], float]) -> bool:
    """Whether a full city's card may be among those that an Epidemic put back on top."""
    out_of_deck = {*view.infection_discard, *view.infection_removed}
    return view.epidemics > 0 and any(
        city not in out_of_deck and threat(city) > CUBES[-1] for city in view.cubes
    )


def may_hold(players: Sequence[PlayerView], seat: Seat, card: Card) -> bool:
    """Whether a closed hand may hold a card, for all that has been told."""
    player = players[seat]
    if any(card in each.told for each in players):
        return card in player.told
    return len(player.told) < player.hand_size


def carry_on(legal: Sequence[Move]) -> Move:
    """End a pause. A bot never holds one, but may inherit a seat that was holding it."""
    return Continue() if Continue() in legal else Release()


class Goal(NamedTuple):
    """Something worth doing: where, with which move, and for how many points."""

    city: CityId
    move: Move
    worth: float
    needs: Card | None = None
    """A card that must not be spent on the way."""


class Route(NamedTuple):
    actions: int
    price: float
    """The worth of the card that it takes."""
    move: Move
    """The first move."""


class Plan(NamedTuple):
    worth: float
    move: Move
    """The first move."""
    city: CityId
    """Where it leads."""


class Planner:
    """One seat's way of choosing an action: the best goal, once the way there is paid for."""

    distances: Distances

    def __init__(
        self,
        board: Board,
        view: ContagionView,
        players: Sequence[PlayerView],
        seat: Seat,
        sets: Sets,
    ) -> None:
        self.board = board
        self.view = view
        self.players = players
        self.seat = seat
        self.sets = sets
        self.me = players[seat]
        self.hand = self.me.hand or []

    def shares_anywhere(self, giver: PlayerView) -> bool:
        """Whether a player may part with a card outside its city."""
        return False

    @cached_property
    def worth(self) -> dict[Card, float]:
        """What each card in this seat's hand is worth to the team."""
        return {card: self.sets.worth(self.seat, card) for card in self.hand}

    @property
    def city_cards(self) -> list[CityId]:
        return list(filter(self.board.is_city, self.hand))

    @property
    def cure_worth(self) -> float:
        return LAST_CURE if len(self.sets.wanted) == 1 else CURE

    @property
    def willing(self) -> list[Seat]:
        """The teammates who may be asked for something: not those who said no this turn."""
        seats = range(len(self.players))
        return [seat for seat in seats if seat != self.seat and seat not in self.view.declined]

    def cheapest(self, cards: Iterable[Card]) -> Card:
        return min(cards, key=self.worth.__getitem__)

    def next_stop(self, destination: CityId) -> CityId:
        """Of two equally short ways, take the one through more cubes."""
        here, to_destination, cubes = self.me.city, self.distances[destination], self.view.cubes
        nearer = (
            city
            for city in self.distances.links[here]
            if to_destination[city] < to_destination[here]
        )
        return max(nearer, key=lambda city: sum(cubes.get(city, {}).values()))

    def consent(self, prompt: Prompt) -> Move:
        if prompt.request == "take_card" and prompt.card and prompt.asker is not None:
            loss = -self.sets.gain(self.seat, prompt.asker, prompt.card)
            return Accept() if loss < TOO_DEAR else Decline()
        return Accept()

    def passing(self, giver: Seat, receiver: Seat, card: Card) -> float:
        """What a card gains by changing hands, less what a full hand must then discard."""
        held = self.players[receiver].hand or []
        full = len(held) >= self.board.hand_limit
        overflow = min(self.sets.worth(receiver, other) for other in held) if full else 0.0
        return self.sets.gain(giver, receiver, card) - overflow

    def useful_shares(self, other: Seat) -> Iterator[tuple[CityId | None, Move, float]]:
        """Each share with a teammate that helps: its city (None for any), move and worth."""
        for giver, receiver, kind in (self.seat, other, GiveCard), (other, self.seat, TakeCard):
            anywhere = self.shares_anywhere(self.players[giver])
            for card in filter(self.board.is_city, self.players[giver].hand or ()):
                if (gain := self.passing(giver, receiver, card)) > SMALL_GAIN:
                    yield None if anywhere else card, kind(other, card), SHARING * gain

    def shares(self) -> Iterator[Goal]:
        from_here, actions = self.distances[self.me.city], self.view.actions_left
        for other in self.willing:
            there = self.players[other].city
            for place, move, worth in self.useful_shares(other):
                city = place or there
                if city == there:
                    worth *= 1 if from_here[city] < actions else MEETING
                    yield Goal(city, move, worth, place)
                elif (way := self.distances[there][city]) < 6:
                    # Waiting wastes what is left of the turn, so goals nearby come first.
                    idle = max(0, actions - from_here[city])
                    worth *= MEETING * PATIENCE ** (idle / 2 + max(0, way - 3))
                    yield Goal(city, EndActions(), worth, place)

    def choose(
        self,
        goals: Iterable[Goal],
        routes: Callable[[Goal], Iterable[Route]],
        others: Iterable[Plan] = (),
    ) -> Move:
        here = self.me.city
        plans, at_hand = [Plan(0.0, EndActions(), here)], []
        for goal in goals:
            if goal.worth <= 0:
                continue
            if goal.city != here:
                plans.extend(self._journey(goal, route) for route in routes(goal))
            elif isinstance(goal.move, EndActions):
                plans.append(Plan(goal.worth, goal.move, here))
            else:
                at_hand.append(goal)

        plan = max((*plans, *others), key=attrgetter("worth"))
        first = max(at_hand, key=attrgetter("worth"), default=None)
        # What can be done on the spot delays the plan without replacing it.
        return first.move if first and first.worth > plan.worth * DELAY else plan.move

    def _journey(self, goal: Goal, route: Route) -> Plan:
        late = route.actions >= self.view.actions_left and isinstance(goal.move, Treat)
        worth = goal.worth * PATIENCE**route.actions * (NEXT_TURN if late else 1)
        return Plan(worth - route.price, route.move, goal.city)
