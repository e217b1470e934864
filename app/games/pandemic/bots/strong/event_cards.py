"""The Events that meddle with the Infection deck. Airlift and Government Grant are planned."""

from collections.abc import Sequence

from app.games.contagion.board import Card, CityId
from app.games.contagion.planning.odds import draw_odds, infection_layers
from app.games.contagion.view import Moment, Prompt
from app.games.pandemic.board import FORECAST, ONE_QUIET_NIGHT, RESILIENT_POPULATION, Disease
from app.games.pandemic.bots.strong.appraisal import Appraisal
from app.games.pandemic.event_cards import FORECAST_CARDS

DECK_EVENTS = (RESILIENT_POPULATION, FORECAST, ONE_QUIET_NIGHT)


def harm_if_drawn(appraisal: Appraisal, city: CityId, *, guarded: bool = True) -> float:
    view, colour = appraisal.position.view, appraisal.position.world.colour_of[city]
    if view.diseases[colour] is Disease.ERADICATED:
        return 0.0
    if guarded and colour in view.protected.get(city, ()):
        return 0.0
    return appraisal.threats.if_drawn(appraisal.atlas.number[city])


def worst_city(appraisal: Appraisal, cities: Sequence[CityId]) -> CityId:
    return max(cities, key=lambda city: harm_if_drawn(appraisal, city, guarded=False))


def gain(appraisal: Appraisal, prompt: Prompt, card: Card) -> float:
    """The harm that an Event would spare now, less what it is worth to keep."""
    return _spared(appraisal, prompt, card) - appraisal.events[appraisal.atlas.number[card]]


def _spared(appraisal: Appraisal, prompt: Prompt, card: Card) -> float:
    view = appraisal.position.view
    if card == RESILIENT_POPULATION:
        harm = harm_if_drawn(
            appraisal, worst_city(appraisal, view.infection_discard), guarded=False
        )
        # A discarded card does no harm until it goes back on the deck.
        return harm if prompt.before is Moment.INTENSIFY else harm / 4 * bool(view.epidemics_left)
    if view.quiet_night:
        return -1.0
    if card == ONE_QUIET_NIGHT:
        return _expected_harm(appraisal, view.infection_rate)
    # Forecast only puts the worst cards off, which leaves time to treat their cities.
    average = _expected_harm(appraisal, FORECAST_CARDS) / FORECAST_CARDS
    return _expected_harm(appraisal, view.infection_rate) * 0.7 + average * 0.3


def _expected_harm(appraisal: Appraisal, cards: int) -> float:
    position = appraisal.position
    odds = draw_odds(infection_layers(position.world, position.view), cards)
    return sum(share * harm_if_drawn(appraisal, city) for city, share in odds.items())
