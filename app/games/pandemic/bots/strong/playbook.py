"""Pandemic's actions, roles and Events, as steps of a plan."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from app.games.advice import Advice, Who, say
from app.games.contagion.bots.strong.assessment import Outlook, Traits
from app.games.contagion.bots.strong.network import Weights
from app.games.contagion.bots.strong.nodes import Kind, PlanStep, SearchNode, changed
from app.games.contagion.bots.strong.numbered_map import Works, distances, members
from app.games.contagion.bots.strong.playbook import NEARLY_A_SET, Playbook, Steps, remainder
from app.games.contagion.bots.strong.risk import harm_if_drawn
from app.games.contagion.bots.tactics import may_hold
from app.games.contagion.components import COLOURS, Card
from app.games.contagion.moves import Arrange, ChooseCard, ChooseCity, Treat
from app.games.contagion.view import Prompt
from app.games.interface import Move, Seat
from app.games.pandemic import components as cards
from app.games.pandemic.bots.strong.explain import wording
from app.games.pandemic.components import Disease, Role, World
from app.games.pandemic.moves import (
    AskCard,
    Build,
    CharterFlight,
    Cure,
    DirectFlight,
    Dispatch,
    Drive,
    JoinPawn,
    OperationsFlight,
    ShuttleFlight,
    StoreEvent,
)
from app.games.pandemic.rules.event_cards import FORECAST_CARDS
from app.games.pandemic.view import View

MEDIC_HEALING = 1.8
GRANT_SITES = 4
"""Beside the usual destinations, Government Grant tries this many that shorten journeys."""


class PandemicPlaybook(Playbook[World, View]):
    weights = Weights.read(__package__)
    wording = staticmethod(wording)
    timely_events = (cards.AIRLIFT, cards.GOVERNMENT_GRANT)

    def __init__(self, world: World, view: View, seat: Seat) -> None:
        super().__init__(world, view, view.players, seat)
        self.regions = self.atlas.rows(())
        self.traits = [
            Traits(
                player.cards_to_cure,
                healing=MEDIC_HEALING if player.role == Role.MEDIC else 1.0,
                guards=player.role == Role.QUARANTINE_SPECIALIST,
                shares_anywhere=player.role == Role.RESEARCHER,
                summons=player.role == Role.DISPATCHER,
                builds_freely=player.role == Role.OPERATIONS_EXPERT,
            )
            for player in view.players
        ]
        cured = [colour for colour in COLOURS if view.diseases[colour] is not Disease.ACTIVE]
        node = self.node(cured, _works(self.atlas.mask(view.stations)))
        for pawn, player in enumerate(view.players):
            node = self.moved(node, pawn, node.pawns[pawn])
            if player.stored_event:
                node = self.toggled(node, pawn, self.atlas.mask([player.stored_event]))
        # The Contingency Planner's power is used for as long as an Event is stored.
        used = view.operations_flight_used or bool(view.players[view.active].stored_event)
        self.root = replace(node, power_used=used)

    def moved(self, node: SearchNode, pawn: Seat, city: int) -> SearchNode:
        node = replace(node, pawns=changed(node.pawns, pawn, city))
        if self.roles[pawn] == Role.QUARANTINE_SPECIALIST:
            return replace(node, guarded=sum(1 << each for each in (city, *self.atlas.links[city])))
        return self.cured(node) if self.roles[pawn] == Role.MEDIC else node

    def cured(self, node: SearchNode) -> SearchNode:
        if Role.MEDIC in self.roles:
            for colour in members(node.cured):
                spot = self.atlas.spot(node.pawns[self.roles.index(Role.MEDIC)], colour)
                node = self.treated(node, spot, node.cubes[spot])
        return node

    def immune(self, node: SearchNode, city: int, colour: int) -> bool:
        row = node.cubes[self.atlas.spot(0, colour) : self.atlas.spot(0, colour + 1)]
        medic = (Role.MEDIC, city) in zip(self.roles, node.pawns, strict=True)
        cleared = node.cured >> colour & 1 and (medic or not any(row))
        return bool(cleared) or super().immune(node, city, colour)

    # Actions

    def walks(self, node: SearchNode, actor: Seat) -> Steps:
        return self._walks(node, actor, actor)

    def escorts(self, node: SearchNode, actor: Seat) -> Steps:
        for pawn in self.willing if self.roles[actor] == Role.DISPATCHER else ():
            if pawn != actor:
                yield from self._walks(node, actor, pawn)
            yield from self._travel(node, actor, pawn, JoinPawn, node.pawns)

    def _walks(self, node: SearchNode, actor: Seat, pawn: Seat) -> Steps:
        here, stations = node.pawns[pawn], node.works.sites[0]
        yield from self._travel(node, actor, pawn, Drive, self.atlas.links[here])
        if stations >> here & 1:
            yield from self._travel(node, actor, pawn, ShuttleFlight, members(stations))

    def fares(self, node: SearchNode, actor: Seat) -> Steps:
        atlas, hand = self.atlas, node.hands[actor]
        for_others = self.thorough and self.roles[actor] == Role.DISPATCHER
        for pawn in self.willing if for_others else [actor]:
            for card in members(hand & atlas.city_cards):
                paid = self.toggled(node, actor, 1 << card)
                if card == node.pawns[pawn]:
                    yield from self._travel(
                        paid, actor, pawn, CharterFlight, self.destinations(node)
                    )
                else:
                    yield from self._travel(paid, actor, pawn, DirectFlight, [card])
        at_station = node.works.sites[0] >> node.pawns[actor] & 1
        if self.roles[actor] == Role.OPERATIONS_EXPERT and at_station and not node.power_used:
            for card in self.spares(node, actor, atlas.city_cards):
                paid = replace(self.toggled(node, actor, 1 << card), power_used=True)
                cities = self.destinations(node)
                for step in self._travel(paid, actor, actor, OperationsFlight, cities):
                    yield replace(step, moves=(*step.moves, ChooseCard(atlas.ids[card])), card=card)

    def investments(self, node: SearchNode, actor: Seat) -> Steps:
        atlas, hand = self.atlas, node.hands[actor]
        if self.roles[actor] == Role.CONTINGENCY_PLANNER and not node.power_used:
            for card in members(atlas.mask(self.view.player_discard) & ~atlas.city_cards & ~hand):
                stored = replace(self.toggled(node, actor, 1 << card), power_used=True)
                yield PlanStep(Kind.RECOVER, (StoreEvent(atlas.ids[card]),), stored, card=card)

    def tasks(self, node: SearchNode, actor: Seat) -> Steps:
        city, role = node.pawns[actor], self.roles[actor]
        for colour, count in enumerate(node.cubes[city :: self.atlas.size]):
            if count:
                removed = count if role == Role.MEDIC or node.cured >> colour & 1 else 1
                after = self.treated(node, self.atlas.spot(city, colour), removed)
                yield PlanStep(Kind.TREAT, (Treat(COLOURS[colour]),), after, 1, city)
        yield from self.cures(node, actor, Cure)
        yield from self.shares(node, actor)
        if role == Role.OPERATIONS_EXPERT:
            yield from self._stations(node, city, (Build(),), 1)
        elif node.hands[actor] >> city & 1:
            yield from self._stations(self.toggled(node, actor, 1 << city), city, (Build(),), 1)

    def blind_request(self, legal: Sequence[Move]) -> Advice[Move] | None:
        root, atlas, here = self.root, self.atlas, self.root.pawns[self.seat]
        colour = atlas.colour[here]
        held = (root.hands[self.seat] & atlas.suits[colour]).bit_count()
        collecting = NEARLY_A_SET <= held < self.traits[self.seat].set_size
        if collecting and self.outlook.unseen >> here & ~root.cured >> colour & 1:
            for other in self.willing:
                if AskCard(other) in legal and may_hold(self.players, other, atlas.ids[here]):
                    player, card = Who(other), self.board.terms[atlas.ids[here]]
                    reason = say("Ask {player}, who may hold {card}.", player=player, card=card)
                    return Advice(AskCard(other), reason)
        return None

    def _travel(
        self, node: SearchNode, actor: Seat, pawn: Seat, way: type, cities: Sequence[int]
    ) -> Steps:
        first = () if pawn == actor else (Dispatch(pawn),)
        for city in cities:
            if city != node.pawns[pawn]:
                moves = (*first, way(self.atlas.ids[city]))
                yield PlanStep(Kind.MOVE, moves, self.moved(node, pawn, city), 1, city, pawn)

    def _stations(
        self, node: SearchNode, city: int, moves: tuple[Move, ...], actions: int
    ) -> Steps:
        stations = node.works.sites[0]
        if stations >> city & 1:
            return
        if stations.bit_count() < self.board.stations:
            built = replace(node, works=_works(stations | 1 << city))
            yield PlanStep(Kind.BUILD, moves, built, actions, city)
            return
        ways = self.atlas.roads[city]
        nearest = sorted(members(stations), key=ways.__getitem__)
        for old in nearest if self.thorough else nearest[:1]:
            built = replace(node, works=_works(stations ^ 1 << old | 1 << city))
            taken = (*moves, ChooseCity(self.atlas.ids[old]))
            yield PlanStep(Kind.BUILD, taken, built, actions, city)

    # Events

    def uses(self, node: SearchNode, event: Card) -> Steps:
        if event == cards.AIRLIFT:
            yield from self.lifts(node)
        elif event == cards.GOVERNMENT_GRANT:
            ways = distances(self.atlas, node.works.networks)
            to_station = ways.take(members(node.works.sites[0]), axis=0).min(axis=0)
            remoteness = self.atlas.roads.clip(max=to_station).sum(axis=1)
            best = remoteness.argsort(kind="stable").tolist()
            for city in sorted({*self.destinations(node), *best[:GRANT_SITES]}):
                yield from self._stations(node, city, (ChooseCity(self.atlas.ids[city]),), 0)

    def deck_uses(self, event: Card) -> Iterator[tuple[tuple[Move, ...], Outlook]]:
        outlook = self.outlook
        if event == cards.ONE_QUIET_NIGHT and outlook.infections == outlook.rate():
            yield (), replace(outlook, infections=0)
        elif event == cards.FORECAST:
            yield (), self._forecast()
        elif event == cards.RESILIENT_POPULATION and self.view.infection_discard:
            city = max(self.atlas.numbers(self.view.infection_discard), key=self._harm)
            *layers, discards = (
                tuple(card for card in pile if card != city)
                for pile in (*outlook.layers, outlook.discards)
            )
            without = replace(outlook, layers=tuple(filter(None, layers)), discards=discards)
            yield (ChooseCard(self.atlas.ids[city]),), without

    def _harm(self, city: int) -> float:
        safe = self.immune(self.root, city, self.atlas.colour[city])
        return harm_if_drawn(self.atlas, self.root, city) * (0.2 if safe else 1)

    def _forecast(self) -> Outlook:
        """A likely result. Of a layer that is seen in part, cards of every sort are seen."""
        seen: list[int] = []
        rest = []
        for layer in self.outlook.layers:
            count, ranked = (
                min(len(layer), FORECAST_CARDS - len(seen)),
                sorted(layer, key=self._harm),
            )
            seen += [ranked[(2 * place + 1) * len(layer) // (2 * count)] for place in range(count)]
            rest.append(tuple(city for city in layer if city not in seen))
        arranged = [(city,) for city in sorted(seen, key=self._harm)]
        return replace(self.outlook, layers=(*arranged, *filter(None, rest)))

    def answers(self, prompt: Prompt, legal: Sequence[Move]) -> Steps:
        root, seat, atlas = self.root, self.seat, self.atlas
        match prompt.type:
            case "dispatch" if prompt.pawn is not None:
                steps = (*self.escorts(root, seat), *self.fares(root, seat))
                yield from remainder(steps, Dispatch(prompt.pawn))
            case "operations_flight" if prompt.city:
                yield from self.priced(self.fares, OperationsFlight(prompt.city))
            case "move_station" if prompt.card and prompt.city:
                yield from self._stations(root, atlas.number[prompt.city], (), 0)
            case "move_station":
                yield from remainder(self.tasks(root, seat), Build())
            case cards.AIRLIFT:
                yield from self.lifts_begun(prompt)
            case cards.GOVERNMENT_GRANT:
                yield from self.uses(root, prompt.type)
            case cards.FORECAST:
                order = sorted(prompt.cards or (), key=lambda card: self._harm(atlas.number[card]))
                last = atlas.number[order[-1]]
                yield PlanStep(Kind.PUT_OFF, (Arrange(tuple(order)),), root, 0, last)
            case cards.RESILIENT_POPULATION:
                city = max(atlas.numbers(self.view.infection_discard), key=self._harm)
                yield PlanStep(Kind.PUT_OFF, (ChooseCard(atlas.ids[city]),), root, 0, city)


def _works(stations: int) -> Works:
    return Works(frozenset([frozenset(members(stations))]), (stations,) * len(COLOURS))
