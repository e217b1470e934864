"""A beam search over the rest of the turn. Each stage is a journey and then a task."""

from collections.abc import Iterable, Iterator
from operator import itemgetter

from msgspec.structs import replace

from app.games.contagion.board import CityId
from app.games.iberia.bots.strong.atlas import Route
from app.games.iberia.bots.strong.position import Judge, Position, with_item
from app.games.iberia.bots.strong.suits import Purpose, Suit
from app.games.iberia.bots.strong.tasks import Tasks

DEAREST_FARE = 6.0
ENDS = 2
"""The cities that each plan tries as its last stop."""
ERRAND_BAIT = 0.5
RESTLESSNESS = 1e-3
"""Of two equal ends, the one with less travel keeps a pawn from wandering."""
MINOR = (Purpose.TREATMENT, Purpose.WATER, Purpose.RAIL)
"""These steps hardly change which cities are good to stand in."""


def best_plan(judge: Judge, starts: Iterable[Position], width: int) -> Position:
    """The best end to the turn from any of `starts`.

    Plans compete with those that have as many actions left, and `width` of each go further.
    """
    scout, starts = Scout(judge), list(starts)
    found: list[list[Position]] = [[] for _ in range(max(start.left for start in starts) + 1)]
    best, best_value = starts[0], float("-inf")
    for left in reversed(range(len(found))):
        stages = [(start, 2 * width) for start in starts if start.left == left]
        stages += [(p, 1 + width // 2) for p in _best_few(judge, found[left], width if left else 1)]
        for position, fan in stages:
            ends, stops = scout.arrivals(position, fan)
            for end in (position, *ends):
                if (value := judge.value(end) + end.left * RESTLESSNESS) > best_value:
                    best, best_value = end, value
            for stop in (position, *stops):
                for after in scout.tasks.here(stop, travelled=stop is not position):
                    found[after.left].append(after)
    return best


def _best_few(judge: Judge, positions: list[Position], count: int) -> list[Position]:
    """The same tasks in another order have the same value, and count once."""
    valued = sorted([(judge.value(p), p) for p in positions], key=itemgetter(0), reverse=True)
    kept: dict[float, Position] = {}
    for value, position in valued:
        if len(kept) == count:
            break
        kept.setdefault(round(value, 6), position)
    return list(kept.values())


class Survey(dict[CityId, float]):
    """What it is worth to the active player to stand in each city."""

    def __init__(self, judge: Judge, position: Position) -> None:
        self.judge, self.position = judge, position
        self.errands: dict[CityId, float] = {}
        """What more the errands that can be done at once are worth."""
        me, places = judge.actor, position.places
        for suit in position.suits:
            for _, city, gain, seat, _, partner in suit.errands:
                other = seat if partner == me else partner
                if me in (seat, partner) and (other is None or places[other] == city):
                    self.errands[city] = max(self.errands.get(city, 0), gain * ERRAND_BAIT)

    def __missing__(self, city: CityId) -> float:
        places = with_item(self.position.places, self.judge.actor, city)
        self[city] = value = self.judge.value(self.position, places)
        return value


class Scout:
    """Picks the few journeys that are worth a closer look."""

    def __init__(self, judge: Judge) -> None:
        self.judge, self.tasks = judge, Tasks(judge)
        self._surveys: dict[tuple[tuple[Suit, ...], tuple[CityId, ...]], Survey] = {}

    def arrivals(self, position: Position, fan: int) -> tuple[list[Position], list[Position]]:
        """Where to end the turn, and `fan` cities to work in for each length of journey."""
        judge, left = self.judge, position.left
        if not left:
            return [], []
        survey, fares, bait = self._survey(position), self._fares(position), self.tasks.bait
        ends: list[tuple[float, Route]] = []
        stops: list[list[tuple[float, Route]]] = [[] for _ in range(left + 1)]
        for route in judge.ways(position).routes(position.places[judge.actor], left)[1:]:
            actions, to, port = route
            fare = fares[judge.land.suit_of[port]] if port else 0.0
            if fare is not None:
                worth = survey[to] - fare - actions * RESTLESSNESS
                ends.append((worth, route))
                if actions < left:
                    stops[actions].append((worth + bait(to) + survey.errands.get(to, 0), route))
        last = list(self._arrive(position, ends, ENDS))
        return last, [stop for alike in stops for stop in self._arrive(position, alike, fan)]

    def _survey(self, position: Position) -> Survey:
        judge = self.judge
        if all(step.purpose in MINOR for step in position.steps):
            position = judge.start
        key = (position.suits, with_item(position.places, judge.actor, ""))
        if key not in self._surveys:
            self._surveys[key] = Survey(judge, position)
        return self._surveys[key]

    def _fares(self, position: Position) -> list[float | None]:
        """What a ship to a port of each colour would cost, if it can be afforded."""
        judge, me = self.judge, self.judge.actor
        losses = [-suit.gain(me, None) if suit.counts[me] else None for suit in position.suits]
        most = DEAREST_FARE * judge.team.scale
        return [None if loss is None or loss > most else loss + judge.fuel for loss in losses]

    def _arrive(
        self, position: Position, routes: list[tuple[float, Route]], count: int
    ) -> Iterator[Position]:
        judge, me = self.judge, self.judge.actor
        for _, route in sorted(routes, key=itemgetter(0), reverse=True)[:count]:
            paid = position
            if route.port:
                spares = position.suits[judge.land.suit_of[route.port]].spares(me)
                card = spares[spares[0] == route.to and len(spares) > 1]
                paid = judge.passed(position, card, me, None)
            yield replace(
                paid,
                left=position.left - route.actions,
                places=with_item(position.places, me, route.to),
                departure=position.departure if position.steps else route,
            )
