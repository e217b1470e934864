"""The `strong` bot: it makes the move that leaves it the best chance of winning.

It rehearses only its picks and targets. A sealed answer, or an answer to a request for help, is a
few sums, so the time taken says nothing of its hand. Like `basic`, it never passes in advance.
"""

from collections.abc import Sequence

from app.games.advice import Advice, Saying, Who, say
from app.games.lab.bots.basic import bot
from app.games.lab.bots.basic.assessment import Assessment, LabSituation
from app.games.lab.bots.basic.forecast import Forecast
from app.games.lab.bots.strong import tactics
from app.games.lab.bots.strong.fight_search import CARD_PRICE, FightSearch
from app.games.lab.bots.strong.keeping import Keeper
from app.games.lab.bots.strong.race import INFECTION, Race
from app.games.lab.bots.strong.rollouts import Rollouts
from app.games.lab.components import Card, Category, MicrobeType
from app.games.lab.moves import (
    Ask,
    ChooseTarget,
    Discard,
    Donate,
    KeepGenericBoard,
    LabMove,
    LeaveQuiz,
    Pass,
    Pick,
    Refuse,
)
from app.games.lab.rules.checkpoint import DONOR_CURE
from app.games.lab.state import Step

ROLLOUTS = 160
FEWEST_ROLLOUTS = 12
"""With less effort than this allows, it picks, aims and discards as `basic` does."""
USUAL_COST = 0.7
"""Of the cards that an unknown microbe takes."""


def strong_bot(situation: LabSituation) -> Advice[LabMove]:
    assessment = Assessment(situation)
    assert assessment.view.prompt is not None
    match assessment.view.prompt.type:
        case Step.CHARACTER:
            return _board(assessment)
        case Step.TRIM:
            return Advice(bot.trim(assessment), say("Remove this card, to leave them the worst."))
        case Step.PICK:
            return tactics.scheme(assessment, None) or _pick(assessment, situation)
        case Step.TARGET:
            return _aim(assessment, situation)
        case Step.FIGHT:
            return tactics.fight(assessment)
        case Step.HELP:
            return tactics.answer(assessment)
        case Step.REACT:
            why = say("Pass: nothing that you hold is worth spending on this cure.")
            return tactics.scheme(assessment, FightSearch(assessment)) or Advice(Pass(), why)
        case Step.CHOOSE_DONOR:
            ask = min(assessment.offered(Ask), key=lambda ask: bot.risk_of_giving(assessment, ask))
            return Advice(
                ask, say("Ask {player}, who risks least by giving.", player=Who(ask.seat))
            )
        case Step.DONATE:
            return _blood(assessment)
        case Step.DISCARD:
            return _discard(assessment, situation)
        case Step.QUIZ:
            return Advice(LeaveQuiz(), say("Bots do not sit the quiz."))


def _rollout_count(situation: LabSituation) -> int:
    times = round(ROLLOUTS * situation.effort)
    return times if times >= FEWEST_ROLLOUTS else 0


def _board(assessment: Assessment) -> Advice[LabMove]:
    move = bot.choose_character(assessment)
    if isinstance(move, KeepGenericBoard):
        why = say("Keep the generic board: no character left is worth its handicap.")
    else:
        why = say("Take this character: its advantage most outweighs its handicap.")
    return Advice(move, why)


def _pick(assessment: Assessment, situation: LabSituation) -> Advice[LabMove]:
    assert assessment.view.prompt is not None
    cards = [assessment.deck.card[card] for card in assessment.view.prompt.cards or ()]
    best = assessment.deck.card[bot.pick(assessment).card]
    if times := _rollout_count(situation):
        rollouts = Rollouts(assessment, situation.random, times)
        price = CARD_PRICE * rollouts.race.point
        chances = [
            rollouts.chance(card, [*cards[:at], *cards[at + 1 :]]) - price * _cost(assessment, card)
            for at, card in enumerate(cards)
        ]
        best = cards[chances.index(max(chances))]
    return Advice(Pick(best.id), _why_pick(assessment, best))


def _cure(assessment: Assessment, microbe: Card) -> Sequence[str]:
    """The cards with which the bot would cure a microbe alone."""
    if microbe.category is not Category.MICROBE or microbe.type is MicrobeType.PRION:
        return ()
    forecast = Forecast.under(microbe, assessment.conditions)
    held = forecast.doses(card for card in assessment.hand if card.group not in forecast.blocked)
    return [dose.card for dose in forecast.cheapest_cure(held, assessment.evaluator.cost)]


def _cost(assessment: Assessment, card: Card) -> float:
    if card.category is Category.SCOURGE or card.type is MicrobeType.PRION:
        return 0.0
    return sum(assessment.evaluator.cost[each] for each in _cure(assessment, card)) or USUAL_COST


def _why_pick(assessment: Assessment, card: Card) -> Saying:
    if card.category is Category.FACTOR:
        return say("Take this factor: a cure on your own then scores double.")
    if card.category is Category.SCOURGE:
        return say("Take this scourge: it suits you better now than in a rival’s hands.")
    if _cure(assessment, card):
        return say("Face this microbe: your hand can cure it alone.")
    return say("Face this microbe: with what it leaves the others, it is your best chance.")


def _aim(assessment: Assessment, situation: LabSituation) -> Advice[LabMove]:
    card = assessment.deck.card[assessment.view.faced[-1]]
    best = bot.choose_target(assessment, card.id)
    if times := _rollout_count(situation):
        rollouts = Rollouts(assessment, situation.random, times)
        targets = [best, *(move for move in assessment.offered(ChooseTarget) if move != best)]
        best = max(targets, key=lambda move: rollouts.chance(card, chosen=move.seat))
    player = Who(best.seat)
    if card.category is Category.SCOURGE:
        return Advice(best, say("Strike {player}, your main threat.", player=player))
    return Advice(best, say("Infect {player}, whose fight threatens you least.", player=player))


def _blood(assessment: Assessment) -> Advice[LabMove]:
    assert assessment.view.prompt is not None
    me, patient = assessment.seat, assessment.view.prompt.patient
    assert patient is not None
    race = Race(assessment.view, me)
    cure, harm = race.cure[:], race.harm[:]
    cure[me] += DONOR_CURE
    harm[me] += 1
    harm[patient] -= INFECTION
    race.tokens[me] = False
    refused = race.chance(race.cure, race.harm)
    if race.chance(cure, harm) > refused:
        return Advice(Donate(), say("Give blood: it earns you two cure points."))
    return Advice(Refuse(), say("Refuse: saving {player} would not pay.", player=Who(patient)))


def _discard(assessment: Assessment, situation: LabSituation) -> Advice[LabMove]:
    move = (
        Discard(Keeper(assessment).discards())
        if _rollout_count(situation)
        else bot.discard(assessment)
    )
    if move.cards:
        return Advice(move, say("Discard these: fresh cards should do better."))
    return Advice(move, say("Keep your hand: fresh cards would do no better."))
