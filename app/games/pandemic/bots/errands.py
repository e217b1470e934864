"""Things worth doing: where, with which move, and for how many points."""

from collections.abc import Iterator

from app.games.contagion.board import CityId
from app.games.contagion.moves import Treat
from app.games.contagion.tactics import CURE, EVENT_CARD, PATIENCE, Errand, relief
from app.games.pandemic.board import Disease, Role
from app.games.pandemic.bots.outlook import Outlook
from app.games.pandemic.moves import AskCard, Build, Cure, StoreEvent

STATION = 8.0
"""For each action by which a new station's city is now too far from any."""


def errands(outlook: Outlook) -> Iterator[Errand]:
    yield from _cures(outlook)
    yield from _treatments(outlook)
    yield from _stations(outlook)
    yield from outlook.shares() if outlook.view.open_hands else _guesses(outlook)
    yield from _spent_events(outlook)


def _cures(outlook: Outlook) -> Iterator[Errand]:
    for colour in outlook.sets.complete(outlook.seat):
        held = [card for card in outlook.hand if outlook.world.colour_of.get(card) is colour]
        cure = Cure(colour, tuple(held[: outlook.sets.needed[outlook.seat]]))
        for station in outlook.view.stations:
            yield Errand(station, cure, outlook.cure_worth)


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
        if away >= 2 and ready and price < outlook.cure_worth / 2 and _spare(outlook, city):
            yield Errand(city, Build(), outlook.cure_worth * PATIENCE - price, city)
        elif away >= 3 and not ready:
            yield Errand(city, Build(), STATION * (away - 1) - price, city)


def _spare(outlook: Outlook, city: CityId) -> bool:
    """Whether building here leaves this seat's full set whole."""
    colour = outlook.world.colour_of[city]
    return (
        outlook.me.role == Role.OPERATIONS_EXPERT
        or colour not in outlook.sets.wanted
        or outlook.sets.held[outlook.seat][colour] != outlook.sets.needed[outlook.seat]
    )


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
    if outlook.me.role == Role.CONTINGENCY_PLANNER and not outlook.stored_event:
        for card in outlook.world.event_ids:
            if card in outlook.view.player_discard:
                yield Errand(outlook.me.city, StoreEvent(card), EVENT_CARD)
