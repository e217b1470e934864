"""Things worth doing: where, with which move, and for how many points."""

from collections.abc import Iterator
from typing import NamedTuple

from app.games.contagion.board import Card, CityId
from app.games.contagion.moves import EndActions, GiveCard, TakeCard, Treat
from app.games.contagion.tactics import EVENT_CARD, relief
from app.games.interface import Move, Seat
from app.games.pandemic.board import Disease, Role
from app.games.pandemic.bots.outlook import Outlook
from app.games.pandemic.moves import AskCard, Build, Cure, StoreEvent

PATIENCE = 0.78
"""What is left of an errand's worth for each action that it takes to get there."""
CURE = 70.0
LAST_CURE = 1000.0
STATION = 8.0
"""For each action by which a new station's city is now too far from any."""
SHARING = 1.5
"""Chances to share are rare, so one counts for more than the card's own gain."""
SMALL_GAIN = 8.0
MEETING = 0.8
"""The odds that a teammate who is waited for will come."""


class Errand(NamedTuple):
    city: CityId
    move: Move
    worth: float
    needs: Card | None = None
    """A card that must not be spent on the way."""


def errands(outlook: Outlook) -> Iterator[Errand]:
    yield from _cures(outlook)
    yield from _treatments(outlook)
    yield from _stations(outlook)
    yield from _shares(outlook) if outlook.view.open_hands else _guesses(outlook)
    yield from _spent_events(outlook)


def cure_worth(outlook: Outlook) -> float:
    return LAST_CURE if len(outlook.sets.wanted) == 1 else CURE


def _cures(outlook: Outlook) -> Iterator[Errand]:
    for colour in outlook.sets.complete(outlook.seat):
        held = [card for card in outlook.hand if outlook.world.colour_of.get(card) is colour]
        cure = Cure(colour, tuple(held[: outlook.me.cards_to_cure]))
        for station in outlook.view.stations:
            yield Errand(station, cure, cure_worth(outlook))


def _treatments(outlook: Outlook) -> Iterator[Errand]:
    view, medic = outlook.view, outlook.me.role == Role.MEDIC
    for city, present in view.cubes.items():
        for colour, count in present.items():
            removed = count if medic or view.diseases[colour] is Disease.CURED else 1
            yield Errand(city, Treat(colour), relief(outlook.world, view, city, colour, removed))


def _stations(outlook: Outlook) -> Iterator[Errand]:
    if not outlook.station_left:
        return
    free = outlook.me.role == Role.OPERATIONS_EXPERT
    ready = outlook.sets.complete(outlook.seat)
    for city in [outlook.me.city] if free else outlook.city_cards:
        away = outlook.to_station(city)
        price = 0.0 if free else outlook.worth[city]
        if away >= 2 and ready and price < cure_worth(outlook) / 2 and _spare(outlook, city):
            yield Errand(city, Build(), cure_worth(outlook) * PATIENCE - price, city)
        elif away >= 3 and not ready:
            yield Errand(city, Build(), STATION * (away - 1) - price, city)


def _spare(outlook: Outlook, city: CityId) -> bool:
    """Whether building here leaves this seat's full set whole."""
    colour = outlook.world.colour_of[city]
    return (
        outlook.me.role == Role.OPERATIONS_EXPERT
        or colour not in outlook.sets.wanted
        or outlook.sets.held[outlook.seat][colour] != outlook.me.cards_to_cure
    )


def useful_shares(outlook: Outlook, other: Seat) -> Iterator[tuple[CityId | None, Move, float]]:
    """Each share with a teammate that helps: its city (None for any), its move and its worth."""
    players, sets = outlook.view.players, outlook.sets
    for giver, receiver, kind in (outlook.seat, other, GiveCard), (other, outlook.seat, TakeCard):
        held = players[receiver].hand or []
        full = len(held) >= outlook.world.hand_limit
        overflow = min(sets.worth(receiver, card) for card in held) if full else 0.0
        anywhere = players[giver].role == Role.RESEARCHER
        for card in filter(outlook.world.is_city, players[giver].hand or ()):
            if (gain := sets.gain(giver, receiver, card) - overflow) > SMALL_GAIN:
                yield None if anywhere else card, kind(other, card), SHARING * gain


def _shares(outlook: Outlook) -> Iterator[Errand]:
    from_here, actions = outlook.distances[outlook.me.city], outlook.view.actions_left
    for other in outlook.willing:
        there = outlook.view.players[other].city
        for place, move, worth in useful_shares(outlook, other):
            city = place or there
            if city == there:
                yield Errand(
                    city, move, worth * (1 if from_here[city] < actions else MEETING), place
                )
            elif (way := outlook.distances[there][city]) < 6:
                # Waiting wastes what is left of the turn, so errands nearby come first.
                idle = max(0, actions - from_here[city])
                worth *= MEETING * PATIENCE ** (idle / 2 + max(0, way - 3))
                yield Errand(city, EndActions(), worth, place)


def _guesses(outlook: Outlook) -> Iterator[Errand]:
    """With closed hands, ask for this city's card when it would help. A no costs nothing."""
    view, city = outlook.view, outlook.me.city
    colour = outlook.world.colour_of[city]
    unseen = city not in outlook.hand and city not in view.player_discard
    if (
        unseen
        and colour in outlook.sets.wanted
        and outlook.sets.missing(outlook.seat, colour) in (1, 2)
    ):
        for other in outlook.willing:
            teammate = view.players[other]
            # The Researcher cannot be asked for one card rather than another.
            if teammate.city == city and teammate.hand_size and teammate.role != Role.RESEARCHER:
                yield Errand(city, AskCard(other), CURE / 2)


def _spent_events(outlook: Outlook) -> Iterator[Errand]:
    if outlook.me.role == Role.CONTINGENCY_PLANNER and not outlook.me.stored_event:
        for card in outlook.world.event_ids:
            if card in outlook.view.player_discard:
                yield Errand(outlook.me.city, StoreEvent(card), EVENT_CARD)
