"""Why a treatment works on a microbe, or does not."""

from app.games.lab.components import Card, Kind
from app.games.lab.events import Verdict
from app.games.lab.rules.fight_score import FightScore, reaches, symbol_for, treats

WORKING = frozenset({Verdict.STRENGTH, Verdict.VACCINE, Verdict.MEDICINE, Verdict.CURE})


def why_not(score: FightScore, card: Card) -> Verdict | None:
    """What the microbe is comes before a block, since it holds in every fight."""
    if treats(card, score.microbe):
        return Verdict.BLOCKED if card.group in score.blocked else None
    kinds = {effect.kind for effect in card.effects if reaches(effect, score.microbe)}
    if Kind.VACCINE in kinds:
        return Verdict.NO_VACCINE
    return Verdict.NO_MEDICINE if Kind.MEDICINE in kinds else Verdict.WRONG_MICROBE


def why_so(microbe: Card, card: Card) -> Verdict:
    """For a card that works: a symbol or an outright cure says more than strength."""
    for effect in card.effects:
        if reaches(effect, microbe) and symbol_for(effect, microbe) is not None:
            return Verdict(effect.kind.value)
    return Verdict.STRENGTH
