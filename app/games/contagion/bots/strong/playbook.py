"""The steps that a plan can take. Here are those of both games, and each adds its own."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from functools import cached_property
from itertools import combinations
from typing import Any, Generic, NamedTuple, Self, TypeVar

from msgspec.structs import replace

from app.games.advice import Advice, Saying
from app.games.contagion.bots.strong.assessment import Outlook, Traits, known_hand
from app.games.contagion.bots.strong.network import Weights
from app.games.contagion.bots.strong.nodes import Kind, PlanStep, SearchNode, added, changed
from app.games.contagion.bots.strong.numbered_map import Floats, Works, members, numbered
from app.games.contagion.bots.strong.risk import draw_odds, harm_if_drawn
from app.games.contagion.components import COLOURS, Board, Card
from app.games.contagion.moves import (
    ChooseCity,
    ChoosePawn,
    Discard,
    GiveCard,
    PlayEvent,
    TakeCard,
)
from app.games.contagion.rules.infection import FULL
from app.games.contagion.view import ContagionView, PlayerView, Prompt
from app.games.interface import Move, Seat

B = TypeVar("B", bound=Board)
V = TypeVar("V", bound=ContagionView)
Steps = Iterator[PlanStep]

NEARLY_A_SET = 3


class Wording(NamedTuple):
    """A game's own words for a cure or for a building."""

    aim: Saying
    reason: Saying
    journey: Saying


