"""The `basic` bot: one errand at a time, with no search."""

from collections.abc import Callable, Sequence
from itertools import permutations
from typing import cast

from app.games.contagion.board import EPIDEMIC, Card, CityId, Colour
from app.games.contagion.moves import (
    Accept,
    Arrange,
    Cancel,
    ChooseCard,
    ChooseCity,
    ChoosePawn,
    ChooseRole,
    Decline,
    Discard,
)
from app.games.contagion.tactics import EVENT_CARD, FULL_SET, TOO_DEAR, carry_on, cubes_in
from app.games.contagion.turn import CARDS_DRAWN
from app.games.iberia import board
from app.games.iberia.board import Peninsula, Role
from app.games.iberia.bots.event_cards import clearing, event_worth, hospital_sites, timely_event
from app.games.iberia.bots.exchanges import letters, next_choice, telegrams
from app.games.iberia.bots.outlook import Outlook
from app.games.iberia.bots.plans import best_action, best_base, free_move, spare_card
from app.games.iberia.moves import ChooseCube, ChooseLine, ChooseRegion, Done, IberiaMove
from app.games.iberia.view import Question, View
from app.games.interface import Move, Seat, Situation

FAVOURITE_ROLES = (
    Role.POLITICIAN,
    Role.RURAL_DOCTOR,
    Role.NURSE,
    Role.SAILOR,
    Role.AGRONOMIST,
)


def basic_bot(situation: Situation[Peninsula, IberiaMove, View]) -> IberiaMove:
    prompt, legal = situation.view.step, situation.legal
    assert prompt, "a bot is asked only while the table waits"
    outlook = Outlook(situation.components, situation.view, situation.seat)
    move = (
        timely_event(outlook, prompt, legal)
        or _answer(outlook, prompt, legal)
        or _card_answer(outlook, prompt, legal)
        or _map_answer(outlook, prompt, legal)
        or (Done() if Done() in legal else Cancel())
    )
    return cast("IberiaMove", move)


def _answer(outlook: Outlook, prompt: Question, legal: Sequence[Move]) -> Move | None:
    """The questions about turns, roles and pawns."""
    match prompt.type:
        case "actions":
            return best_action(outlook, legal)
        case "pause":
            return carry_on(legal)
        case "consent":
            return _consent(outlook, prompt)
        case "choose_role":
            return next(move for move in map(ChooseRole, FAVOURITE_ROLES) if move in legal)
        case board.GOVERNMENT_MOBILIZATION:
            return free_move(outlook, legal)
        case "passenger" if prompt.city:
            pawns = (move.pawn for move in legal if isinstance(move, ChoosePawn))
            riders = [pawn for pawn in pawns if _wants_a_lift(outlook, pawn, prompt.city)]
            return ChoosePawn(riders[0]) if riders else None
        case board.TRAVEL_DAY_AND_NIGHT | board.SHIPS_ARRIVE if ChoosePawn(outlook.seat) in legal:
            return ChoosePawn(outlook.seat)
    return None


def _card_answer(outlook: Outlook, prompt: Question, legal: Sequence[Move]) -> Move | None:
    cards = [move.card for move in legal if isinstance(move, ChooseCard | Discard)]
    match prompt.type:
        case "discard":
            return Discard(spare_card(outlook, cards))
        case "ship" | "purify":
            return ChooseCard(spare_card(outlook, cards))
        case "swap_card":
            colour_of = outlook.board.colour_of
            others = [card for card in cards if colour_of[card] != colour_of.get(prompt.card or "")]
            return ChooseCard(max(others or cards, key=lambda c: outlook.drawn(outlook.seat, c)))
        case "look_ahead":
            orders = permutations(prompt.cards or ())
            return Arrange(max(orders, key=lambda order: _order_worth(outlook, order)))
        case board.MAIL_CORRESPONDENCE:
            return next_choice(letters(outlook), (prompt.card,) if prompt.card else ())
        case board.TELEGRAPH_MESSAGE:
            return next_choice(telegrams(outlook), prompt.cards or ())
        case board.WHEN_THE_PLANS_WERE_GOOD:
            best = max(cards, key=lambda card: event_worth(outlook, card))
            return ChooseCard(best) if event_worth(outlook, best) > 0 else None
    return None


