"""Choosing an action, and the ways to get to it: by carriage, train, ship or Event."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from app.games.contagion.board import Card, CityId
from app.games.contagion.moves import PlayEvent
from app.games.contagion.tactics import EVENT_CARD, FARE, PATIENCE, Errand, Route
from app.games.iberia.board import SHIPS_ARRIVE, TRAVEL_DAY_AND_NIGHT, Role
from app.games.iberia.bots.errands import errands
from app.games.iberia.bots.outlook import Outlook
from app.games.iberia.moves import Carriage, Research, Ship, Train
from app.games.interface import Move


def best_action(outlook: Outlook, legal: Sequence[Move]) -> Move:
    """The first move of the best errand, among those that `legal` lets it start."""
    possible = (
        errand
        for errand in errands(outlook)
        if errand.city != outlook.me.city
        or errand.move in legal
        # The legal moves list only one choice of cards for a research.
        or isinstance(errand.move, Research)
    )
    return outlook.choose(possible, partial(_routes, outlook, legal))


def free_move(outlook: Outlook, legal: Sequence[Move]) -> Move | None:
    """The journey to make for no action, unless there is better to do on the spot."""
    move = outlook.choose(errands(outlook), partial(_routes, outlook, legal))
    return move if move in legal else None


def best_base(outlook: Outlook, cities: Sequence[CityId]) -> CityId:
    """The city from which the best errand is most within reach."""
    wanted = list(errands(outlook))

    def promise(city: CityId) -> float:
        away = outlook.distances[city]
        return max((e.worth * PATIENCE ** away[e.city] for e in wanted), default=0.0)

    return max(cities, key=promise)


def spare_card(outlook: Outlook, cards: Iterable[Card]) -> Card:
    """The cheapest card and, among equals, the one that no errand counts on."""
    uses = dict.fromkeys(cards, 0.0)
    away = outlook.distances[outlook.me.city]
    for errand in errands(outlook):
        if errand.needs == errand.city and errand.city in uses:
            uses[errand.city] = max(uses[errand.city], errand.worth * PATIENCE ** away[errand.city])
    return min(uses, key=lambda card: (outlook.worth[card], uses[card]))


def _routes(outlook: Outlook, legal: Sequence[Move], errand: Errand) -> Iterator[Route]:
    board, here = outlook.board, outlook.me.city
    to_goal, from_here = outlook.distances[errand.city], outlook.distances[here]
    walk = to_goal[here]
    yield Route(walk, 0.0, _step_towards(outlook, errand.city))
    if walk < 2:
        return

    harbour = min(board.ports, key=from_here.__getitem__)
    fares = {
        board.colour_of[card]: FARE + outlook.worth[card]
        for card in outlook.city_cards
        if card != errand.needs
    }
    for port in board.ports if outlook.me.role != Role.SAILOR else ():
        actions = from_here[harbour] + 1 + to_goal[port]
        if actions < walk and board.colour_of[port] in fares:
            first = Ship(port) if harbour == here else _step_towards(outlook, harbour)
            yield Route(actions, fares[board.colour_of[port]], first)

    for card, stops in (TRAVEL_DAY_AND_NIGHT, [errand.city]), (SHIPS_ARRIVE, board.ports):
        if card in outlook.hand and PlayEvent(card) in legal:
            yield Route(min(map(to_goal.__getitem__, stops)), EVENT_CARD * 2, PlayEvent(card))


def _step_towards(outlook: Outlook, goal: CityId) -> Move:
    here, city = outlook.me.city, outlook.next_stop(goal)
    if city in outlook.network_of(here):
        return Train(city)
    return Carriage(city) if city in outlook.board.neighbours[here] else Ship(city)
