"""Things worth doing: where, with which move, and for how many points."""

from collections.abc import Iterator

from app.games.contagion.bots.tactics import CURE, EVENT_CARD, PATIENCE, Goal, may_hold, relief
from app.games.contagion.components import CityId
from app.games.contagion.moves import Treat
from app.games.pandemic.bots.basic.assessment import Assessment
from app.games.pandemic.components import Disease, Role
from app.games.pandemic.moves import AskCard, Build, Cure, StoreEvent

STATION = 8.0
"""For each action by which a new station's city is now too far from any."""


def goals(assessment: Assessment) -> Iterator[Goal]:
    yield from _cures(assessment)
    yield from _treatments(assessment)
    yield from _stations(assessment)
    yield from assessment.shares() if assessment.view.open_hands else _guesses(assessment)
    yield from _spent_events(assessment)


def _cures(assessment: Assessment) -> Iterator[Goal]:
    for colour in assessment.sets.complete(assessment.seat):
        held = [card for card in assessment.hand if assessment.world.colour_of.get(card) is colour]
        cure = Cure(colour, tuple(held[: assessment.sets.needed[assessment.seat]]))
        for station in assessment.view.stations:
            yield Goal(station, cure, assessment.cure_worth)


def _treatments(assessment: Assessment) -> Iterator[Goal]:
    view, medic = assessment.view, assessment.me.role == Role.MEDIC
    for city, present in view.cubes.items():
        for colour, count in present.items():
            removed = count if medic or view.diseases[colour] is Disease.CURED else 1
            yield Goal(city, Treat(colour), relief(assessment.world, view, city, colour, removed))


def _stations(assessment: Assessment) -> Iterator[Goal]:
    if not assessment.station_left:
        return
    free = assessment.me.role == Role.OPERATIONS_EXPERT
    ready = assessment.sets.complete(assessment.seat)
    for city in [assessment.me.city] if free else assessment.city_cards:
        away = assessment.to_station(city)
        price = 0.0 if free else assessment.worth[city]
        if away >= 2 and ready and price < assessment.cure_worth / 2 and _spare(assessment, city):
            yield Goal(city, Build(), assessment.cure_worth * PATIENCE - price, city)
        elif away >= 3 and not ready:
            yield Goal(city, Build(), STATION * (away - 1) - price, city)


def _spare(assessment: Assessment, city: CityId) -> bool:
    """Whether building here leaves this seat's full set whole."""
    colour = assessment.world.colour_of[city]
    return (
        assessment.me.role == Role.OPERATIONS_EXPERT
        or colour not in assessment.sets.wanted
        or assessment.sets.held[assessment.seat][colour] != assessment.sets.needed[assessment.seat]
    )


def _guesses(assessment: Assessment) -> Iterator[Goal]:
    """With closed hands, ask for this city's card when it would help. A no costs nothing."""
    view, city = assessment.view, assessment.me.city
    colour = assessment.world.colour_of[city]
    unseen = city not in assessment.hand and city not in view.player_discard
    if (
        unseen
        and colour in assessment.sets.wanted
        and assessment.sets.missing(assessment.seat, colour) in (1, 2)
    ):
        for other in assessment.willing:
            teammate = view.players[other]
            # The Researcher cannot be asked for one card rather than another.
            askable = teammate.city == city and teammate.role != Role.RESEARCHER
            if askable and may_hold(view.players, other, city):
                yield Goal(city, AskCard(other), CURE / 2)


def _spent_events(assessment: Assessment) -> Iterator[Goal]:
    if assessment.me.role == Role.CONTINGENCY_PLANNER and not assessment.stored_event:
        for card in assessment.world.event_ids:
            if card in assessment.view.player_discard:
                yield Goal(assessment.me.city, StoreEvent(card), EVENT_CARD)
