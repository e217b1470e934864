"""When a bot plays an Event card. Those that move its own pawn are routes, in `plans.py`."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from app.games.contagion.board import Card, CityId
from app.games.contagion.moves import EndActions, PlayEvent
from app.games.contagion.tactics import PATIENCE, outbreak_looms
from app.games.contagion.view import Moment, Prompt
from app.games.iberia import board
from app.games.iberia.board import RegionId
from app.games.iberia.bots.errands import hospital_worth
from app.games.iberia.bots.exchanges import letters, telegrams
from app.games.iberia.bots.outlook import Outlook
from app.games.iberia.bots.plans import best_action
from app.games.iberia.moves import Travel
from app.games.interface import Move

WORTH_A_CARD = 24.0
"""An Event is kept until it does this much good, or the hand limit forces it out."""


def timely_event(outlook: Outlook, prompt: Prompt, legal: Sequence[Move]) -> PlayEvent | None:
    for move in legal:
        if isinstance(move, PlayEvent) and _is_timely(outlook, prompt, move.card, legal):
            return move
    return None


def _is_timely(outlook: Outlook, prompt: Prompt, card: Card, legal: Sequence[Move]) -> bool:
    view = outlook.view
    # Playing an Event makes room as well as discarding does.
    forced = prompt.type == "discard"
    match card:
        case board.GOOD_SEASON:
            first = prompt.before is Moment.INFECTION and view.infections_left > 1
            first &= view.infections_left == view.infection_rate
            return forced or (first and outbreak_looms(view, outlook.threat))
        case board.ONE_MORE_DAY:
            last = prompt.type == "actions" and view.actions_left == 1
            return forced or (last and best_action(outlook, legal) != EndActions())
        case board.GOVERNMENT_MOBILIZATION:
            acting = prompt.type == "actions"
            return forced or (acting and isinstance(best_action(outlook, legal), Travel))
        case board.SHIPS_ARRIVE | board.TRAVEL_DAY_AND_NIGHT | board.RING_RAILROADS:
            return forced or card == board.RING_RAILROADS
        case board.SECOND_CHANCE:
            return outlook.drawn(outlook.seat, outlook.me.city) > (
                0 if forced else WORTH_A_CARD / 2
            )
        case board.WHEN_THE_PLANS_WERE_GOOD:
            worth = max((event_worth(outlook, spent) for spent in view.player_discard), default=0)
        case _:
            worth = event_worth(outlook, card)
    return worth > 0 if forced else worth >= WORTH_A_CARD


def event_worth(outlook: Outlook, card: Card) -> float:
    """The good that an Event would do now, for those that do not depend on the moment."""
    return WORTH[card](outlook) if card in WORTH else 0.0


def hospital_sites(outlook: Outlook) -> Iterator[tuple[float, CityId]]:
    """For each disease, the city of its colour nearest to its collector, and its worth."""
    colour_of = outlook.board.colour_of
    for colour in outlook.sets.wanted:
        seat = outlook.collector(colour)
        away = outlook.distances[outlook.players[seat].city]
        site = min((c for c in colour_of if colour_of[c] is colour), key=away.__getitem__)
        if colour not in outlook.view.hospitals:
            yield hospital_worth(outlook, colour) * PATIENCE**2, site
        elif not outlook.sets.missing(seat, colour):
            saved = away[outlook.view.hospitals[colour]] - away[site]
            yield outlook.cure_worth * (1 - PATIENCE**saved) * PATIENCE, site


def clearing(outlook: Outlook, region: RegionId) -> float:
    """What it is worth to take a cube from each city of a region."""
    return sum(map(outlook.worst_cube, outlook.board.cities_of[region]))


def _migration(outlook: Outlook) -> float:
    return sum(sorted(map(outlook.worst_cube, outlook.view.cubes))[-2:])


def _purification(outlook: Outlook) -> float:
    count = min(2, outlook.view.tokens_left)
    return max(outlook.tokens_worth(region, count) for region in outlook.board.cities_of)


WORTH: Mapping[Card, Callable[[Outlook], float]] = {
    board.HOSPITAL_FOUNDING: lambda o: max((worth for worth, _ in hospital_sites(o)), default=0),
    board.MAIL_CORRESPONDENCE: lambda o: max((letter.gain for letter in letters(o)), default=0),
    board.TELEGRAPH_MESSAGE: lambda o: max((wire.gain for wire in telegrams(o)), default=0),
    board.SCIENCE_TRIUMPH: lambda o: max(clearing(o, region) for region in o.board.cities_of),
    board.OVERSEAS_MIGRATION: _migration,
    board.PURIFY_WATER: _purification,
    # The sooner rails are laid, the more journeys they shorten.
    board.NEW_RAILS: lambda o: WORTH_A_CARD if o.view.rails_left else 0,
}