def _map_answer(outlook: Outlook, prompt: Question, legal: Sequence[Move]) -> Move | None:
    if cities := [move.city for move in legal if isinstance(move, ChooseCity)]:
        city = _city(outlook, prompt, cities)
        return ChooseCity(city) if city else None
    if regions := [move for move in legal if isinstance(move, ChooseRegion)]:
        worth = _region_worth(outlook, prompt)
        return max(regions, key=lambda move: worth(move.region))
    if lines := [move for move in legal if isinstance(move, ChooseLine)]:
        return max(lines, key=lambda move: outlook.rail_worth((move.a, move.b)))
    if cubes := [move for move in legal if isinstance(move, ChooseCube)]:
        return max(cubes, key=lambda move: outlook.relief(move.city, move.colour))
    return None


def _city(outlook: Outlook, prompt: Question, cities: Sequence[CityId]) -> CityId | None:
    view = outlook.view

    def colour(city: CityId) -> Colour:
        return prompt.colour or outlook.board.colour_of[city]

    def strain(city: CityId) -> float:
        return outlook.strain(city, colour(city))

    match prompt.type:
        case "start_city":
            return max(cities, key=lambda city: _trouble_near(outlook, city))
        case board.HOSPITAL_FOUNDING:
            worth, site = max(hospital_sites(outlook), default=(0, None))
            return site if worth > 0 else None
        case board.TRAVEL_DAY_AND_NIGHT if prompt.pawn != outlook.seat:
            return None
        case board.TRAVEL_DAY_AND_NIGHT | board.SHIPS_ARRIVE:
            elsewhere = [city for city in cities if city != outlook.me.city]
            return best_base(outlook, elsewhere)
        case "infection_order":
            return max(cities, key=strain)
        case "patient":
            return max(cities, key=lambda city: cubes_in(view, city, colour(city)))
    # Cubes on the move go where they hurt least, and the mildest trouble is dealt with first.
    return min(cities, key=strain)


def _region_worth(outlook: Outlook, prompt: Question) -> Callable[[str], float]:
    cities_of, cubes = outlook.board.cities_of, outlook.view.cubes

    def danger(region: str) -> float:
        return sum(
            outlook.strain(city, outlook.board.colour_of[city]) * (1 if city in cubes else 0.3)
            for city in cities_of[region]
        )

    match prompt.type:
        case "prevention":
            return danger
        case "spend_token":
            return lambda region: -danger(region) / outlook.view.tokens[region]
        case board.SCIENCE_TRIUMPH:
            return lambda region: clearing(outlook, region)
    return lambda region: outlook.tokens_worth(region, 1) + danger(region) / FULL_SET


def _trouble_near(outlook: Outlook, start: CityId) -> float:
    away = outlook.distances[start]
    return sum(outlook.worst_cube(city) / (1 + away[city]) for city in outlook.view.cubes)


def _wants_a_lift(outlook: Outlook, pawn: Seat, to: CityId) -> bool:
    """Whether a teammate has a full set, and the journey leads towards its hospital."""
    return pawn in outlook.willing and any(
        outlook.to_hospital(to, colour) < outlook.to_hospital(outlook.me.city, colour)
        for colour in outlook.sets.complete(pawn)
        if colour in outlook.view.hospitals
    )


def _order_worth(outlook: Outlook, order: Sequence[Card]) -> float:
    """The first two cards are this seat's, and the third the next player's."""
    following = (outlook.seat + 1) % len(outlook.players)
    worth = -EVENT_CARD * order[:CARDS_DRAWN].count(EPIDEMIC)
    for place, card in enumerate(order):
        worth += outlook.drawn(outlook.seat if place < CARDS_DRAWN else following, card)
    return worth


def _consent(outlook: Outlook, prompt: Question) -> Move:
    if prompt.pawn is None or not prompt.cards or prompt.request == "receive_cards":
        return outlook.consent(prompt)
    me, other, first = outlook.seat, prompt.pawn, prompt.cards[0]
    if prompt.request == "swap_cards":
        gain = outlook.sets.gain(me, other, first) + outlook.sets.gain(other, me, prompt.cards[1])
    else:
        colours = [outlook.board.colour_of[card] for card in prompt.cards]
        gain = sum(
            outlook.sets.change(card, {me: -count, other: count}) / count
            for card, count in zip(prompt.cards, map(colours.count, colours), strict=True)
        )
    return Accept() if -gain < TOO_DEAR else Decline()
