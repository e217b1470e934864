"""Things worth doing: where, with which move, and for how many points."""

from collections.abc import Iterator

from app.games.contagion.board import Colour
from app.games.contagion.moves import GiveCard, Treat
from app.games.contagion.tactics import CUBES, FARE, PATIENCE, SHARING, SMALL_GAIN, Errand
from app.games.iberia.board import Role, line
from app.games.iberia.bots.outlook import Outlook
from app.games.iberia.moves import (
    BuildHospital,
    BuildRailroad,
    LookAhead,
    PlaceToken,
    Purify,
    Research,
    SwapCard,
)

HOSPITAL = (70.0, 50.0, 32.0, 22.0, 18.0, 18.0)
"""A first hospital's worth, by the cards that the best hand lacks for its research."""
EARLY_PATIENTS = 0.6
"""Under Influx of Patients, a hospital that is not yet needed only gathers cubes."""
LOOK_AHEAD = 7.0


def errands(outlook: Outlook) -> Iterator[Errand]:
    yield from _research(outlook)
    yield from _treatments(outlook)
    yield from _hospitals(outlook)
    yield from outlook.shares()
    yield from _purifications(outlook)
    yield from _rails(outlook)
    if outlook.me.role == Role.POLITICIAN:
        yield from _gifts(outlook)
        yield from _swaps(outlook)
    # A bot forgets what it saw, so it looks once, just before it draws.
    if outlook.me.role == Role.ROYAL_ACADEMY_SCIENTIST and outlook.view.actions_left == 1:
        yield Errand(outlook.me.city, LookAhead(), LOOK_AHEAD)


def _research(outlook: Outlook) -> Iterator[Errand]:
    board = outlook.board
    for colour in outlook.sets.complete(outlook.seat):
        if hospital := outlook.view.hospitals.get(colour):
            held = [card for card in outlook.hand if board.colour_of.get(card) is colour]
            cards = tuple(held[: board.cards_to_research])
            yield Errand(hospital, Research(colour, cards), outlook.cure_worth)


def _treatments(outlook: Outlook) -> Iterator[Errand]:
    view, board = outlook.view, outlook.board
    for city, present in view.cubes.items():
        second = 0.0
        if outlook.me.role == Role.RURAL_DOCTOR:
            around = {c for region in board.regions_of[city] for c in board.cities_of[region]}
            second = max(map(outlook.worst_cube, around - {city}))
        for colour in present:
            cost = view.treat_costs.get(city, {}).get(colour, 1)
            worth = (outlook.relief(city, colour) + second) * PATIENCE ** (cost - 1)
            yield Errand(city, Treat(colour), worth)


def hospital_worth(outlook: Outlook, colour: Colour) -> float:
    missing = outlook.sets.missing(outlook.collector(colour), colour)
    return HOSPITAL[missing] * (EARLY_PATIENTS if outlook.view.influx and missing > 1 else 1)


def _hospitals(outlook: Outlook) -> Iterator[Errand]:
    sets, seat = outlook.sets, outlook.seat
    for city in outlook.city_cards:
        colour = outlook.board.colour_of[city]
        if colour not in sets.wanted:
            continue
        spare = sets.held[seat][colour] > sets.needed[seat]
        if spare and outlook.view.hospitals.get(colour) != city:
            yield Errand(city, BuildHospital(), outlook.cure_worth * PATIENCE, city)
        elif colour not in outlook.view.hospitals:
            worth = hospital_worth(outlook, colour) - sets.worth(seat, city)
            yield Errand(city, BuildHospital(), worth, city)


def _purifications(outlook: Outlook) -> Iterator[Errand]:
    view, board, role = outlook.view, outlook.board, outlook.me.role
    if not view.tokens_left:
        return
    count = min(view.tokens_left, 3 if role == Role.AGRONOMIST else 2)
    from_here = outlook.distances[outlook.me.city]
    for region in dict.fromkeys(r for city in view.cubes for r in board.regions_of[city]):
        cities = board.cities_of[region]
        nearest = min(cities, key=from_here.__getitem__)
        if role == Role.AGRONOMIST:
            yield Errand(nearest, PlaceToken(region), outlook.tokens_worth(region, 1))
        colours = {*view.researched, *map(board.colour_of.get, cities)}
        cards = [
            card
            for card in outlook.city_cards
            if role == Role.ROYAL_ACADEMY_SCIENTIST or board.colour_of[card] in colours
        ]
        if cards:
            card = outlook.cheapest(cards)
            worth = outlook.tokens_worth(region, count) - FARE - outlook.worth[card]
            yield Errand(nearest, Purify(region), worth, card)


def _rails(outlook: Outlook) -> Iterator[Errand]:
    """Rails are laid in passing: no line is worth a journey, or an outbreak within reach."""
    view, here = outlook.view, outlook.me.city
    near = (city for city in view.cubes if outlook.distances[here][city] < view.actions_left)
    if any(outlook.threat(city) > CUBES[-1] for city in near):
        return
    double = outlook.me.role == Role.RAILWAYMAN and not view.second_rail_used
    for city in outlook.board.neighbours[here] if view.rails_left else ():
        if outlook.board.takes_rail[line(here, city)]:
            worth = outlook.rail_worth(line(here, city))
            yield Errand(here, BuildRailroad(city), worth * (3 if double else 1))


def _gifts(outlook: Outlook) -> Iterator[Errand]:
    for other in outlook.willing:
        for card in outlook.city_cards:
            if (gain := outlook.passing(outlook.seat, other, card)) > SMALL_GAIN:
                yield Errand(card, GiveCard(other, card), SHARING * gain, card)


def _swaps(outlook: Outlook) -> Iterator[Errand]:
    colour_of = outlook.board.colour_of
    gains = {card: outlook.drawn(outlook.seat, card) for card in outlook.view.player_discard}
    if not gains:
        return
    best = max(gains, key=gains.__getitem__)
    swaps = [(mine, mine, best) for mine in outlook.city_cards]
    for taken in filter(gains.get, gains):
        if spare := [c for c in outlook.city_cards if colour_of[c] is not colour_of[taken]]:
            swaps.append((taken, outlook.cheapest(spare), taken))
    for city, mine, taken in swaps:
        gain = gains[taken] - outlook.worth[mine]
        if gain > SMALL_GAIN and colour_of[mine] is not colour_of[taken]:
            yield Errand(city, SwapCard(mine), SHARING * gain, mine)
