"""Choosing an action: the best errand, once the way there has been paid for."""

from collections.abc import Iterator
from functools import partial
from operator import attrgetter

from app.games.contagion.board import CityId
from app.games.contagion.moves import PlayEvent
from app.games.contagion.tactics import EVENT_CARD, FARE, PATIENCE, Errand, Plan, Route, relief
from app.games.interface import Move, Seat
from app.games.pandemic.board import AIRLIFT, Role
from app.games.pandemic.bots.errands import errands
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


def best_action(outlook: Outlook) -> Move:
    pawns = outlook.willing if outlook.me.role == Role.DISPATCHER else ()
    others = (plan for pawn in pawns for plan in lifts(outlook, pawn))
    return outlook.choose(errands(outlook), partial(_routes, outlook), others)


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
            yield Plan(outlook.cure_worth * min(saved - 1, 3) / 6, Dispatch(pawn), city)
        elif teammate.role == Role.MEDIC:
            worth = _clearing(outlook, city) - _clearing(outlook, teammate.city)
            yield Plan(worth / 3, Dispatch(pawn), city)
        if city == here and view.actions_left > 1:
            for place, _, worth in outlook.useful_shares(pawn):
                if place in (None, here):
                    yield Plan(worth * PATIENCE, Dispatch(pawn), city)


def _clearing(outlook: Outlook, city: CityId) -> float:
    present = outlook.view.cubes.get(city, {})
    return sum(relief(outlook.world, outlook.view, city, *cubes) for cubes in present.items())


def _routes(outlook: Outlook, errand: Errand) -> Iterator[Route]:
    me, view, goal, keep = outlook.me, outlook.view, errand.city, errand.needs
    to_goal, from_here = outlook.distances[goal], outlook.distances[me.city]
    walk = to_goal[me.city]
    yield Route(walk, 0.0, _step_towards(outlook, goal))

    fares = {card: FARE + outlook.worth[card] for card in outlook.city_cards if card != keep}
    for card, fare in fares.items():
        if to_goal[card] + 1 < walk:
            yield Route(to_goal[card] + 1, fare, DirectFlight(card))
        if from_here[card] + 1 < walk:
            first = CharterFlight(goal) if card == me.city else _step_towards(outlook, card)
            yield Route(from_here[card] + 1, fare, first)
    if AIRLIFT in (*outlook.hand, outlook.stored_event):
        yield Route(0, EVENT_CARD * 2, PlayEvent(AIRLIFT))

    if me.role == Role.DISPATCHER:
        for player in view.players:
            if to_goal[player.city] + 1 < walk:
                yield Route(to_goal[player.city] + 1, 0.0, JoinPawn(player.city))
    elif me.role == Role.OPERATIONS_EXPERT and me.city in view.stations:
        cheapest = min(outlook.city_cards, key=outlook.worth.__getitem__, default=None)
        if cheapest in fares and not view.operations_flight_used:
            yield Route(1, fares[cheapest], OperationsFlight(goal))


def _step_towards(outlook: Outlook, goal: CityId) -> Move:
    city = outlook.next_stop(goal)
    return Drive(city) if city in outlook.world.neighbours[outlook.me.city] else ShuttleFlight(city)
