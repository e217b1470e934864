"""What a layout is worth if the turn ends on it. Plans share parts, so each part is remembered."""

from collections.abc import Iterator
from math import exp
from operator import getitem, mul

from msgspec.structs import replace

from app.games.contagion.turn import ACTIONS
from app.games.interface import Seat
from app.games.pandemic.board import Role
from app.games.pandemic.bots.strong.atlas import Network, members, network_of
from app.games.pandemic.bots.strong.holdings import ANYWHERE, Hands, Holdings, Trade
from app.games.pandemic.bots.strong.position import ALL_CURED, Layout, Position, changed
from app.games.pandemic.bots.strong.threats import FARTHEST, Threats

VICTORY = 1000.0
TOO_LATE = 30.0
"""A full set that cannot reach a station in its holder's last turn."""
FLYING = 2
"""The actions that the Operations Expert needs to get anywhere: a station, then a flight."""


class Appraisal:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.atlas = position.atlas
        self.weights = weights = position.weights
        self.hands, self.threats = Hands(position), Threats(position)
        self.events = self.hands.events
        self._dispatcher = position.seat_of(Role.DISPATCHER)
        self._expert = position.seat_of(Role.OPERATIONS_EXPERT)
        self._by_way = [exp(-weights.meeting_step_decay * way) for way in range(2 * FARTHEST)]
        self._by_delay = [weights.meeting * exp(-weights.meeting_turn_decay * n) for n in range(3)]
        self._holdings: dict[tuple[tuple[int, ...], int], Holdings] = {}
        self._teams: dict[tuple[tuple[int, ...], tuple[int, ...], int, int], float] = {}
        self._harms: dict[tuple[bytes, int], tuple[list[float], float]] = {}
        self._exposures: dict[tuple[tuple[int, ...], int], list[float]] = {}

    def worth(self, layout: Layout) -> float:
        pawns, stations, cured = layout.pawns, layout.stations, layout.cured
        if cured == ALL_CURED:
            return VICTORY
        key = (pawns, layout.hands, stations, cured)
        if (team := self._teams.get(key)) is None:
            team = self._teams[key] = self._team(layout)
        if (cubes := self._harms.get((layout.cubes, cured))) is None:
            cubes = self._harms[layout.cubes, cured] = self._cubes(layout)
        if (exposure := self._exposures.get((pawns, stations))) is None:
            exposure = self._exposures[pawns, stations] = self.threats.exposure(pawns, stations)
        if layout.stored:
            team += self.events[layout.stored.bit_length() - 1]
        harm: float = sum(map(mul, cubes[0], exposure))
        return team + cubes[1] - harm

    def without(self, layout: Layout, seat: Seat, card: int) -> Layout:
        return replace(layout, hands=changed(layout.hands, seat, layout.hands[seat] ^ 1 << card))

    def cheapest(self, layout: Layout, seat: Seat, cards: int) -> int:
        """The one of `cards` that the team would miss least."""
        return max(members(cards), key=lambda card: self.worth(self.without(layout, seat, card)))

    def holdings(self, layout: Layout) -> Holdings:
        key = (layout.hands, layout.cured)
        if key not in self._holdings:
            self._holdings[key] = self.hands.holdings(*key)
        return self._holdings[key]

    def meetings(self, layout: Layout, network: Network) -> Iterator[tuple[float, Trade]]:
        """What each useful trade is worth, given how far its two players have to go."""
        pawns, wait, turns = layout.pawns, self.position.wait, self.position.turns
        for trade in self.holdings(layout).trades:
            gain, first, second, city, _ = trade
            if wait[first] > wait[second]:
                first, second = second, first
            ways = network[pawns[second] if city == ANYWHERE else city]
            going, coming = ways[pawns[first]], ways[pawns[second]]
            if first == self._expert:
                going = min(going, FLYING)
            elif second == self._expert:
                coming = min(coming, FLYING)
            if first == self._dispatcher and going and coming:
                going, coming = min(going, coming) + 1, 0
            elif first == self._dispatcher:
                going, coming = min(1, going + coming), 0
            elif second == self._dispatcher:
                coming = min(1, coming)
            # Unless the second is there already, the first has to go and wait for them.
            if not coming and going < ACTIONS:
                delay, possible = 0, turns[first]
            elif coming < ACTIONS and going <= ACTIONS:
                delay, possible = 1, turns[second]
            else:
                delay, possible = 2, turns[first] > 1
            if possible:
                gain -= self.weights.meeting_cost * (going + coming + 1)
                yield gain * self._by_way[going + coming] * self._by_delay[delay], trade

    def _team(self, layout: Layout) -> float:
        position, weights = self.position, self.weights
        network = network_of(self.atlas, layout.stations)
        worth, trades, ready = self.holdings(layout)
        worth -= weights.network * network.remoteness * position.time_left(20)
        for pawn in layout.pawns:
            worth -= weights.near_station * network.to_station[pawn]
        for seat in ready:
            way = network.to_station[layout.pawns[seat]]
            if seat == self._expert:
                way = min(way, 1)
            worth -= weights.walk * way
            if way >= ACTIONS:
                worth -= weights.too_far if position.turns[seat] > 1 else TOO_LATE
        if trades:
            # A player can keep one appointment at a time, and has half of its worth.
            by_seat, by_colour = [0.0] * len(layout.pawns), [0.0] * len(self.atlas.suits)
            for gain, (_, giver, receiver, _, colour) in self.meetings(layout, network):
                if gain > by_colour[colour]:
                    by_colour[colour] = gain
                if gain > by_seat[giver]:
                    by_seat[giver] = gain
                if gain > by_seat[receiver]:
                    by_seat[receiver] = gain
            total = sum(by_colour)
            kept = min(total, sum(by_seat) / 2)
            worth += kept + weights.other_meetings * (total - kept)
        return worth

    def _cubes(self, layout: Layout) -> tuple[list[float], float]:
        """Each spot's harm, and the worth of the diseases that are eradicated."""
        position, gone = self.position, layout.cured
        if gone:
            for (_, colour), count in zip(position.spots, layout.cubes, strict=True):
                if count:
                    gone &= ~(1 << colour)
        harms = list(map(getitem, self.threats.harm, layout.cubes))
        return harms, gone.bit_count() * self.weights.eradication * position.time_left(12)
