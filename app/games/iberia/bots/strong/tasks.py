"""What the active player can usefully do without leaving a city, and where it leaves the table."""

from collections.abc import Iterator

from msgspec.structs import replace

from app.games.contagion.board import COLOURS, CityId, Colour
from app.games.contagion.moves import GiveCard, PlayEvent, TakeCard, Treat
from app.games.iberia.board import SECOND_CHANCE, Disease, Line, RegionId, Role
from app.games.iberia.bots.strong.position import (
    Judge,
    Position,
    Step,
    cubes_left,
    did,
    moved,
    treated,
    with_item,
    with_suit,
)
from app.games.iberia.bots.strong.suits import WORTH_A_TRIP, Purpose, Suit
from app.games.iberia.moves import (
    BuildHospital,
    BuildRailroad,
    LookAhead,
    PlaceToken,
    Purify,
    Research,
    Ship,
    SwapCard,
    Train,
)
from app.games.iberia.water import TOKENS_PER_CARD
from app.games.interface import Seat

WORTH_AN_ACTION = 0.15
SECOND_CUBE = 1.6
WATER_FARE = 1.5
LIFT = 2.0
RECOVER = PlayEvent(SECOND_CHANCE)


class Tasks:
    def __init__(self, judge: Judge) -> None:
        view = judge.view
        self.judge, self.me, self.role = judge, judge.actor, judge.role
        seats = range(len(view.players))
        self.willing = [seat for seat in seats if seat != self.me and seat not in view.declined]
        self.typhus = Disease.TYPHUS in view.historical_diseases
        self.tokens = TOKENS_PER_CARD + (self.role == Role.AGRONOMIST)
        self.second_chance = SECOND_CHANCE in judge.team.hands[self.me]
        self._regions: dict[CityId, list[RegionId]] = {}
        self._waters: dict[RegionId, float] = {}
        self._baits: dict[CityId, float] = {}

    def bait(self, city: CityId) -> float:
        """A quick guess at what the best work on the map is worth in a city."""
        if city not in self._baits:
            judge, start = self.judge, self.judge.start
            baits = [0.0, *(spot.relief({}) for spot in judge.hazards.spots.get(city, ()))]
            if self.role == Role.RURAL_DOCTOR:
                baits = [bait * SECOND_CUBE for bait in baits]
            if start.tokens_left and (start.sizes[self.me] or self.role == Role.AGRONOMIST):
                baits += [self._waters[r] - WATER_FARE for r in self._regions_of(city)]
            if self.role in (Role.SAILOR, Role.RAILWAYMAN) and city in start.places:
                baits.append(LIFT)
            self._baits[city] = max(baits)
        return self._baits[city]

    def here(self, position: Position, *, travelled: bool) -> Iterator[Position]:
        city = position.places[self.me]
        suit = position.suits[self.judge.land.suit_of[city]]
        if self.second_chance and travelled and city in suit.discards:
            yield from self._recovery(position, city, suit)
        if not position.left:
            return
        if city in self.judge.hazards.spots:
            yield from self._treatments(position, city)
        if not suit.done:
            yield from self._card_plays(position, city, suit)
        if position.tokens_left:
            yield from self._purifications(position, city)
        if len(position.rails) < self.judge.board.rails:
            yield from self._rails(position, city)
        if self.role == Role.POLITICIAN:
            yield from self._swaps(position, city, suit)
        elif self.role in (Role.SAILOR, Role.RAILWAYMAN):
            yield from self._lifts(position, city)
        # A bot forgets what it saw, so it looks once, just before it draws.
        elif self.role == Role.ROYAL_ACADEMY_SCIENTIST and position.left == 1 and self.judge.turns:
            looked = replace(position, gained=position.gained + self.judge.weights.look_ahead)
            yield did(looked, Step(LookAhead(), Purpose.LOOK, city))

    def _recovery(self, position: Position, city: CityId, suit: Suit) -> Iterator[Position]:
        if suit.gain(None, self.me) > 0 and all(step.move != RECOVER for step in position.steps):
            after = self.judge.passed(
                self.judge.spent_event(position, self.me, SECOND_CHANCE), city, None, self.me
            )
            yield did(after, Step(RECOVER, Purpose.RECOVERY, city), 0)

    def _treatments(self, position: Position, city: CityId) -> Iterator[Position]:
        spots = self.judge.hazards.spots
        for spot in spots[city]:
            cubes = cubes_left(position, spot)
            cost = 2 if self.typhus and spot.colour is Colour.RED and cubes > 1 else 1
            if not cubes or cost > position.left:
                continue
            after = treated(position, spot)
            if self.role == Role.RURAL_DOCTOR:
                near = [s for c in self.judge.land.around[city] for s in spots.get(c, ())]
                if near := [s for s in near if cubes_left(after, s)]:
                    after = treated(after, max(near, key=lambda s: s.relief(after.eased)))
            yield did(after, Step(Treat(spot.colour), Purpose.TREATMENT, city), cost)

    def _card_plays(self, position: Position, city: CityId, suit: Suit) -> Iterator[Position]:
        judge, me, needed = self.judge, self.me, self.judge.team.needed
        if suit.hospital == city and suit.counts[me] >= needed:
            after = replace(
                position,
                suits=with_suit(position, suit.researched(me)),
                sizes=with_item(position.sizes, me, position.sizes[me] - needed),
                gained=position.gained + needed * judge.fuel,
            )
            move = Research(COLOURS[suit.index], suit.held[me][:needed])
            yield did(after, Step(move, Purpose.RESEARCH, city))
            return
        mine = city in suit.held[me]
        if mine and suit.hospital != city:
            after = judge.passed(position, city, me, None)
            after = replace(after, suits=with_suit(after, after.suits[suit.index].built(city)))
            yield did(after, Step(BuildHospital(), Purpose.HOSPITAL, city))
        for other in self.willing:
            together = position.places[other] == city
            if mine and (together or self.role == Role.POLITICIAN):
                if suit.gain(me, other) > -WORTH_A_TRIP:
                    purpose = Purpose.MEETING if together else Purpose.GIFT
                    step = Step(GiveCard(other, city), purpose, city, other)
                    yield did(judge.given(position, city, me, other), step)
            elif together and city in suit.held[other] and suit.gain(other, me) > -WORTH_A_TRIP:
                step = Step(TakeCard(other, city), Purpose.MEETING, city, other)
                yield did(judge.given(position, city, other, me), step)

    def _purifications(self, position: Position, city: CityId) -> Iterator[Position]:
        judge, me = self.judge, self.me
        for region in self._regions_of(city):
            if self.role == Role.AGRONOMIST:
                step = Step(PlaceToken(region), Purpose.WATER, city)
                yield did(judge.watered(position, region, 1), step)
            suits = [judge.land.suit_of[other] for other in judge.board.cities_of[region]]
            anything = self.role == Role.ROYAL_ACADEMY_SCIENTIST
            payers = [
                suit
                for suit in position.suits
                if suit.counts[me] and (anything or suit.done or suit.index in suits)
            ]
            if payers:
                payer = max(payers, key=lambda suit: suit.gain(me, None))
                if self._waters[region] + payer.gain(me, None) > 0:
                    paid = judge.passed(position, payer.spares(me)[0], me, None)
                    step = Step(Purify(region), Purpose.WATER, city)
                    yield did(judge.watered(paid, region, self.tokens), step)

    def _regions_of(self, city: CityId) -> list[RegionId]:
        """The regions beside a city that most need water."""
        if city not in self._regions:
            regions, waters = self.judge.board.regions_of[city], self._waters
            for region in regions:
                if region not in waters:
                    waters[region] = self.judge.hazards.water(region, self.tokens, {})
            best = sorted(regions, key=waters.__getitem__, reverse=True)[:2]
            least = max(WORTH_A_TRIP, waters[best[0]] * 0.75)
            self._regions[city] = [region for region in best if waters[region] >= least]
        return self._regions[city]

    def _rails(self, position: Position, city: CityId) -> Iterator[Position]:
        judge = self.judge
        double = self.role == Role.RAILWAYMAN and not position.second_rail_used
        lines = self._lines(position, city)
        for _, to, ends in lines if double else lines[:1]:
            after = judge.railed(position, ends)
            if double and len(after.rails) < judge.board.rails:
                for _, _, second in self._lines(after, to)[:1]:
                    after = replace(judge.railed(after, second), second_rail_used=True)
            yield did(after, Step(BuildRailroad(to), Purpose.RAIL, city))

    def _lines(self, position: Position, city: CityId) -> list[tuple[float, CityId, Line]]:
        judge = self.judge
        lines = [(judge.rail_worth(position, e), to, e) for to, e in judge.land.solid_lines[city]]
        return sorted([line for line in lines if line[0] > WORTH_AN_ACTION], reverse=True)

    def _swaps(self, position: Position, city: CityId, local: Suit) -> Iterator[Position]:
        me = self.me
        others = [suit for suit in position.suits if suit is not local]
        if city in local.held[me]:
            swaps = [(local, city, suit, card) for suit in others for card in suit.discards[:1]]
        elif city in local.discards:
            swaps = [(suit, card, local, city) for suit in others for card in suit.spares(me)[:1]]
        else:
            return
        for suit, given, wanted, taken in swaps:
            if suit.gain(me, None) + wanted.gain(None, me) > WORTH_A_TRIP:
                after = self.judge.passed(position, given, me, None)
                step = Step(SwapCard(given), Purpose.RECOVERY, city)
                yield did(self.judge.passed(after, taken, None, me), step)

    def _lifts(self, position: Position, city: CityId) -> Iterator[Position]:
        riders = [seat for seat in self.willing if position.places[seat] == city]
        if not riders:
            return
        sailor = self.role == Role.SAILOR
        network = self.judge.ways(position).network_of.get(city, frozenset())
        if city not in (stops := self.judge.land.ports if sailor else network):
            return
        for rider in riders:
            for to in self._stops(position, rider, stops):
                if to != city:
                    step = Step(Ship(to) if sailor else Train(to), Purpose.LIFT, city, rider)
                    yield did(moved(moved(position, self.me, to), rider, to), step)

    def _stops(self, position: Position, rider: Seat, stops: frozenset[CityId]) -> list[CityId]:
        """The stop nearest to each of a passenger's errands."""
        free = self.judge.team.atlases[rider].free
        goals = [
            errand.city
            for suit in position.suits
            for errand in suit.errands
            if rider in (errand.seat, errand.partner)
        ]
        return list(dict.fromkeys(next(c for c in free[goal] if c in stops) for goal in goals))
