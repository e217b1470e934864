"""The `basic` bot: one rule of thumb for each decision.

It never passes a turn's windows in advance, since closing them sooner would betray its hand.
"""

from app.games.lab.bots.basic.assessment import Assessment, LabSituation
from app.games.lab.bots.basic.drafting import promise
from app.games.lab.bots.basic.fighting import answer_request, treat_self
from app.games.lab.bots.basic.scheming import best_scheme
from app.games.lab.components import CardId, Category
from app.games.lab.moves import (
    Ask,
    ChooseCharacter,
    ChooseTarget,
    Discard,
    Donate,
    KeepGenericBoard,
    LabMove,
    LeaveQuiz,
    Pass,
    Pick,
    Play,
    Refuse,
    Trim,
)
from app.games.lab.rules.checkpoint import DONOR_CURE
from app.games.lab.state import Step


def basic_bot(situation: LabSituation) -> LabMove:
    assessment = Assessment(situation)
    assert assessment.view.prompt is not None
    match assessment.view.prompt.type:
        case Step.CHARACTER:
            return choose_character(assessment)
        case Step.TRIM:
            return trim(assessment)
        case Step.PICK:
            return best_scheme(assessment) or pick(assessment)
        case Step.TARGET:
            return choose_target(assessment, assessment.view.prompt.card)
        case Step.FIGHT:
            return treat_self(assessment)
        case Step.HELP:
            answer = answer_request(assessment)
            return answer if isinstance(answer, Play) else best_scheme(assessment) or answer
        case Step.REACT:
            return best_scheme(assessment) or Pass()
        case Step.CHOOSE_DONOR:
            return min(assessment.offered(Ask), key=lambda ask: risk_of_giving(assessment, ask))
        case Step.DONATE:
            return Donate() if _gives_blood(assessment) else Refuse()
        case Step.DISCARD:
            return discard(assessment)
        case Step.QUIZ:
            return LeaveQuiz()  # Its answers would pass for a pupil's.


def choose_character(assessment: Assessment) -> ChooseCharacter | KeepGenericBoard:
    def burden(move: ChooseCharacter) -> float:
        return assessment.evaluator.burden(assessment.deck.character[move.character].effects)

    best = min(assessment.offered(ChooseCharacter), key=burden)
    return KeepGenericBoard() if burden(best) > 0 else best


def trim(assessment: Assessment) -> Trim:
    """The dead cannot win: they take the mildest microbe away from the living."""

    def menace(move: Trim) -> tuple[bool, int]:
        card = assessment.deck.card[move.card]
        return card.category is not Category.MICROBE, card.virulence

    return min(assessment.offered(Trim), key=menace)


def pick(assessment: Assessment) -> Pick:
    return max(
        assessment.offered(Pick), key=lambda m: promise(assessment, assessment.deck.card[m.card])
    )


def choose_target(assessment: Assessment, card: CardId | None) -> ChooseTarget:
    """A scourge is for the leader. A contagion is a chance to score, so it is for the last."""
    scourge = card is not None and assessment.deck.card[card].category is Category.SCOURGE
    choose = max if scourge else min
    return choose(assessment.offered(ChooseTarget), key=lambda move: assessment.threat[move.seat])


def risk_of_giving(assessment: Assessment, ask: Ask) -> tuple[int, int]:
    donor = assessment.view.players[ask.seat]
    return donor.infection, donor.complication


def _gives_blood(assessment: Assessment) -> bool:
    if len(assessment.rivals) == 1:
        return False  # The last survivor wins.
    assert assessment.view.prompt is not None
    patient = assessment.view.prompt.patient
    assert patient is not None
    lead = max(0, assessment.view.players[patient].cure - assessment.me.cure)
    reprieve = assessment.threat[patient] * lead
    return assessment.gain(assessment.seat, DONOR_CURE) > assessment.complication_cost(1) + reprieve


def discard(assessment: Assessment) -> Discard:
    """Give up the cards that a fresh one would beat, if any would be drawn."""
    poor = sorted(assessment.evaluator.poor_cards(card.id for card in assessment.hand))
    surplus = len(assessment.hand) - assessment.me.hand_size
    return Discard(tuple(poor) if len(poor) > surplus else ())