class Playbook(ABC, Generic[B, V]):
    """One seat's model of a game. It leaves out steps that are seldom good, unless `thorough`."""

    weights: Weights
    wording: Callable[[Kind, str], Wording]
    timely_events: Collection[Card]
    """Those that help a turn's actions. The others wait until its cards have been drawn."""
    root: SearchNode
    traits: Sequence[Traits]
    regions: Floats
    """A row for each place where tokens lie, with the cities that they protect."""

    def __init__(self, board: B, view: V, players: Sequence[PlayerView], seat: Seat) -> None:
        self.board, self.view, self.players, self.seat = board, view, players, seat
        self.atlas = atlas = numbered(board)
        self.roles = [player.role for player in players]
        self.willing = [other for other in range(len(players)) if other not in view.declined]
        self.outlook = Outlook.of(atlas, board.infection_rates, view, players)
        odds = draw_odds(self.outlook, atlas.size).sum(axis=0)
        self.draws: list[float] = odds.round(3).tolist()
        """How often each city's card is likely to come up before long."""
        self.thorough = False
        self.pointed: Collection[int] = ()

    def node(self, cured: Iterable[str], works: Works) -> SearchNode:
        """The part of the view that both games share."""
        atlas, cubes = self.atlas, bytearray(len(COLOURS) * self.atlas.size)
        for city, present in self.view.cubes.items():
            for colour, count in present.items():
                cubes[atlas.spot(atlas.number[city], COLOURS.index(colour))] = count
        return SearchNode(
            tuple(atlas.number.get(player.city, 0) for player in self.players),
            tuple(atlas.mask(known_hand(player)) for player in self.players),
            bytes(cubes),
            self.view.outbreaks,
            sum(1 << COLOURS.index(colour) for colour in cured),
            works,
        )

    def later(self, outlook: Outlook) -> Self:
        """The same game as the active seat of a later turn will play it."""
        other = copy(self)
        other.outlook, other.seat = outlook, outlook.active
        other.willing = [*range(len(self.players))]
        return other

    @contextmanager
    def thoroughly(self) -> Iterator[None]:
        was, self.thorough = self.thorough, True
        yield
        self.thorough = was

    def actions(self, node: SearchNode, actor: Seat) -> Steps:
        travel = self.walks, self.escorts, self.fares
        for steps in self.tasks, *travel, self.investments, self.last_resorts:
            yield from steps(node, actor)
        yield from self.events(node, self.timely_events)

    # What a game supplies

    @abstractmethod
    def walks(self, node: SearchNode, actor: Seat) -> Steps:
        """The ways to move one's own pawn that cost no card."""

    @abstractmethod
    def escorts(self, node: SearchNode, actor: Seat) -> Steps:
        """The other free moves: those that a role makes with a teammate's pawn."""

    @abstractmethod
    def fares(self, node: SearchNode, actor: Seat) -> Steps:
        """The moves that cost a card."""

    @abstractmethod
    def tasks(self, node: SearchNode, actor: Seat) -> Steps:
        """What can be done on the spot."""

    @abstractmethod
    def investments(self, node: SearchNode, actor: Seat) -> Steps:
        """The other actions, of which there are many and few are good."""

    @abstractmethod
    def uses(self, node: SearchNode, event: Card) -> Steps:
        """What this seat can do with an Event, with the moves that follow playing it."""

    @abstractmethod
    def deck_uses(self, event: Card) -> Iterator[tuple[tuple[Move, ...], Outlook]]:
        """The same for an Event that acts on the Infection deck."""

    @abstractmethod
    def answers(self, prompt: Any, legal: Sequence[Move]) -> Steps:
        """The ways to go on with an action or an Event that is under way."""

    @abstractmethod
    def moved(self, node: SearchNode, pawn: Seat, city: int) -> SearchNode: ...

    def last_resorts(self, node: SearchNode, actor: Seat) -> Steps:
        """What only a turn's last action is spent on."""
        yield from ()

    def blind_request(self, legal: Sequence[Move]) -> Advice[Move] | None:
        """Asking for a card that a closed hand may hold."""
        return None

    def cities_meant(self, kind: str, name: str) -> Sequence[int]:
        """Where a thing lies that a person has pointed at."""
        if kind in ("pawn", "player"):
            return [
                city
                for seat, city in enumerate(self.root.pawns)
                if name == str(seat) and seat != self.seat
            ]
        city = name.partition("/")[0]
        on_map = kind in ("city", "cubes", "station", "card", "infection")
        return [self.atlas.number[city]] if on_map and self.board.is_city(city) else []

    def allowances(self, nodes: Sequence[SearchNode]) -> Sequence[float]:
        """What each node is worth for reasons that the network has never met."""
        return [0.0] * len(nodes)

    def immune(self, node: SearchNode, city: int, colour: int) -> bool:
        return bool(node.guarded >> city & 1)

    # Cards

    def toggled(self, node: SearchNode, seat: Seat, cards: int) -> SearchNode:
        """With these cards taken out of a hand, or put into it."""
        return replace(node, hands=changed(node.hands, seat, node.hands[seat] ^ cards))

    def spares(self, node: SearchNode, seat: Seat, among: int, most: int = 1) -> Sequence[int]:
        """One of `among` for each of the colours that a hand would miss least."""
        hand, suits = node.hands[seat], self.atlas.suits
        if self.thorough:
            return members(hand & among)
        needs = [
            (0 if node.cured >> colour & 1 else (hand & suit).bit_count(), members(cards)[0])
            for colour, suit in enumerate(suits)
            if (cards := hand & suit & among)
        ]
        return [card for _, card in sorted(needs)[:most]]

    def within_limit(self, node: SearchNode, seat: Seat) -> SearchNode:
        while node.hands[seat].bit_count() > self.board.hand_limit:
            spares = self.spares(node, seat, self.atlas.city_cards) or members(node.hands[seat])
            node = self.toggled(node, seat, 1 << spares[0])
        return node

    def passed(self, node: SearchNode, giver: Seat, receiver: Seat, cards: int) -> SearchNode:
        return self.toggled(self.toggled(node, giver, cards), receiver, cards)

    def shares(self, node: SearchNode, actor: Seat) -> Steps:
        city, ids = node.pawns[actor], self.atlas.ids
        for other in self.willing:
            together = node.pawns[other] == city
            if other == actor or not (together or self.traits[actor].gives_from_afar):
                continue
            trades = (Kind.GIVE, GiveCard, actor, other), (Kind.TAKE, TakeCard, other, actor)
            for kind, move, giver, receiver in trades[: 1 + together]:
                anywhere = self.traits[giver].shares_anywhere
                among = self.atlas.city_cards if anywhere else 1 << city
                for card in self.spares(node, giver, among, len(COLOURS)):
                    after = self.within_limit(
                        self.passed(node, giver, receiver, 1 << card), receiver
                    )
                    yield PlanStep(kind, (move(other, ids[card]),), after, 1, city, other, card)

    def cures(self, node: SearchNode, actor: Seat, move: type[Any]) -> Steps:
        city, size, atlas = node.pawns[actor], self.traits[actor].set_size, self.atlas
        for colour, suit in enumerate(atlas.suits):
            cards = node.hands[actor] & suit
            wanted = node.works.sites[colour] >> city & ~node.cured >> colour & 1
            if wanted and cards.bit_count() >= size:
                # The legal moves list a set in the order of its hand.
                hand = [*atlas.numbers(known_hand(self.players[actor])), *members(cards)]
                for chosen in combinations(sorted(members(cards), key=hand.index), size):
                    after = self.toggled(node, actor, sum(1 << card for card in chosen))
                    after = self.cured(replace(after, cured=node.cured | 1 << colour))
                    names = tuple(atlas.ids[card] for card in chosen)
                    yield PlanStep(Kind.CURE, (move(COLOURS[colour], names),), after, 1, city)

    def cured(self, node: SearchNode) -> SearchNode:
        """With whatever follows from a new cure."""
        return node

    def discards(self) -> Steps:
        for card in self.atlas.numbers(known_hand(self.players[self.seat])):
            after = self.toggled(self.root, self.seat, 1 << card)
            yield PlanStep(Kind.SPEND, (Discard(self.atlas.ids[card]),), after, 0, card=card)

    def priced(self, steps: Callable[[SearchNode, Seat], Steps], begun: Move) -> Steps:
        """Every way to pay for an action that has `begun`."""
        with self.thoroughly():
            choices = [*remainder(steps(self.root, self.seat), begun)]
        return (replace(step, kind=Kind.SPEND) for step in choices)

    # The map

    def treated(self, node: SearchNode, spot: int, count: int = 1) -> SearchNode:
        return replace(node, cubes=added(node.cubes, spot, -count))

    def danger(self, node: SearchNode, city: int) -> float:
        return self.draws[city] * harm_if_drawn(self.atlas, node, city)

    @cached_property
    def _sick(self) -> list[int]:
        return [spot for spot, count in enumerate(self.root.cubes) if count]

    def destinations(self, node: SearchNode) -> Sequence[int]:
        """The cities that may be worth a card or an Event to get to."""
        atlas = self.atlas
        if self.thorough:
            return range(atlas.size)
        cities = {*node.pawns, *self.pointed}
        cities.update(spot % atlas.size for spot in self._sick if node.cubes[spot] >= FULL)
        for colour in members(~node.cured & (1 << len(COLOURS)) - 1):
            hands = sorted((hand & atlas.suits[colour] for hand in node.hands), key=int.bit_count)
            if hands[-1].bit_count() >= NEARLY_A_SET:
                cities.update(members(sum(hands[:-1]) | node.works.sites[colour]))
        return sorted(cities)

    # Events

    def events(self, node: SearchNode, among: Collection[Card]) -> Steps:
        atlas = self.atlas
        for card in members(node.hands[self.seat] & ~atlas.city_cards):
            if (event := atlas.ids[card]) in among:
                for step in self.uses(self.toggled(node, self.seat, 1 << card), event):
                    yield replace(step, moves=(PlayEvent(event), *step.moves))

    def lifts(self, node: SearchNode) -> Steps:
        """The uses of an Event that takes any pawn anywhere."""
        for city in self.destinations(node):
            for pawn in self.willing:
                if node.pawns[pawn] != city:
                    moves = (ChoosePawn(pawn), ChooseCity(self.atlas.ids[city]))
                    yield PlanStep(Kind.MOVE, moves, self.moved(node, pawn, city), 0, city, pawn)

    def lifts_begun(self, prompt: Prompt) -> Steps:
        return remainder(
            self.lifts(self.root), *([] if prompt.pawn is None else [ChoosePawn(prompt.pawn)])
        )


AnyPlaybook = Playbook[Any, Any]


def remainder(steps: Iterable[PlanStep], *made: Move) -> Steps:
    """What remains of the steps that begin with these moves."""
    for step in steps:
        if step.moves[: len(made)] == made and len(step.moves) > len(made):
            yield replace(step, moves=step.moves[len(made) :])
