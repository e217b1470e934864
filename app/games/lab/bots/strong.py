"""The `strong` bot: it makes the move that leaves it the best chance of winning.

It rehearses only its picks and targets. A sealed answer, or an answer to a request for help, is a
few sums, so the time taken says nothing of its hand. Like `basic`, it never passes in advance.
"""

from collections.abc import Sequence

from app.games.advice import Advice, Saying, Who, say
from app.games.lab.bots import basic, tactics
from app.games.lab.bots.forecast import Forecast
from app.games.lab.bots.keeping import Keeper
from app.games.lab.bots.outlook import LabSituation, Outlook
from app.games.lab.bots.prognosis import CARD_PRICE, Prognosis
from app.games.lab.bots.race import INFECTION, Race
from app.games.lab.bots.rehearsal import Rehearsal
from app.games.lab.checkpoint import DONOR_CURE
from app.games.lab.components import Card, Category, MicrobeType
from app.games.lab.moves import Ask, ChooseTarget, Discard, Donate, LabMove, Pass, Pick, Refuse
from app.games.lab.state import Step

REHEARSALS = 160
FEWEST_REHEARSALS = 12
"""With less effort than this allows, it picks, aims and discards as `basic` does."""
USUAL_COST = 0.7
"""Of the cards that an unknown microbe takes."""


def strong_bot(situation: LabSituation) -> Advice[LabMove]:
    outlook = Outlook(situation)
    assert outlook.view.prompt is not None
    match outlook.view.prompt.type:
        case Step.CHARACTER:
            why = say("Take this character: its advantage most outweighs its handicap.")
            return Advice(basic.choose_character(outlook), why)
        case Step.TRIM:
            return Advice(basic.trim(outlook), say("Remove this card, to leave them the worst."))
        case Step.PICK:
            return tactics.scheme(outlook, None) or _pick(outlook, situation)
        case Step.TARGET:
            return _aim(outlook, situation)
        case Step.FIGHT:
            return tactics.fight(outlook)
        case Step.HELP:
            return tactics.answer(outlook)
        case Step.REACT:
            why = say("Pass: nothing that you hold is worth spending on this cure.")
            return tactics.scheme(outlook, Prognosis(outlook)) or Advice(Pass(), why)
        case Step.CHOOSE_DONOR:
            ask = min(outlook.offered(Ask), key=lambda ask: basic.risk_of_giving(outlook, ask))
            return Advice(
                ask, say("Ask {player}, who risks least by giving.", player=Who(ask.seat))
            )
        case Step.DONATE:
            return _blood(outlook)
        case Step.DISCARD:
            return _discard(outlook, situation)


def _rehearsals(situation: LabSituation) -> int:
    times = round(REHEARSALS * situation.effort)
    return times if times >= FEWEST_REHEARSALS else 0


def _pick(outlook: Outlook, situation: LabSituation) -> Advice[LabMove]:
    assert outlook.view.prompt is not None
    cards = [outlook.deck.card[card] for card in outlook.view.prompt.cards or ()]
    best = outlook.deck.card[basic.pick(outlook).card]
    if times := _rehearsals(situation):
        rehearsal = Rehearsal(outlook, situation.random, times)
        price = CARD_PRICE * rehearsal.race.point
        chances = [
            rehearsal.chance(card, [*cards[:at], *cards[at + 1 :]]) - price * _cost(outlook, card)
            for at, card in enumerate(cards)
        ]
        best = cards[chances.index(max(chances))]
    return Advice(Pick(best.id), _why_pick(outlook, best))


def _cure(outlook: Outlook, microbe: Card) -> Sequence[str]:
    """The cards with which the bot would cure a microbe alone."""
    if microbe.category is not Category.MICROBE or microbe.type is MicrobeType.PRION:
        return ()
    forecast = Forecast.under(microbe, outlook.conditions)
    held = forecast.doses(card for card in outlook.hand if card.group not in forecast.blocked)
    return [dose.card for dose in forecast.cheapest_cure(held, outlook.appraisal.cost)]


def _cost(outlook: Outlook, card: Card) -> float:
    if card.category is Category.SCOURGE or card.type is MicrobeType.PRION:
        return 0.0
    return sum(outlook.appraisal.cost[each] for each in _cure(outlook, card)) or USUAL_COST


def _why_pick(outlook: Outlook, card: Card) -> Saying:
    if card.category is Category.FACTOR:
        return say("Take this factor: a cure on your own then scores double.")
    if card.category is Category.SCOURGE:
        return say("Take this scourge: it suits you better now than in a rival’s hands.")
    if _cure(outlook, card):
        return say("Face this microbe: your hand can cure it alone.")
    return say("Face this microbe: with what it leaves the others, it is your best chance.")


def _aim(outlook: Outlook, situation: LabSituation) -> Advice[LabMove]:
    card = outlook.deck.card[outlook.view.faced[-1]]
    best = basic.choose_target(outlook, card.id)
    if times := _rehearsals(situation):
        rehearsal = Rehearsal(outlook, situation.random, times)
        targets = [best, *(move for move in outlook.offered(ChooseTarget) if move != best)]
        best = max(targets, key=lambda move: rehearsal.chance(card, chosen=move.seat))
    player = Who(best.seat)
    if card.category is Category.SCOURGE:
        return Advice(best, say("Strike {player}, your main threat.", player=player))
    return Advice(best, say("Infect {player}, whose fight threatens you least.", player=player))


def _blood(outlook: Outlook) -> Advice[LabMove]:
    assert outlook.view.prompt is not None
    me, patient = outlook.seat, outlook.view.prompt.patient
    assert patient is not None
    race = Race(outlook.view, me)
    cure, harm = race.cure[:], race.harm[:]
    cure[me] += DONOR_CURE
    harm[me] += 1
    harm[patient] -= INFECTION
    race.tokens[me] = False
    refused = race.chance(race.cure, race.harm)
    if race.chance(cure, harm) > refused:
        return Advice(Donate(), say("Give blood: it earns you two cure points."))
    return Advice(Refuse(), say("Refuse: saving {player} would not pay.", player=Who(patient)))


def _discard(outlook: Outlook, situation: LabSituation) -> Advice[LabMove]:
    move = Discard(Keeper(outlook).discards()) if _rehearsals(situation) else basic.discard(outlook)
    if move.cards:
        return Advice(move, say("Discard these: fresh cards should do better."))
    return Advice(move, say("Keep your hand: fresh cards would do no better."))
