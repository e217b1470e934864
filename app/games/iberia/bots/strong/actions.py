"""Iberia's actions and roles, as steps of a plan."""

from abc import ABC
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace

from app.games.contagion.bots.strong.assessment import Traits
from app.games.contagion.bots.strong.nodes import Kind, PlanStep, SearchNode, added, changed
from app.games.contagion.bots.strong.numbered_map import Network, Works, members, numbered
from app.games.contagion.bots.strong.playbook import Playbook, Steps
from app.games.contagion.components import COLOURS, Colour
from app.games.contagion.moves import ChooseCard, ChoosePawn, Treat
from app.games.contagion.rules.infection import FULL
from app.games.iberia.components import Disease, Peninsula, Role, line
from app.games.iberia.moves import (
    BuildHospital,
    BuildRailroad,
    Carriage,
    ChooseCube,
    ChooseLine,
    ChooseRegion,
    Done,
    LookAhead,
    PlaceToken,
    Purify,
    Research,
    Ship,
    SwapCard,
    Train,
)
from app.games.iberia.rules.game import TYPHUS_COST, TYPHUS_CUBES
from app.games.iberia.rules.water import TOKENS_PER_CARD
from app.games.iberia.view import View
from app.games.interface import Move, Seat

DOCTOR_HEALING = 1.5
FORESIGHT = 0.05
"""The worth of having arranged the next Player cards."""
PATIENTS = (0.0, 0.04, 0.15, 0.5)
"""What a hospital costs under the Influx of Patients, by the cubes that are in it."""
REGIONS_TRIED = 2
"""Of the regions where tokens could go, plans try this many that are in most danger."""


class Geography:
    """The peninsula's regions, ports and lines, in numbers."""

    def __init__(self, board: Peninsula) -> None:
        atlas, cities = numbered(board), range(numbered(board).size)
        self.region_ids = tuple(board.cities_of)
        self.regions = tuple(map(atlas.mask, board.cities_of.values()))
        self.rows = atlas.rows(self.regions)
        self.regions_of = [
            [region for region, mask in enumerate(self.regions) if mask >> city & 1]
            for city in cities
        ]
        self.ports = frozenset(atlas.numbers(board.ports))
        solid = {frozenset(atlas.numbers(ends)) for ends, rail in board.takes_rail.items() if rail}
        self.solid = [[to for to in atlas.links[city] if {city, to} in solid] for city in cities]


geography = lru_cache(maxsize=4)(Geography)


@lru_cache(maxsize=1024)
def with_rail(works: Works, a: int, b: int) -> Works:
    joined = [network for network in works.networks if a in network or b in network]
    networks = works.networks.difference(joined) | {frozenset((a, b)).union(*joined)}
    return replace(works, networks=networks, rails=works.rails | {(min(a, b), max(a, b))})


