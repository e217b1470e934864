"""What each card of the round hand promises to the seat that picks it."""

from app.games.interface import Seat
from app.games.lab.bots.forecast import Forecast, total
from app.games.lab.bots.outlook import Outlook
from app.games.lab.components import Card, Category, Kind, MicrobeType, Reach

CARD_PRICE = 0.25
"""Cure points for a unit of a card's cost: little, since hands are refilled every round."""
CONTAGION_GIFT = 0.5
"""What a victim makes of a contagion: most fights are won."""


def promise(outlook: Outlook, card: Card) -> float:
    if card.category is Category.SCOURGE:
        return _scourge(outlook, card)
    if card.category is Category.FACTOR:
        return _factor(outlook, card)
    if card.type is MicrobeType.PRION:
        return -outlook.infection_cost - outlook.complication_cost(1)
    complications = total(card.effects, Kind.COMPLICATION) + (card.type is MicrobeType.ARTHROPOD)
    worth = _fight(outlook, card) - outlook.complication_cost(complications)
    if card.type is MicrobeType.ARTHROPOD:
        worth += _dig(outlook, points=1, burden=0)
    for effect in card.effects:
        if effect.kind is Kind.CONTAGION:
            worth += _spread(outlook, effect.target, CONTAGION_GIFT)
    return worth


def _fight(outlook: Outlook, microbe: Card) -> float:
    forecast = Forecast.under(microbe, outlook.conditions)
    held = forecast.doses(card for card in outlook.hand if card.group not in forecast.blocked)
    cost = outlook.appraisal.cost
    point = outlook.gain(outlook.seat, 1)
    if cure := forecast.cheapest_cure(held, cost):
        return point - CARD_PRICE * sum(cost[dose.card] for dose in cure)
    helped = 0 if forecast.no_help else 0.85 ** forecast.shortfall(held)
    return helped * (point / 2 if held else -0.5) - (1 - helped) * outlook.infection_cost


def _factor(outlook: Outlook, factor: Card) -> float:
    lasting = [effect for effect in factor.effects if effect.kind is not Kind.COMPLICATION]
    complications = outlook.complication_cost(total(factor.effects, Kind.COMPLICATION))
    return _dig(outlook, points=2, burden=outlook.appraisal.burden(lasting)) - complications


def _dig(outlook: Outlook, points: int, burden: float) -> float:
    """Facing an unknown microbe."""
    treatments = (card for card in outlook.hand if card.category is not Category.SCHEME)
    power = sum(outlook.appraisal.worth[card.id] for card in treatments)
    alone = max(0.0, min(0.8, 0.4 * power) - burden)
    return alone * outlook.gain(outlook.seat, points) - (1 - alone) * outlook.infection_cost / 2


def _scourge(outlook: Outlook, scourge: Card) -> float:
    loss = -outlook.appraisal.bad_luck
    harm = sum(
        _spread(outlook, e.target, loss) for e in scourge.effects if e.kind is Kind.LOSE_CURE
    )
    return harm - outlook.complication_cost(1)


def _spread(outlook: Outlook, reach: Reach | None, points: float) -> float:
    """What it is worth that everyone within reach wins or loses so many points."""
    if reach is Reach.CHOSEN:
        return max((outlook.gain(seat, points) for seat in outlook.rivals), default=0)
    return sum(outlook.gain(seat, points) for seat in _within(outlook, reach))


def _within(outlook: Outlook, reach: Reach | None) -> list[Seat]:
    players, rivals = outlook.view.players, outlook.rivals
    match reach:
        case Reach.OTHERS:
            return rivals
        case Reach.NEIGHBOURS:
            clockwise = sorted(rivals, key=lambda seat: (seat - outlook.seat) % len(players))
            return sorted({*clockwise[:1], *clockwise[-1:]})
        case Reach.LEADERS:
            living = [outlook.seat, *rivals]
            most = max(players[seat].cure for seat in living)
            return [seat for seat in living if players[seat].cure == most]
    return [outlook.seat]
