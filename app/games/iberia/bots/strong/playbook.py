"""Iberia's Events, and the questions that come in the middle of a step."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

from msgspec.structs import replace

from app.games.contagion.bots.strong.assessment import Outlook
from app.games.contagion.bots.strong.network import Weights
from app.games.contagion.bots.strong.nodes import ALL_CURED, Kind, PlanStep, SearchNode
from app.games.contagion.bots.strong.numbered_map import members
from app.games.contagion.bots.strong.playbook import Steps, remainder
from app.games.contagion.components import COLOURS, Card
from app.games.contagion.moves import ChooseCard, ChooseCity, ChoosePawn
from app.games.iberia import components as cards
from app.games.iberia.bots.strong.actions import Actions
from app.games.iberia.bots.strong.explain import wording
from app.games.iberia.moves import (
    ChooseCube,
    ChooseRegion,
    Done,
    Purify,
    Ship,
    SwapCard,
    Train,
)
from app.games.iberia.rules.event_cards import EXTRA_ACTIONS
from app.games.iberia.view import Question
from app.games.interface import Move, Seat

RAILS_LAID = {cards.NEW_RAILS: 2, cards.RING_RAILROADS: 3}
CUBES_REMOVED = TOKENS_PLACED = 2


class IberiaPlaybook(Actions):
    weights = Weights.read(__package__)
    wording = staticmethod(wording)
    timely_events = (
        cards.GOVERNMENT_MOBILIZATION,
        cards.HOSPITAL_FOUNDING,
        cards.MAIL_CORRESPONDENCE,
        cards.SECOND_CHANCE,
        cards.SHIPS_ARRIVE,
        cards.TELEGRAPH_MESSAGE,
        cards.TRAVEL_DAY_AND_NIGHT,
        cards.WHEN_THE_PLANS_WERE_GOOD,
    )

    def uses(self, node: SearchNode, event: Card) -> Steps:
        """An Event that places its pieces one by one is only sketched: `answers` does the rest."""
        everywhere = range(self.atlas.size)
        match event:
            case cards.TRAVEL_DAY_AND_NIGHT:
                yield from self.lifts(node)
            case cards.SHIPS_ARRIVE:
                yield from self._landings(
                    node, sorted(self.land.ports & {*self.destinations(node)})
                )
            case cards.GOVERNMENT_MOBILIZATION:
                for pawn in range(len(node.pawns)):
                    for step in self.walks(node, pawn):
                        yield replace(step, moves=(), actions=0)
            case cards.ONE_MORE_DAY if self.outlook.draws:
                yield PlanStep(Kind.EXTEND, (), node, -EXTRA_ACTIONS)
            case cards.HOSPITAL_FOUNDING:
                yield from self._foundings(node)
            case cards.MAIL_CORRESPONDENCE | cards.TELEGRAPH_MESSAGE:
                for giver, receiver in permutations(self.willing, 2):
                    yield from self._deliveries(node, event, giver, receiver)
            case cards.SECOND_CHANCE:
                city = node.pawns[self.seat]
                if (
                    self.atlas.ids[city] in self.view.player_discard
                    and not sum(node.hands) >> city & 1
                ):
                    after = self.toggled(node, self.seat, 1 << city)
                    yield PlanStep(Kind.RECOVER, (), after, 0, city, card=city)
            case cards.NEW_RAILS | cards.RING_RAILROADS:
                yield from self._railways(node, event, RAILS_LAID[event])
            case cards.PURIFY_WATER if self.tokens_left(node) > 0:
                for region in self.worst(range(len(self.land.regions))):
                    yield self.protection(node, region, (), TOKENS_PLACED)
            case cards.OVERSEAS_MIGRATION:
                yield from self._relief(node, self.worst_spots(node, everywhere)[:CUBES_REMOVED])
            case cards.SCIENCE_TRIUMPH:
                for name, region in zip(self.land.region_ids, self.land.regions, strict=True):
                    each = (self.worst_spots(node, [city])[:1] for city in members(region))
                    yield from self._relief(node, sum(each, []), ChooseRegion(name))  # noqa: RUF017
            case cards.WHEN_THE_PLANS_WERE_GOOD:
                for card in members(
                    self.atlas.mask(self.view.player_discard) & ~self.atlas.city_cards
                ):
                    if (copied := self.atlas.ids[card]) not in (event, cards.ONE_MORE_DAY):
                        for step in self.uses(node, copied):
                            yield replace(step, moves=(ChooseCard(copied), *step.moves))

    def deck_uses(self, event: Card) -> Iterator[tuple[tuple[Move, ...], Outlook]]:
        if event == cards.GOOD_SEASON and self.outlook.infections == self.outlook.rate():
            yield (), replace(self.outlook, infections=0)

    def _relief(self, node: SearchNode, spots: Sequence[int], *moves: Move) -> Steps:
        if spots:
            worst = max(spots, key=node.cubes.__getitem__) % self.atlas.size
            for spot in spots:
                node = self.treated(node, spot)
            yield PlanStep(Kind.TREAT, moves, node, 0, worst)

    def _landings(self, node: SearchNode, ports: Sequence[int]) -> Steps:
        for port in ports:
            away = [pawn for pawn in self.willing if node.pawns[pawn] != port]
            for party in (*combinations(away, 1), *combinations(away, 2)):
                after = node
                for pawn in party:
                    after = self.moved(after, pawn, port)
                moves = (ChooseCity(self.atlas.ids[port]), *map(ChoosePawn, party))
                yield PlanStep(Kind.MOVE, moves, after, 0, port, party[0])

    def _foundings(self, node: SearchNode) -> Steps:
        """Each hospital that is still needed, near a pawn or in the middle of things."""
        roads = self.atlas.roads
        for colour in members(ALL_CURED ^ node.cured):
            suit = members(self.atlas.suits[colour])
            sites = {
                min(suit, key=ways.__getitem__) for ways in (*roads[[*node.pawns]], roads.sum(0))
            }
            for city in suit if self.thorough else sorted(sites):
                yield from self.hospital(node, city, ChooseCity(self.atlas.ids[city]), 0)

    def _deliveries(self, node: SearchNode, event: Card, giver: Seat, receiver: Seat) -> Steps:
        ids = self.atlas.ids
        for colour in members(ALL_CURED ^ node.cured):
            suit = self.atlas.suits[colour]
            held = members(node.hands[giver] & suit)
            if not 0 < len(held) <= (node.hands[receiver] & suit).bit_count() + 1:
                continue
            trades: list[tuple[Sequence[int], int, Move]]
            if event == cards.TELEGRAPH_MESSAGE:
                trades = [(held[:count], 0, ChoosePawn(receiver)) for count in (1, 2)]
            else:
                returns = self.spares(node, receiver, self.atlas.city_cards & ~suit, len(COLOURS))
                trades = [(held[:1], 1 << card, ChooseCard(ids[card])) for card in returns]
            for sent, returned, last in trades:
                moving = sum(1 << card for card in sent) | returned
                after = self.within_limit(self.passed(node, giver, receiver, moving), receiver)
                moves = (*(ChooseCard(ids[card]) for card in sent), last)
                yield PlanStep(Kind.GIVE, moves, after, 0, sent[0], receiver, sent[0])

    def _railways(self, node: SearchNode, event: Card, count: int) -> Steps:
        """Each line that can come first, followed by those that make the longest railway."""
        for first in self._lines(node, event):
            after = first.node
            for _ in range(count - 1):
                onward = (step.node for step in self._lines(after, event, [first.city]))
                after = max(onward, key=lambda n: max(map(len, n.works.networks)), default=after)
            yield replace(first, node=after)

    def _lines(self, node: SearchNode, event: Card, starts: Sequence[int] = ()) -> list[PlanStep]:
        ends = self.land.ports if event == cards.RING_RAILROADS else range(self.atlas.size)
        near = starts or sorted(set(node.pawns).union(*node.works.networks))
        for cities in near, sorted(ends):
            lines = (
                step for city in cities if city in ends for step in self.rails_from(node, city)
            )
            if found := [step for step in lines if step.city in ends]:
                return found
        return []

    def answers(self, prompt: Question, legal: Sequence[Move]) -> Steps:
        root, seat, number = self.root, self.seat, self.atlas.number
        city = prompt.city or ""
        match prompt.type:
            case "ship":
                yield from self.priced(self.fares, Ship(city))
            case "purify":
                yield from self.priced(self.purifications, Purify(prompt.region or ""))
            case "passenger":
                way = Ship if prompt.by == "ship" else Train
                steps = (*self.walks(root, seat), *self.escorts(root, seat))
                yield from remainder(steps, way(city))
            case "swap_card":
                yield from remainder(self.swaps(root, seat), SwapCard(prompt.card or ""))
            case "second_rail":
                yield from self.rails_from(replace(root, power_used=True), number[city])
            case cards.GOVERNMENT_MOBILIZATION:
                yield PlanStep(Kind.PASS, (Done(),), root, 0)
                for step in self.walks(root, seat):
                    yield replace(step, moves=step.moves[:1], actions=0)
            case cards.TRAVEL_DAY_AND_NIGHT:
                yield from self.lifts_begun(prompt)
            case cards.SHIPS_ARRIVE if city:
                yield PlanStep(Kind.PASS, (Done(),), root, 0)
                yield from remainder(self._landings(root, [number[city]]), ChooseCity(city))
            case cards.MAIL_CORRESPONDENCE | cards.TELEGRAPH_MESSAGE:
                chosen = [prompt.card] if prompt.card else prompt.cards or ()
                yield from remainder(self.uses(root, prompt.type), *map(ChooseCard, chosen))
            case cards.NEW_RAILS | cards.RING_RAILROADS:
                yield from self._railways(root, prompt.type, prompt.count or 1)
            case cards.SHIPS_ARRIVE | cards.HOSPITAL_FOUNDING | cards.WHEN_THE_PLANS_WERE_GOOD:
                yield from self.uses(root, prompt.type)
            case cards.SCIENCE_TRIUMPH if not prompt.region:
                yield from self.uses(root, prompt.type)
            case _:
                yield from self._pieces(prompt, legal)

    def _pieces(self, prompt: Question, legal: Sequence[Move]) -> Steps:
        """The answers that each add or remove one cube or token."""
        root, atlas = self.root, self.atlas
        for move in legal:
            if isinstance(move, ChooseCube):
                spot = atlas.spot(atlas.number[move.city], COLOURS.index(move.colour))
                yield from self._relief(root, [spot], move)
            elif isinstance(move, ChooseRegion):
                region = self.land.region_ids.index(move.region)
                if prompt.type == "prevention":
                    guarded = replace(root, guarded=self.land.regions[region])
                    yield self.protection(guarded, region, (move,), 0)
                elif prompt.type == "spend_token":
                    yield replace(self.protection(root, region, (move,), -1), kind=Kind.EXPOSE)
                else:
                    yield self.protection(root, region, (move,), 1)
