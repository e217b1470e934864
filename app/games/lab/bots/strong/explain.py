"""The reason for a move: the fact of the position that speaks most for it.

Each sentence is checked against the view, so it is true whatever chose the move.
"""

from app.games.advice import Saying, Who, say
from app.games.interface import Seat
from app.games.lab.bots.basic.assessment import Assessment
from app.games.lab.bots.basic.forecast import Forecast
from app.games.lab.bots.strong.explain_fights import explain_fight, standing_of
from app.games.lab.components import Card, Category, Kind, MicrobeType, Reach
from app.games.lab.moves import (
    Ask,
    ChooseCharacter,
    ChooseTarget,
    Discard,
    Donate,
    KeepGenericBoard,
    LabMove,
    LeaveQuiz,
    Pick,
    Scheme,
    Trim,
)
from app.games.lab.rules.checkpoint import DONOR_CURE


def explain(assessment: Assessment, move: LabMove) -> Saying:
    match move:
        case ChooseCharacter():
            return say("Take this character: its advantage most outweighs its handicap.")
        case KeepGenericBoard():
            return say("Keep the generic board: no character left is worth its handicap.")
        case Trim():
            return say("Remove this card, to leave them the worst.")
        case LeaveQuiz():
            return say("Bots do not sit the quiz.")
        case Pick():
            return _pick(assessment, assessment.deck.card[move.card])
        case ChooseTarget():
            return _target(assessment, move.seat)
        case Scheme(target=int(victim)):
            return say(
                "Raid the hand of {player}, who has {cure} of the {target} points.",
                **standing_of(assessment, victim),
            )
        case Discard():
            return _discard(assessment, move)
    return explain_fight(assessment, move) if assessment.view.fight else _blood(assessment, move)


def _pick(assessment: Assessment, card: Card) -> Saying:
    if card.category is Category.SCOURGE:
        return _scourge(assessment, card)
    if card.category is Category.FACTOR:
        return say(
            "Take this factor: even with it, your hand alone cures {percent} in 100 microbes, "
            "for two points.",
            percent=_percent_cured(assessment, assessment.hand, card),
        )
    if card.type is MicrobeType.PRION:
        return say(
            "Take this prion: it costs you no card, and gives nobody a point. "
            "Your infections stand at {infection} of {threshold}.",
            infection=assessment.me.infection,
            threshold=assessment.view.threshold,
        )
    forecast = Forecast.under(card, assessment.conditions)
    held = forecast.doses(each for each in assessment.hand if each.group not in forecast.blocked)
    if missing := forecast.shortfall(held):
        if held and not forecast.no_help:
            return say(
                "Face this microbe: your hand falls short by {missing}, and you still score if "
                "someone makes that up.",
                missing=missing,
            )
        return say("Face this microbe, though your hand cannot cure it: you can keep your cards.")
    if assessment.me.cure + 1 >= assessment.view.cure_to_win:
        return say("Face this microbe: your hand can cure it alone, for your last point.")
    spent = len(forecast.cheapest_cure(held, assessment.evaluator.cost))
    if any(effect.kind is Kind.CONTAGION for effect in card.effects):
        return say(
            "Face this microbe: your hand can cure it alone, and whoever catches it from you "
            "may need help."
        )
    return say(
        "Face this microbe: you can cure it alone with {spent} of the {held} in your hand.",
        spent=spent,
        held=len(assessment.hand),
    )


def _scourge(assessment: Assessment, card: Card) -> Saying:
    players, me = assessment.view.players, assessment.me
    reaches = {effect.target for effect in card.effects}
    leader = max(assessment.rivals, key=lambda seat: players[seat].cure)
    lead = players[leader].cure
    hits_leader = reaches & {Reach.CHOSEN, Reach.OTHERS} or (
        Reach.LEADERS in reaches and lead >= me.cure
    )
    if me.cure and me.cure >= lead and reaches <= {Reach.CHOSEN, Reach.OTHERS}:
        return say("Take this scourge: nobody is ahead of you, and a rival could turn it on you.")
    if lead and hits_leader:
        return say(
            "Take this scourge: it can set back {player}, who has {cure} of the {target} points.",
            **standing_of(assessment, leader),
        )
    return say(
        "Take this scourge: it spares you a fight, and you have {cure} of the {target} points.",
        cure=me.cure,
        target=assessment.view.cure_to_win,
    )


def _target(assessment: Assessment, seat: Seat) -> Saying:
    view, victim = assessment.view, assessment.view.players[seat]
    if assessment.deck.card[view.faced[-1]].category is Category.SCOURGE:
        return say(
            "Strike {player}, who has {cure} of the {target} points.",
            **standing_of(assessment, seat),
        )
    if victim.hand_count < victim.hand_size:
        return say(
            "Infect {player}, whose hand is down to {held}, and who may need help.",
            player=Who(seat),
            held=victim.hand_count,
        )
    return say(
        "Infect {player}: a fight is a chance to score, and they have {cure} of the {target} "
        "points.",
        **standing_of(assessment, seat),
    )


def _blood(assessment: Assessment, move: LabMove) -> Saying:
    view, me = assessment.view, assessment.me
    if isinstance(move, Ask):
        return say("Ask {player}, who risks least by giving.", player=Who(move.seat))
    if isinstance(move, Donate):
        return say(
            "Give blood: it takes you to {cure} of the {target} points.",
            cure=min(me.cure + DONOR_CURE, view.cure_to_win),
            target=view.cure_to_win,
        )
    if len(assessment.rivals) == 1:
        return say("Refuse: you would be the last survivor.")
    return say(
        "Refuse: your blood would cost you a complication, and save {player}, who has {cure} of "
        "the {target} points.",
        **standing_of(assessment, view.dying[0]),
    )


def _discard(assessment: Assessment, move: Discard) -> Saying:
    kept = list(assessment.hand)
    for card in move.cards:
        kept.remove(assessment.deck.card[card])
    before, after = _percent_cured(assessment, assessment.hand), _percent_cured(assessment, kept)
    if not move.cards:
        return say(
            "Keep your hand: as it is, it cures {percent} in 100 microbes alone.", percent=before
        )
    if before == after:
        return say("Discard these for fresh cards: your hand cures as many microbes without them.")
    return say(
        "Discard these for fresh cards: your hand alone cures {before} in 100 microbes with them, "
        "and {after} without.",
        before=before,
        after=after,
    )


def _percent_cured(assessment: Assessment, hand: list[Card], factor: Card | None = None) -> int:
    conditions = [*assessment.conditions, *(factor.effects if factor else ())]
    microbes = [card for card in assessment.deck.infections if card.category is Category.MICROBE]
    cured = 0
    for microbe in microbes:
        forecast = Forecast.under(microbe, conditions)
        held = forecast.doses(card for card in hand if card.group not in forecast.blocked)
        if microbe.type is not MicrobeType.PRION and not forecast.shortfall(held):
            cured += microbe.count
    return round(100 * cured / (sum(microbe.count for microbe in microbes) or 1))
