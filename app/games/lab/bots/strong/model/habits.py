"""How everyone plays in a rollout, each from their own hand and what is public.

A *plain* player has much the same rules of thumb as `basic`. A *shrewd* one keeps fewer cards,
schemes only where it pays, minds the tie-break, and may take an infection sooner than pay a helper.
Worths are in the player's own cure points.
"""

from collections.abc import Iterator, Sequence

from app.games.interface import Seat
from app.games.lab.bots.basic.assessment import DEATH, LEAD, VICTORY
from app.games.lab.bots.basic.drafting import CONTAGION_GIFT
from app.games.lab.bots.basic.fighting import HELP_EXPECTED
from app.games.lab.bots.basic.forecast import Dose
from app.games.lab.bots.basic.scheming import STAYS_UNDONE, WORTH_A_CARD
from app.games.lab.bots.strong.model.cards import Infection
from app.games.lab.bots.strong.model.fight import Fight, Sabotage
from app.games.lab.bots.strong.model.table import INFECTION, Table
from app.games.lab.components import CardId, Category, MicrobeType
from app.games.lab.rules.checkpoint import DONOR_CURE

WORTH_KEEPING = 1.1
"""A shrewd player keeps only the treatments that are so many times as good as a fresh card."""
STRENGTH_PRICE = 0.03
"""What the cards cost that overcome one point of virulence."""
HELPED = 0.85
"""How often the helpers make up each point of strength that is missing."""
HAND_POWER, SUREST_DIG = 0.4, 0.8
"""How often a hand cures an unknown microbe: for each unit of its cards' worth, and at best."""


def gain(table: Table, me: Seat, seat: Seat, points: float) -> float:
    """What it is worth to one player that another, or they themselves, win so many points."""
    cure = table.cure
    if cure[seat] + points >= table.setting.target:
        return 2 * VICTORY if seat == me else -VICTORY
    if points < -cure[seat]:
        points = -cure[seat]
    return points if seat == me else -points * _threat(table, me, seat)


def _threat(table: Table, me: Seat, rival: Seat) -> float:
    cure, whole = table.cure, 0.0
    for seat in table.rivals[me]:
        whole += LEAD ** (cure[seat] - cure[rival])
    return 1 / whole


def _infection_cost(table: Table, seat: Seat) -> float:
    left = table.setting.fatal // INFECTION - table.harm[seat] // INFECTION
    return DEATH / float(max(1, left) ** 1.5)


def _complication_cost(table: Table, seat: Seat, count: int) -> float:
    tips_over = table.harm[seat] % INFECTION + count >= INFECTION
    return _infection_cost(table, seat) * count * (0.7 if tips_over else 0.2)


# The active player


def pick(table: Table) -> Infection:
    if len(table.round_hand) == 1:
        return table.round_hand[0]
    return max(table.round_hand, key=lambda infection: _promise(table, infection))


def target(table: Table, infection: Infection) -> Seat:
    choose = max if infection.card.category is Category.SCOURGE else min
    return choose(table.rivals[table.active], key=table.cure.__getitem__)


def _promise(table: Table, infection: Infection) -> float:
    me, card, cards = table.active, infection.card, table.setting.cards
    worth = 0.0
    if infection.complications:
        worth -= _complication_cost(table, me, infection.complications)
    if infection.reaches:
        scourge = card.category is Category.SCOURGE
        points = -cards.evaluator.bad_luck if scourge else CONTAGION_GIFT
        for seat in table.struck(infection, target(table, infection)):
            worth += gain(table, me, seat, points)
        if scourge:
            return worth
    if card.category is Category.FACTOR:
        return worth + _dig_promise(table, 2, cards.burden(card.id))
    if card.type is MicrobeType.PRION:
        return worth - _infection_cost(table, me)
    if card.type is MicrobeType.ARTHROPOD:
        worth += _dig_promise(table, 1, 0)
    return worth + _fight_promise(table, card.id)


def _fight_promise(table: Table, microbe: CardId) -> float:
    me = table.active
    forecast = table.forecast(me, microbe)
    doses = table.setting.cards.foe(microbe, forecast.blocked).doses
    held = [doses[card] for card in table.hands[me] if card in doses]
    point, missing = gain(table, me, me, 1), forecast.shortfall(held)
    if not missing:
        return point - STRENGTH_PRICE * forecast.microbe.virulence
    helped = 0 if forecast.no_help else HELPED**missing
    return helped * (point / 2 if held else -0.5) - (1 - helped) * _infection_cost(table, me)


def _dig_promise(table: Table, points: int, burden: float) -> float:
    me, evaluator = table.active, table.setting.cards.evaluator
    power = sum(evaluator.worth[card] for card in table.hands[me] if card not in evaluator.schemes)
    alone = max(0.0, min(SUREST_DIG, HAND_POWER * power) - burden)
    return alone * gain(table, me, me, points) - (1 - alone) * _infection_cost(table, me) / 2


# Fights


def next_card(fight: Fight, held: Sequence[Dose]) -> Dose | None:
    """The cheapest card that ends the fight, or else the strongest that does any good."""
    cost = fight.table.setting.cards.evaluator.cost
    best, lowest = None, (fight.missing, float("-inf"))
    for dose in held:
        rank = fight.missing_with([dose]), cost[dose.card]
        if rank < lowest:
            best, lowest = dose, rank
    return best


