"""Choosing an action: the best errand, once the way there has been paid for."""

from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from app.games.contagion.board import Card, CityId
from app.games.contagion.moves import EndActions, PlayEvent, Treat
from app.games.contagion.tactics import EVENT_CARD, relief
from app.games.interface import Move, Seat
from app.games.pandemic.board import AIRLIFT, Role
from app.games.pandemic.bots.errands import PATIENCE, Errand, cure_worth, errands, useful_shares
from app.games.pandemic.bots.outlook import Outlook
from app.games.pandemic.moves import (
    CharterFlight,
    DirectFlight,
    Dispatch,
    Drive,
    JoinPawn,
    OperationsFlight,
    ShuttleFlight,
)

FARE = 1.0
"""Even a card that cures nothing could have paid for a better flight later."""
DELAY = 0.5
"""The share of a plan's worth that is lost by putting it off for one action."""
NEXT_TURN = 0.5
"""Cubes that cannot be reached this turn may have broken out, or been treated, by the next."""


class Plan(NamedTuple):
    worth: float
    move: Move
    """The first move."""
    city: CityId
    """Where it leads."""


def best_action(outlook: Outlook) -> Move:
    here = outlook.me.city
    plans, at_hand = [Plan(0.0, EndActions(), here)], []
    for errand in errands(outlook):
        if errand.worth <= 0:
            continue
        if errand.city != here:
            plans.extend(_journeys(outlook, errand))
        elif isinstance(errand.move, EndActions):
            plans.append(Plan(errand.worth, errand.move, here))
        else:
            at_hand.append(errand)
    if outlook.me.role == Role.DISPATCHER:
        for pawn in outlook.willing:
            plans.extend(lifts(outlook, pawn))

    plan = max(plans, key=attrgetter("worth"))
    first = max(at_hand, key=attrgetter("worth"), default=None)
    # What can be done on the spot delays the plan without replacing it.
    return first.move if first and first.worth > plan.worth * DELAY else plan.move


def airlift_destination(outlook: Outlook) -> CityId | None:
    elsewhere = (errand for errand in errands(outlook) if errand.city != outlook.me.city)
    best = max(elsewhere, key=attrgetter("worth"), default=None)
    return best.city if best else None


def lifts(outlook: Outlook, pawn: Seat) -> Iterator[Plan]:
    """The Dispatcher's reasons for sending a teammate to join another pawn."""
    view, here, teammate = outlook.view, outlook.me.city, outlook.view.players[pawn]
    for city in dict.fromkeys(player.city for player in view.players):
        if city == teammate.city:
            continue
        if outlook.sets.complete(pawn):
            saved = outlook.to_station(teammate.city) - outlook.to_station(city)
            yield Plan(cure_worth(outlook) * min(saved - 1, 3) / 6, Dispatch(pawn), city)
        elif teammate.role == Role.MEDIC:
            worth = _clearing(outlook, city) - _clearing(outlook, teammate.city)
            yield Plan(worth / 3, Dispatch(pawn), city)
        if city == here and view.actions_left > 1:
            for place, _, worth in useful_shares(outlook, pawn):
                if place in (None, here):
                    yield Plan(worth * PATIENCE, Dispatch(pawn), city)


def _clearing(outlook: Outlook, city: CityId) -> float:
    present = outlook.view.cubes.get(city, {})
    return sum(relief(outlook.world, outlook.view, city, *cubes) for cubes in present.items())


def _journeys(outlook: Outlook, errand: Errand) -> Iterator[Plan]:
    for actions, price, move in _routes(outlook, errand.city, errand.needs):
        late = actions >= outlook.view.actions_left and isinstance(errand.move, Treat)
        worth = errand.worth * PATIENCE**actions * (NEXT_TURN if late else 1)
        yield Plan(worth - price, move, errand.city)


def _routes(outlook: Outlook, goal: CityId, keep: Card | None) -> Iterator[tuple[int, float, Move]]:
    """Each way to a city: the actions that it takes, the worth of its card, and its first move."""
    me, view = outlook.me, outlook.view
    to_goal, from_here = outlook.distances[goal], outlook.distances[me.city]
    walk = to_goal[me.city]
    yield walk, 0.0, _step_towards(outlook, goal)

    fares = {card: FARE + outlook.worth[card] for card in outlook.city_cards if card != keep}
    for card, fare in fares.items():
        if to_goal[card] + 1 < walk:
            yield to_goal[card] + 1, fare, DirectFlight(card)
        if from_here[card] + 1 < walk:
            first = CharterFlight(goal) if card == me.city else _step_towards(outlook, card)
            yield from_here[card] + 1, fare, first
    if AIRLIFT in (*outlook.hand, me.stored_event):
        yield 0, EVENT_CARD * 2, PlayEvent(AIRLIFT)

    if me.role == Role.DISPATCHER:
        for player in view.players:
            if to_goal[player.city] + 1 < walk:
                yield to_goal[player.city] + 1, 0.0, JoinPawn(player.city)
    elif me.role == Role.OPERATIONS_EXPERT and me.city in view.stations:
        cheapest = min(outlook.city_cards, key=outlook.worth.__getitem__, default=None)
        if cheapest in fares and not view.operations_flight_used:
            yield 1, fares[cheapest], OperationsFlight(goal)


def _step_towards(outlook: Outlook, goal: CityId) -> Move:
    """Of two equally short ways, take the one through more cubes."""
    here, to_goal, cubes = outlook.me.city, outlook.distances[goal], outlook.view.cubes
    nearer = (city for city in outlook.distances.links[here] if to_goal[city] < to_goal[here])
    city = max(nearer, key=lambda city: sum(cubes.get(city, {}).values()))
    return Drive(city) if city in outlook.world.neighbours[here] else ShuttleFlight(city)
