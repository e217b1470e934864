"""Judgement that serves the bots of all these games. It works from a seat's view alone.

Worth is counted in points, where a full set of cards for one disease is 100.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from app.games.contagion.board import Board, Card, CityId, Colour
from app.games.contagion.infection import FULL
from app.games.contagion.moves import Continue, Release
from app.games.contagion.view import TableView
from app.games.interface import Move, Seat

FULL_SET = 100.0
RIVAL_SET = 0.35
"""Only one player needs to collect a colour, so the others' cards count for this much."""
EVENT_CARD = 9.0
CUBES = (3.0, 7.0, 20.0)
"""The harm in a city's first, second and third cube of one colour."""
LOW_SUPPLY = 11


class Distances(dict[CityId, Mapping[CityId, int]]):
    """`distances[a][b]` is the number of actions from one city to another, spending no card."""

    def __init__(self, board: Board, hubs: frozenset[CityId]) -> None:
        self.links = {
            city: (*others, *(sorted(hubs - {city}) if city in hubs else ()))
            for city, others in board.neighbours.items()
        }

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
def distances(board: Board, hubs: frozenset[CityId]) -> Distances:
    """Distances on a map where each of the `hubs` is one action from the others."""
    return Distances(board, hubs)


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
        return -self._change(card, {seat: -1}) if card in self.colour_of else EVENT_CARD

    def gain(self, giver: Seat, receiver: Seat, card: Card) -> float:
        """What the team gains if this City card changes hands."""
        return self._change(card, {giver: -1, receiver: 1})

    def _change(self, card: Card, counts: Mapping[Seat, int]) -> float:
        colour = self.colour_of[card]
        if colour not in self.wanted:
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


def cubes_in(view: TableView, city: CityId, colour: Colour) -> int:
    return view.cubes.get(city, {}).get(colour, 0)


def relief(board: Board, view: TableView, city: CityId, colour: Colour, removed: int) -> float:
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


def harm_if_drawn(board: Board, view: TableView, city: CityId) -> float:
    """How much a city's Infection card would hurt, were nothing to protect it."""
    colour = board.colour_of[city]
    present = cubes_in(view, city, colour)
    if present < FULL:
        return CUBES[present]
    spill = (cubes_in(view, other, colour) for other in board.neighbours[city])
    return 2 * CUBES[-1] + sum(CUBES[min(count, FULL - 1)] for count in spill)


def carry_on(legal: Sequence[Move]) -> Move:
    """End a pause. A bot never holds one, but may inherit a seat that was holding it."""
    return Continue() if Continue() in legal else Release()
