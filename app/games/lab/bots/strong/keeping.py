"""Which cards to keep for the next round, given the odds of what would replace them."""

from collections.abc import Sequence

from app.games.lab.bots.basic.assessment import Assessment
from app.games.lab.bots.basic.forecast import Forecast
from app.games.lab.bots.strong.odds import odds_of
from app.games.lab.components import Card, CardId, Category, Kind

# What a hand is worth in cure points, for each share of the microbes that it can…
CURE_ALONE = 0.6
CURE_UNDER_A_FACTOR = 0.35
TOUCH = 0.7
"""…play any card against, which is enough to score with help or as a helper."""

SCHEME_EARLY, SCHEME_LATE = 0.05, 0.2
"""A scheme's worth at the start, and when a rival is about to win."""
MOST_WEIGHED = 8
"""Of a larger hand, only the poorest cards are considered."""


class Keeper:
    def __init__(self, assessment: Assessment) -> None:
        self.assessment = assessment
        odds = odds_of(assessment.deck)
        copies = sum(microbe.count for microbe in odds.fought)
        traits = assessment.conditions
        self._foes = [
            (
                odds.against(microbe),
                microbe.count / copies,
                Forecast.under(microbe, traits).modifier,
            )
            for microbe in odds.fought
        ]
        lead = max(assessment.view.players[seat].cure for seat in assessment.rivals) / (
            assessment.view.cure_to_win - 1
        )
        self._scheme = SCHEME_EARLY + (SCHEME_LATE - SCHEME_EARLY) * lead**2

    def discards(self) -> tuple[CardId, ...]:
        """Let go of one card at a time, for as long as the hand gains by it."""
        assessment, gone = self.assessment, []
        kept = sorted(assessment.hand, key=lambda card: assessment.evaluator.worth[card.id])
        worth = self._worth(kept)
        for _ in range(MOST_WEIGHED):
            hands = {card.id: _without(kept, card) for card in kept[:MOST_WEIGHED]}
            worths = {card: self._worth(hand) for card, hand in hands.items()}
            poorest = max(worths, key=worths.__getitem__, default=None)
            if poorest is None or worths[poorest] < worth:
                break
            gone.append(poorest)
            kept, worth = hands[poorest], worths[poorest]
        draws = len(kept) < assessment.me.hand_size
        return tuple(sorted(gone)) if draws else ()

    def _worth(self, kept: Sequence[Card]) -> float:
        draws = max(0, self.assessment.me.hand_size - len(kept))
        ids, worth = [card.id for card in kept], 0.0
        for foe, share, modifier in self._foes:
            doses = foe.doses(ids)
            progress = foe.progress(doses)
            worth += share * (
                CURE_ALONE * foe.chance(draws, progress, modifier)
                + CURE_UNDER_A_FACTOR * foe.chance(draws, progress, modifier + 1)
                + TOUCH * (1 if doses else foe.usable(draws))
            )
        schemes = 0
        for card in kept:
            if card.category is Category.SCHEME:
                worth += self._scheme * self._reach(card) * 0.6**schemes
                schemes += 1
            else:
                worth -= 0.2 * self.assessment.evaluator.burden(card.effects)
        return worth

    def _reach(self, scheme: Card) -> float:
        """How often a scheme finds a use: one that cancels needs the right card on the table."""
        groups = {
            g for effect in scheme.effects if effect.kind is Kind.CANCEL for g in effect.groups
        }
        if not groups:
            return 1.0 if any(effect.kind is Kind.VIRULENCE for effect in scheme.effects) else 0.6
        cards = [c for c in self.assessment.deck.treatments if c.category is not Category.SCHEME]
        share = sum(c.count for c in cards if c.group in groups) / (
            sum(c.count for c in cards) or 1
        )
        return min(1.0, 0.3 + 2 * share)


def _without(cards: Sequence[Card], card: Card) -> list[Card]:
    rest = list(cards)
    rest.remove(card)
    return rest
