"""The steps of a plan: what a seat could do next, and the layout that each leads to."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import cached_property

import msgspec
from msgspec.structs import replace

from app.games.interface import Seat
from app.games.pandemic.board import AIRLIFT, GOVERNMENT_GRANT, Role
from app.games.pandemic.bots.strong.appraisal import Appraisal
from app.games.pandemic.bots.strong.atlas import members, network_of
from app.games.pandemic.bots.strong.holdings import ANYWHERE
from app.games.pandemic.bots.strong.position import ALL_CURED, Layout, changed

HOT_SPOTS = 4
FAR = 2
"""No card is spent on a flight that is shorter than this."""


class Kind(Enum):
    WALK = auto()
    """By road or shuttle."""
    JOIN = auto()
    DIRECT = auto()
    CHARTER = auto()
    OPERATIONS = auto()
    AIRLIFT = auto()
    TREAT = auto()
    BUILD = auto()
    GRANT = auto()
    CURE = auto()
    GIVE = auto()
    TAKE = auto()
    STORE = auto()


class Step(msgspec.Struct, frozen=True, gc=False):
    kind: Kind
    seat: Seat
    """Whose pawn moves, or the other party to a trade."""
    city: int
    """Where it happens, or leads."""
    what: int = 0
    """The card, the spot that is treated, or the mask of a cure's cards."""


Option = tuple[Step, Layout]


