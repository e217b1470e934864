"""When a bot plays an Event card, and what it does with it. Airlift is a route, in `plans.py`."""

from collections.abc import Sequence

from app.games.contagion.board import Card, CityId
from app.games.contagion.moves import PlayEvent
from app.games.contagion.tactics import outbreak_looms
from app.games.contagion.view import Moment, Prompt
from app.games.interface import Move
from app.games.pandemic.board import (
    FORECAST,
    GOVERNMENT_GRANT,
    ONE_QUIET_NIGHT,
    RESILIENT_POPULATION,
)
from app.games.pandemic.bots.outlook import Outlook


def timely_event(outlook: Outlook, prompt: Prompt, legal: Sequence[Move]) -> PlayEvent | None:
    for move in legal:
        if isinstance(move, PlayEvent) and _is_timely(outlook, prompt, move.card):
            return move
    return None


def _is_timely(outlook: Outlook, prompt: Prompt, card: Card) -> bool:
    view = outlook.view
    if card == GOVERNMENT_GRANT:
        # The sooner a station stands, the more journeys it shortens.
        return outlook.station_left and prompt.type != "pause"
    if prompt.type == "discard":
        # Playing an Event makes room as well as discarding does.
        useful = card in (FORECAST, RESILIENT_POPULATION) or (
            card == ONE_QUIET_NIGHT and not view.quiet_night
        )
        return useful and card in outlook.hand
    if card == RESILIENT_POPULATION:
        return prompt.before is Moment.INTENSIFY
    if prompt.before is not Moment.INFECTION or view.infections_left < view.infection_rate:
        return False
    return card in (FORECAST, ONE_QUIET_NIGHT) and outbreak_looms(view, outlook.threat)


def station_site(outlook: Outlook, sites: Sequence[CityId]) -> CityId:
    """Where a cure is waiting for a station, or else where one saves most travel."""
    for seat, player in enumerate(outlook.view.players):
        if outlook.sets.complete(seat) and outlook.to_station(player.city) > 2:
            return player.city
    cubes = outlook.view.cubes
    journeys = [
        (city, outlook.to_station(city), 1 + sum(cubes.get(city, {}).values()))
        for city in outlook.world.neighbours
    ]

    def travel_left(site: CityId) -> int:
        from_site = outlook.distances[site]
        return sum(min(now, from_site[city]) * weight for city, now, weight in journeys)

    return min(sites, key=travel_left)