class Actions(Playbook[Peninsula, View], ABC):
    def __init__(self, board: Peninsula, view: View, seat: Seat) -> None:
        super().__init__(board, view, view.players, seat)
        atlas, self.land = self.atlas, geography(board)
        self.regions = self.land.rows
        self.traits = [
            Traits(
                board.cards_to_research,
                healing=DOCTOR_HEALING if role == Role.RURAL_DOCTOR else 1.0,
                guards=role == Role.NURSE,
                gives_from_afar=role == Role.POLITICIAN,
                network=self.land.ports if role == Role.SAILOR else None,
            )
            for role in self.roles
        ]
        built = atlas.mask(view.hospitals.values())
        works = Works(
            frozenset(), tuple(built & suit for suit in atlas.suits), ports=atlas.mask(board.ports)
        )
        for rail in view.rails:
            works = with_rail(works, *atlas.numbers(rail))
        self.root = replace(
            self.node(view.researched, works),
            tokens=bytes(view.tokens.get(region, 0) for region in self.land.region_ids),
            guarded=atlas.mask(view.prevented),
            power_used=view.second_rail_used,
        )
        self.city_dangers = dangers = [self.danger(self.root, city) for city in range(atlas.size)]
        self.dangers = [
            round(sum(map(dangers.__getitem__, members(region))), 4) for region in self.land.regions
        ]
        """Each region's, as the turn stands."""

    def allowances(self, nodes: Sequence[SearchNode]) -> Sequence[float]:
        influx = self.view.influx
        return [FORESIGHT * node.looked_ahead - (influx and self._crowding(node)) for node in nodes]

    def _crowding(self, node: SearchNode) -> float:
        sites = enumerate(node.works.sites)
        wards = (self.atlas.spot(city, colour) for colour, site in sites for city in members(site))
        return sum(PATIENTS[min(node.cubes[ward], FULL)] for ward in wards)

    def cities_meant(self, kind: str, name: str) -> Sequence[int]:
        if kind == "hospital":
            return self.atlas.numbers(
                city for colour, city in self.view.hospitals.items() if colour == name
            )
        if kind == "region":
            return self.atlas.numbers(self.board.cities_of.get(name, ()))
        return super().cities_meant(kind, name)

    def worst(self, regions: Iterable[int], most: int = REGIONS_TRIED) -> list[int]:
        ranked = sorted(regions, key=self.dangers.__getitem__, reverse=True)
        return ranked if self.thorough else ranked[:most]

    # Travel

    def moved(self, node: SearchNode, pawn: Seat, city: int) -> SearchNode:
        node = replace(node, pawns=changed(node.pawns, pawn, city))
        if self.roles[pawn] == Role.NURSE:
            region = max(self.land.regions_of[city], key=self.dangers.__getitem__)
            return replace(node, guarded=self.land.regions[region])
        return node

    def walks(self, node: SearchNode, actor: Seat) -> Steps:
        yield from self._travel(node, actor, Carriage, self.atlas.links[node.pawns[actor]])
        for way, cities in self._rides(node, actor):
            yield from self._travel(node, actor, way, cities)

    def escorts(self, node: SearchNode, actor: Seat) -> Steps:
        for way, cities in self._rides(node, actor):
            for rider in self._company(node, actor, way):
                for step in self._travel(node, actor, way, cities) if rider in self.willing else ():
                    both = self.moved(step.node, rider, step.city)
                    moves = (step.moves[0], ChoosePawn(rider))
                    yield PlanStep(Kind.MOVE, moves, both, 1, step.city, rider)

    def fares(self, node: SearchNode, actor: Seat) -> Steps:
        if node.pawns[actor] not in self.land.ports or self.roles[actor] == Role.SAILOR:
            return
        for suit in self.atlas.suits:
            ports = self.land.ports.intersection(members(suit))
            for card, paid, payment in self.payments(node, actor, suit):
                for step in self._travel(paid, actor, Ship, ports):
                    yield replace(step, moves=step.moves + payment, card=card)

    def _rides(self, node: SearchNode, actor: Seat) -> Iterator[tuple[type, Network]]:
        here = node.pawns[actor]
        yield from ((Train, railway) for railway in node.works.networks if here in railway)
        if self.roles[actor] == Role.SAILOR and here in self.land.ports:
            yield Ship, self.land.ports

    def _company(self, node: SearchNode, actor: Seat, way: type) -> list[Seat]:
        """Those who could come along."""
        if (self.roles[actor], way) not in ((Role.RAILWAYMAN, Train), (Role.SAILOR, Ship)):
            return []
        here = node.pawns[actor]
        return [seat for seat, city in enumerate(node.pawns) if city == here and seat != actor]

    def _travel(self, node: SearchNode, actor: Seat, way: type, cities: Iterable[int]) -> Steps:
        alone = (Done(),) if self._company(node, actor, way) else ()
        for city in sorted(cities):
            if city != node.pawns[actor]:
                moves = (way(self.atlas.ids[city]), *alone)
                yield PlanStep(Kind.MOVE, moves, self.moved(node, actor, city), 1, city, actor)

    def payments(
        self, node: SearchNode, seat: Seat, among: int
    ) -> Iterator[tuple[int, SearchNode, tuple[Move, ...]]]:
        """A card, the node without it, and the move that names it unless there is no choice."""
        choice = (node.hands[seat] & among).bit_count() > 1
        for card in self.spares(node, seat, among):
            named = (ChooseCard(self.atlas.ids[card]),)
            yield card, self.toggled(node, seat, 1 << card), named if choice else ()

    # On the spot

    def tasks(self, node: SearchNode, actor: Seat) -> Steps:
        city = node.pawns[actor]
        yield from self._treatments(node, actor)
        yield from self.cures(node, actor, Research)
        yield from self.shares(node, actor)
        if node.hands[actor] >> city & 1:
            yield from self.hospital(self.toggled(node, actor, 1 << city), city, BuildHospital(), 1)
        if self.roles[actor] == Role.POLITICIAN:
            yield from self.swaps(node, actor)

    def investments(self, node: SearchNode, actor: Seat) -> Steps:
        here = node.pawns[actor]
        yield from self.purifications(node, actor)
        for to in self.free_lines(node, here):
            move, laid = BuildRailroad(self.atlas.ids[to]), self.laid(node, here, to)
            twice = self.roles[actor] == Role.RAILWAYMAN and not node.power_used
            seconds = [*self.rails_from(replace(laid, power_used=True), to)] if twice else []
            for second in seconds:
                yield replace(second, moves=(move, *second.moves), actions=1, city=to)
            if self.thorough or not seconds:
                yield PlanStep(Kind.RAIL, (move, Done())[: 1 + bool(seconds)], laid, 1, to)

    def treat_cost(self, node: SearchNode, spot: int) -> int:
        red = COLOURS[spot // self.atlas.size] is Colour.RED
        typhus = red and Disease.TYPHUS in self.view.historical_diseases
        return TYPHUS_COST if typhus and node.cubes[spot] >= TYPHUS_CUBES else 1

    def _treatments(self, node: SearchNode, actor: Seat) -> Steps:
        city = node.pawns[actor]
        for spot in self.spots(node, [city]):
            move, cost = Treat(COLOURS[spot // self.atlas.size]), self.treat_cost(node, spot)
            after, seconds = self.treated(node, spot), []
            if self.roles[actor] == Role.RURAL_DOCTOR:
                around = (members(self.land.regions[each]) for each in self.land.regions_of[city])
                seconds = self.worst_spots(after, sorted(set[int]().union(*around)))
            for second in seconds:
                moves, both = (move, self.choice_of(second)), self.treated(after, second)
                yield PlanStep(
                    Kind.TREAT, moves, both, max(cost, self.treat_cost(after, second)), city
                )
            if self.thorough or not seconds or Disease.TYPHUS in self.view.historical_diseases:
                yield PlanStep(Kind.TREAT, (move,), after, cost, city)

    def spots(self, node: SearchNode, cities: Iterable[int]) -> list[int]:
        size, cubes = self.atlas.size, node.cubes
        return [spot for city in cities for spot in range(city, len(cubes), size) if cubes[spot]]

    def worst_spots(self, node: SearchNode, cities: Iterable[int], most: int = 2) -> list[int]:
        def harm(spot: int) -> float:
            colour, city = divmod(spot, self.atlas.size)
            return node.cubes[spot] + (colour == self.atlas.colour[city]) * self.draws[city]

        ranked = sorted(self.spots(node, cities), key=harm, reverse=True)
        return ranked if self.thorough else ranked[:most]

    def choice_of(self, spot: int) -> Move:
        colour, city = divmod(spot, self.atlas.size)
        return ChooseCube(self.atlas.ids[city], COLOURS[colour])

    def hospital(self, node: SearchNode, city: int, move: Move, actions: int) -> Steps:
        colour, sites = self.atlas.colour[city], node.works.sites
        if not sites[colour] >> city & 1:
            node = replace(node, works=replace(node.works, sites=changed(sites, colour, 1 << city)))
            spot = self.atlas.spot(city, colour)
            node = self.treated(node, spot, node.cubes[spot] if self.view.influx else 0)
            yield PlanStep(Kind.BUILD, (move,), node, actions, city)

    def swaps(self, node: SearchNode, actor: Seat) -> Steps:
        atlas, city = self.atlas, node.pawns[actor]
        pile = atlas.mask(self.view.player_discard) & atlas.city_cards & ~sum(node.hands)
        if node.hands[actor] >> city & 1:
            one_a_colour = [cards[0] for suit in atlas.suits if (cards := members(pile & suit))]
            trades = [(city, card) for card in (members(pile) if self.thorough else one_a_colour)]
        else:
            spares = self.spares(node, actor, atlas.city_cards, 2) if pile >> city & 1 else []
            trades = [(card, city) for card in spares]
        for given, taken in trades:
            moves: tuple[Move, ...] = (SwapCard(atlas.ids[given]), ChooseCard(atlas.ids[taken]))
            choice = given == city and pile.bit_count() > 1
            after = self.toggled(node, actor, 1 << given | 1 << taken)
            yield PlanStep(Kind.RECOVER, moves[: 1 + choice], after, 1, city, card=taken)

    def last_resorts(self, node: SearchNode, actor: Seat) -> Steps:
        if self.roles[actor] == Role.ROYAL_ACADEMY_SCIENTIST and self.outlook.turns_left > 1:
            yield PlanStep(Kind.LOOK, (LookAhead(),), replace(node, looked_ahead=True))

    # Water

    def tokens_left(self, node: SearchNode) -> int:
        return self.view.tokens_left + sum(self.root.tokens) - sum(node.tokens)

    def protection(
        self, node: SearchNode, region: int, moves: tuple[Move, ...], tokens: int, actions: int = 0
    ) -> PlanStep:
        """A step that adds tokens to a region, for the sake of its city in most danger."""
        after = replace(
            node, tokens=added(node.tokens, region, min(tokens, self.tokens_left(node)))
        )
        city = max(members(self.land.regions[region]), key=self.city_dangers.__getitem__)
        return PlanStep(Kind.PROTECT, moves, after, actions, city)

    def purifications(self, node: SearchNode, actor: Seat) -> Steps:
        role, left = self.roles[actor], self.tokens_left(node)
        for region in self.worst(self.land.regions_of[node.pawns[actor]]) if left > 0 else ():
            name, cities = self.land.region_ids[region], self.land.regions[region]
            among = sum(
                suit
                for colour, suit in enumerate(self.atlas.suits)
                if suit & cities or node.cured >> colour & 1 or role == Role.ROYAL_ACADEMY_SCIENTIST
            )
            third = (ChooseRegion(name),) * (role == Role.AGRONOMIST and left > TOKENS_PER_CARD)
            for card, paid, payment in self.payments(node, actor, among):
                moves, tokens = (Purify(name), *payment, *third), TOKENS_PER_CARD + len(third)
                yield replace(self.protection(paid, region, moves, tokens, 1), card=card)
            if role == Role.AGRONOMIST:
                yield self.protection(node, region, (PlaceToken(name),), 1, 1)

    # Rails

    def free_lines(self, node: SearchNode, city: int) -> Sequence[int]:
        """The cities to which a rail can be laid from this one."""
        rails = node.works.rails
        ends = self.land.solid[city] if len(rails) < self.board.rails else ()
        return [to for to in ends if (min(city, to), max(city, to)) not in rails]

    def laid(self, node: SearchNode, a: int, b: int) -> SearchNode:
        return replace(node, works=with_rail(node.works, a, b))

    def rails_from(self, node: SearchNode, city: int) -> Steps:
        for to in self.free_lines(node, city):
            move = ChooseLine(*line(self.atlas.ids[city], self.atlas.ids[to]))
            yield PlanStep(Kind.RAIL, (move,), self.laid(node, city, to), 0, to)