def helpers(fight: Fight, held: Sequence[Dose]) -> list[Seat]:
    """Those whom the patient is willing to ask."""
    table, me, seats = fight.table, fight.patient, fight.askable()
    goal, earns = table.setting.target, 1 if held or me in fight.seats else 2
    if table.harm[me] + INFECTION >= table.setting.fatal:
        return seats
    if table.cure[me] + 1 >= goal and (earns == 1 or not table.shrewd[me]):
        return seats
    if table.shrewd[me] and earns == 2:
        spared = _infection_cost(table, me)
        return [seat for seat in seats if spared + gain(table, me, seat, earns) > 0]
    return [seat for seat in seats if table.cure[seat] + earns < goal]


def first_asked(table: Table, seats: Sequence[Seat]) -> Seat:
    return min(seats, key=lambda seat: (table.cure[seat], -len(table.hands[seat])))


def worth_a_start(fight: Fight, held: list[Dose], helpers: Sequence[Seat]) -> bool:
    """Whether a patient who cannot finish plays their cards before asking."""
    within_reach = fight.missing_with(held) <= HELP_EXPECTED * (len(helpers) + 1)
    return within_reach or fight.table.shrewd[fight.patient]


def cure_worth(fight: Fight, me: Seat, seats: Sequence[Seat]) -> float:
    table, points = fight.table, fight.points(seats)
    if table.shrewd[me]:
        goal = table.setting.target
        winners = [seat for seat in points if table.cure[seat] + points[seat] >= goal]
        if me in winners and any(table.merit(s)[1:] > table.merit(me)[1:] for s in winners):
            return -VICTORY
    worth = 0.0
    for seat, earned in points.items():
        worth += gain(table, me, seat, earned)
    return worth


def stake(fight: Fight, held: Sequence[Dose]) -> Dose | None:
    """The card with which a helper who cannot finish joins in, if others may yet finish."""
    useful = [dose for dose in held if fight.missing_with([dose]) < fight.missing]
    if not useful:
        return None
    cost = fight.table.setting.cards.evaluator.cost
    dose = min(useful, key=lambda dose: cost[dose.card])
    unasked = len(fight.table.rivals[fight.patient]) - len(fight.asked)
    return dose if fight.missing_with([dose]) <= HELP_EXPECTED * unasked else None


# Schemes


def reaction(fight: Fight, me: Seat) -> Sabotage | None:
    worth = cure_worth(fight, me, fight.seats)
    if fight.table.shrewd[me]:
        tempted = worth < -VICTORY / 2 or _pays_to_undo(fight, me)
    else:
        tempted = -STAYS_UNDONE * worth >= WORTH_A_CARD
    best = max(_sabotages(fight, me), key=fight.missing_after, default=None) if tempted else None
    return best if best and fight.missing_after(best) else None


def _pays_to_undo(fight: Fight, me: Seat) -> bool:
    """Undoing an ordinary cure only earns a point for whoever is asked to mend it."""
    table = fight.table
    rival_could_win = max(table.cure[s] for s in table.rivals[me]) + 2 >= table.setting.target
    if me in fight.seats or rival_could_win:
        return False
    if sum(fight.points(fight.seats).values()) > 1:
        return True
    return first_asked(table, table.rivals[fight.patient]) == me and bool(fight.held(me))


def isolation(fight: Fight, me: Seat) -> Sabotage | None:
    """The scheme with which a player who will not help keeps the others from doing so."""
    for card in fight.table.hands[me]:
        plot = fight.foe.plots.get(card)
        if plot and plot.isolates and cure_worth(fight, me, fight.seats) <= -WORTH_A_CARD:
            return Sabotage(card)
    return None


def _sabotages(fight: Fight, me: Seat) -> Iterator[Sabotage]:
    deck = fight.table.setting.cards.deck
    for card in fight.table.hands[me]:
        if not (plot := fight.foe.plots.get(card)):
            continue
        if not plot.cancels:
            yield Sabotage(card)
        for seat, dose in zip(fight.seats, fight.doses, strict=True):
            if seat != me and deck.card[dose.card].group in plot.cancels:
                yield Sabotage(card, (seat, dose))


def raided(table: Table, me: Seat) -> Seat | None:
    holding = (seat for seat in table.rivals[me] if table.hands[seat])
    return max(holding, key=table.cure.__getitem__, default=None)


# Between turns


def gives_blood(table: Table, me: Seat, patient: Seat) -> bool:
    if len(table.rivals[me]) == 1:
        return False
    reprieve = _threat(table, me, patient) * max(0, table.cure[patient] - table.cure[me])
    return gain(table, me, me, DONOR_CURE) > _complication_cost(table, me, 1) + reprieve


def discards(table: Table, me: Seat) -> list[CardId]:
    evaluator, hand = table.setting.cards.evaluator, table.hands[me]
    if not table.shrewd[me]:
        return evaluator.poor_cards(hand)
    least = WORTH_KEEPING * evaluator.fresh_card
    return [card for card in hand if card in evaluator.schemes or evaluator.worth[card] < least]
