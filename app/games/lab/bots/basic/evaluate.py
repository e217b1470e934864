"""What a deck's cards are worth, whatever the position."""

from collections.abc import Iterable
from functools import lru_cache

from app.games.lab.bots.basic.forecast import Forecast, total
from app.games.lab.components import Card, CardEffect, CardId, Category, Deck, Kind, MicrobeType

SCHEME_WORTH = 0.3
REPEAT = 0.8
"""A further copy of a card covers no new microbe."""
LEAST_COST = 0.05
"""Even the poorest card might have served later in the round."""

BURDEN = {
    Kind.VIRULENCE: 0.15,
    Kind.COMPLICATION: 0.3,
    Kind.DISCARD: 0.15,
    Kind.STEAL: 0.25,
    Kind.RELIEVE: -0.1,
    Kind.DRAW: -0.15,
    Kind.HAND_SIZE: -0.15,
    Kind.HELPER_STRENGTH: -0.04,
}
"""In cure points, what each unit of an effect costs its subject."""
HINDRANCE = 0.15
"""The same for an effect that has no amount: `block` and `no_help`."""


class Evaluator:
    def __init__(self, deck: Deck) -> None:
        self._microbes = [
            card
            for card in deck.infections
            if card.category is Category.MICROBE and card.type is not MicrobeType.PRION
        ]
        self._copies = sum(microbe.count for microbe in self._microbes) or 1
        self.worth = {card.id: self._worth(card) for card in deck.treatments}
        """The share of an average fight that a treatment wins."""
        self.cost = {
            card.id: max(LEAST_COST, self.worth[card.id] + 2 * self.burden(card.effects))
            for card in deck.treatments
        }
        """What playing it gives up, its side effects included."""
        self.fresh_card = _mean((self.worth[card.id], card.count) for card in deck.treatments)
        self.bad_luck = _mean((card.value, card.count) for card in deck.bad_luck)
        self.schemes = {card.id for card in deck.treatments if card.category is Category.SCHEME}

    def poor_cards(self, hand: Iterable[CardId]) -> list[CardId]:
        """Those that a fresh card would beat. All schemes count as copies of one card."""
        poor, kinds = [], list[CardId | None]()
        for card in hand:
            kind = None if card in self.schemes else card
            if self.worth[card] * REPEAT ** kinds.count(kind) < REPEAT * self.fresh_card:
                poor.append(card)
            kinds.append(kind)
        return poor

    def burden(self, effects: Iterable[CardEffect]) -> float:
        """What these effects cost their subject, over the deck's microbes."""
        return sum(
            weight * sum(m.count for m in self._microbes if effect.covers(m)) / self._copies
            for effect in effects
            if (weight := burden_of(effect))
        )

    def _worth(self, card: Card) -> float:
        if card.category is Category.SCHEME:
            return SCHEME_WORTH
        won = 0.0
        for microbe in self._microbes:
            forecast = Forecast.under(microbe, ())
            if dose := forecast.dose(card):
                won += microbe.count * (1 - forecast.shortfall([dose]) / forecast.shortfall([]))
        boost = total(card.effects, Kind.BOOST) * BURDEN[Kind.VIRULENCE]
        return won / self._copies + boost - self.burden(card.effects)


def burden_of(effect: CardEffect) -> float:
    if effect.kind in (Kind.BLOCK, Kind.NO_HELP):
        return HINDRANCE
    return BURDEN.get(effect.kind, 0) * effect.amount


@lru_cache(maxsize=16)
def appraise(deck: Deck) -> Evaluator:
    return Evaluator(deck)


def _mean(counted: Iterable[tuple[float, int]]) -> float:
    pairs = list(counted)
    return sum(value * count for value, count in pairs) / (sum(count for _, count in pairs) or 1)