class Steps:
    def __init__(self, appraisal: Appraisal) -> None:
        self.appraisal = appraisal
        self.position = position = appraisal.position
        self.atlas, self.me = position.atlas, position.seat
        self.role = position.roles[self.me]
        self.dispatches = self.role == Role.DISPATCHER
        self.airlift = self.atlas.number[AIRLIFT]
        self.grant = self.atlas.number[GOVERNMENT_GRANT]

    def actions(self, layout: Layout, done: tuple[Step, ...]) -> Iterator[Option]:
        yield from self._on_the_spot(layout)
        yield from self.walks(layout, self.me)
        # One card a turn on travel keeps the search small. A later plan may spend another.
        if all(step.kind not in (Kind.DIRECT, Kind.CHARTER, Kind.OPERATIONS) for step in done):
            yield from self._flights(layout)
        if self.dispatches:
            for seat in self.position.willing:
                yield from self.walks(layout, seat)
        elif self.role == Role.CONTINGENCY_PLANNER and not layout.stored:
            spent = self.atlas.mask(self.position.view.player_discard) & ~self.atlas.city_cards
            if all(step.kind is not Kind.STORE for step in done):
                for card in members(spent):
                    step = Step(Kind.STORE, self.me, layout.pawns[self.me], card)
                    yield step, replace(layout, stored=1 << card)

    def events(self, layout: Layout) -> Iterator[Option]:
        """The Events that change a layout. They take no action."""
        held = layout.hands[self.me] | layout.stored
        if held >> self.airlift & 1:
            spent = self._spend(layout, self.airlift)
            network = network_of(self.atlas, layout.stations)
            for seat in (self.me, *self.position.willing):
                for city in self.sights(layout, seat):
                    if network[layout.pawns[seat]][city] >= FAR:
                        yield Step(Kind.AIRLIFT, seat, city), self.moved(spent, seat, city)
        if held >> self.grant & 1 and self._station_left(layout):
            spent = self._spend(layout, self.grant)
            ready = [layout.pawns[seat] for seat in self.appraisal.holdings(layout).ready]
            for city in dict.fromkeys([*self._sites, layout.pawns[self.me], *ready]):
                if not layout.stations >> city & 1:
                    built = replace(spent, stations=layout.stations | 1 << city)
                    yield Step(Kind.GRANT, self.me, city), built

    def walks(self, layout: Layout, seat: Seat) -> Iterator[Option]:
        origin = layout.pawns[seat]
        near = self.atlas.links[origin]
        if layout.stations >> origin & 1:
            near += members(layout.stations ^ 1 << origin)
        for city in near:
            yield Step(Kind.WALK, seat, city), self.moved(layout, seat, city)
        if self.dispatches:
            for city in layout.pawns:
                if city != origin and city not in near:
                    yield Step(Kind.JOIN, seat, city), self.moved(layout, seat, city)

    def moved(self, layout: Layout, seat: Seat, city: int) -> Layout:
        pawns, cubes = changed(layout.pawns, seat, city), layout.cubes
        if layout.cured and seat == self.position.medic:
            cubes = self._swept(cubes, city, layout.cured)
        return Layout(pawns, layout.hands, layout.stations, cubes, layout.cured, layout.stored)

    def sights(self, layout: Layout, seat: Seat) -> list[int]:
        """The few cities that are worth a flight to anywhere."""
        _, trades, ready = self.appraisal.holdings(layout)
        cities = list(members(layout.stations)) if seat in ready else []
        for _, giver, receiver, city, _ in trades:
            if seat in (giver, receiver):
                cities.append(layout.pawns[giver + receiver - seat] if city == ANYWHERE else city)
        return list(dict.fromkeys([*cities, *self._hot_spots]))

    @cached_property
    def _hot_spots(self) -> list[int]:
        position, harm = self.position, self.appraisal.threats.harm
        worst = sorted(enumerate(position.layout.cubes), key=lambda at: -harm[at[0]][at[1]])
        return [position.spots[spot][0] for spot, _ in worst[:HOT_SPOTS]]

    @cached_property
    def _sites(self) -> list[int]:
        """Where a station would bring most of the map nearer to one."""
        now = network_of(self.atlas, self.position.layout.stations).to_station
        drives = self.atlas.drives
        return sorted(self.atlas.cities, key=lambda city: sum(map(min, now, drives[city])))[:3]

    def _flights(self, layout: Layout) -> Iterator[Option]:
        me, appraisal = self.me, self.appraisal
        here, cards = layout.pawns[me], layout.hands[me] & self.atlas.city_cards
        ways = network_of(self.atlas, layout.stations)[here]
        for card in members(cards):
            if ways[card] >= FAR:
                spent = appraisal.without(layout, me, card)
                yield Step(Kind.DIRECT, me, card), self.moved(spent, me, card)
        at_station = self.role == Role.OPERATIONS_EXPERT and layout.stations >> here & 1
        if cards and at_station and not self.position.view.operations_flight_used:
            kind, fare = Kind.OPERATIONS, appraisal.cheapest(layout, me, cards)
        elif cards >> here & 1:
            kind, fare = Kind.CHARTER, here
        else:
            return
        spent = appraisal.without(layout, me, fare)
        for city in self.sights(spent, me):
            if ways[city] >= FAR:
                yield Step(kind, me, city, fare), self.moved(spent, me, city)

    def _on_the_spot(self, layout: Layout) -> Iterator[Option]:
        position, me = self.position, self.me
        here, hand, cubes = layout.pawns[me], layout.hands[me], layout.cubes
        if layout.stations >> here & 1:
            if me in self.appraisal.holdings(layout).ready:
                yield from self._cures(layout)
        elif self._station_left(layout):
            free = self.role == Role.OPERATIONS_EXPERT
            if free or hand >> here & 1:
                paid = layout if free else self.appraisal.without(layout, me, here)
                yield Step(Kind.BUILD, me, here), replace(paid, stations=paid.stations | 1 << here)
        for spot in position.spots_in.get(here, ()):
            if cubes[spot]:
                clears = me == position.medic or layout.cured >> position.spots[spot][1] & 1
                left = _with_count(cubes, spot, 0 if clears else cubes[spot] - 1)
                yield Step(Kind.TREAT, me, here, spot), replace(layout, cubes=left)
        for other in position.willing:
            if layout.pawns[other] == here:
                yield from self._shares(layout, Kind.GIVE, me, other)
                yield from self._shares(layout, Kind.TAKE, other, me)

    def _cures(self, layout: Layout) -> Iterator[Option]:
        me, medic, needed = self.me, self.position.medic, self.appraisal.hands.cures.needed[self.me]
        for colour in members(ALL_CURED ^ layout.cured):
            held = members(layout.hands[me] & self.atlas.suits[colour])
            if len(held) >= needed:
                cards = sum(1 << card for card in held[:needed])
                hands = changed(layout.hands, me, layout.hands[me] ^ cards)
                after = replace(layout, hands=hands, cured=layout.cured | 1 << colour)
                if medic is not None:
                    after = self.moved(after, medic, layout.pawns[medic])
                yield Step(Kind.CURE, me, layout.pawns[me], cards), after

    def _shares(self, layout: Layout, kind: Kind, giver: Seat, receiver: Seat) -> Iterator[Option]:
        here = layout.pawns[giver]
        anywhere = self.position.roles[giver] == Role.RESEARCHER
        for card in members(
            layout.hands[giver] & (self.atlas.city_cards if anywhere else 1 << here)
        ):
            if not layout.cured >> self.atlas.colour[card] & 1:
                step = Step(kind, giver + receiver - self.me, here, card)
                yield step, self.shared(layout, giver, receiver, card)

    def shared(self, layout: Layout, giver: Seat, receiver: Seat, card: int) -> Layout:
        hand = layout.hands[receiver] | 1 << card
        after = self.appraisal.without(layout, giver, card)
        after = replace(after, hands=changed(after.hands, receiver, hand))
        if hand.bit_count() <= self.position.world.hand_limit:
            return after
        return self.appraisal.without(
            after, receiver, self.appraisal.cheapest(after, receiver, hand)
        )

    def _swept(self, cubes: bytes, city: int, cured: int) -> bytes:
        for spot in self.position.spots_in.get(city, ()):
            if cured >> self.position.spots[spot][1] & 1:
                cubes = _with_count(cubes, spot, 0)
        return cubes

    def _spend(self, layout: Layout, event: int) -> Layout:
        if layout.stored >> event & 1:
            return replace(layout, stored=0)
        return self.appraisal.without(layout, self.me, event)

    def _station_left(self, layout: Layout) -> bool:
        return layout.stations.bit_count() < self.position.world.stations


def _with_count(cubes: bytes, spot: int, count: int) -> bytes:
    return cubes[:spot] + bytes([count]) + cubes[spot + 1 :]
