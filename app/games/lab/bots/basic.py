"""The `basic` bot: one rule of thumb for each decision.

It never passes a turn's windows in advance, since closing them sooner would betray its hand.
"""

from collections import Counter

from app.games.lab.bots.drafting import promise
from app.games.lab.bots.fighting import answer_request, treat_self
from app.games.lab.bots.outlook import LabSituation, Outlook
from app.games.lab.bots.scheming import best_scheme
from app.games.lab.checkpoint import DONOR_CURE
from app.games.lab.components import CardId, Category
from app.games.lab.moves import (
    Ask,
    ChooseCharacter,
    ChooseTarget,
    Discard,
    Donate,
    LabMove,
    Pass,
    Pick,
    Play,
    Refuse,
    Trim,
)
from app.games.lab.state import Step

REPEAT = 0.8
"""A further copy of a card covers no new microbe."""


def basic_bot(situation: LabSituation) -> LabMove:
    outlook = Outlook(situation)
    assert outlook.view.prompt is not None
    match outlook.view.prompt.type:
        case Step.CHARACTER:
            return choose_character(outlook)
        case Step.TRIM:
            return trim(outlook)
        case Step.PICK:
            return best_scheme(outlook) or pick(outlook)
        case Step.TARGET:
            return choose_target(outlook, outlook.view.prompt.card)
        case Step.FIGHT:
            return treat_self(outlook)
        case Step.HELP:
            answer = answer_request(outlook)
            return answer if isinstance(answer, Play) else best_scheme(outlook) or answer
        case Step.REACT:
            return best_scheme(outlook) or Pass()
        case Step.CHOOSE_DONOR:
            return min(outlook.offered(Ask), key=lambda ask: risk_of_giving(outlook, ask))
        case Step.DONATE:
            return Donate() if _gives_blood(outlook) else Refuse()
        case Step.DISCARD:
            return discard(outlook)


def choose_character(outlook: Outlook) -> ChooseCharacter:
    return min(
        outlook.offered(ChooseCharacter),
        key=lambda move: outlook.appraisal.burden(outlook.deck.character[move.character].effects),
    )


def trim(outlook: Outlook) -> Trim:
    """The dead cannot win: they take the mildest microbe away from the living."""

    def menace(move: Trim) -> tuple[bool, int]:
        card = outlook.deck.card[move.card]
        return card.category is not Category.MICROBE, card.virulence

    return min(outlook.offered(Trim), key=menace)


def pick(outlook: Outlook) -> Pick:
    return max(outlook.offered(Pick), key=lambda m: promise(outlook, outlook.deck.card[m.card]))


def choose_target(outlook: Outlook, card: CardId | None) -> ChooseTarget:
    """A scourge is for the leader. A contagion is a chance to score, so it is for the last."""
    scourge = card is not None and outlook.deck.card[card].category is Category.SCOURGE
    choose = max if scourge else min
    return choose(outlook.offered(ChooseTarget), key=lambda move: outlook.threat[move.seat])


def risk_of_giving(outlook: Outlook, ask: Ask) -> tuple[int, int]:
    donor = outlook.view.players[ask.seat]
    return donor.infection, donor.complication


def _gives_blood(outlook: Outlook) -> bool:
    if len(outlook.rivals) == 1:
        return False  # The last survivor wins.
    assert outlook.view.prompt is not None
    patient = outlook.view.prompt.patient
    assert patient is not None
    lead = max(0, outlook.view.players[patient].cure - outlook.me.cure)
    reprieve = outlook.threat[patient] * lead
    return outlook.gain(outlook.seat, DONOR_CURE) > outlook.complication_cost(1) + reprieve


def discard(outlook: Outlook) -> Discard:
    """Give up the cards that a fresh one would beat, if any would be drawn."""
    appraisal = outlook.appraisal
    copies: Counter[str] = Counter()
    worths = []
    for card in outlook.hand:
        kind = card.category if card.category is Category.SCHEME else card.id
        worths.append((appraisal.worth[card.id] * REPEAT ** copies[kind], card.id))
        copies[kind] += 1
    poor = sorted(card for worth, card in worths if worth < REPEAT * appraisal.fresh_card)
    surplus = len(outlook.hand) - outlook.me.hand_size
    return Discard(tuple(poor) if len(poor) > surplus else ())
