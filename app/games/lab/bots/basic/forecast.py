"""What cards would do against a microbe, in a fight that may not have begun."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple, Self

from app.games.lab.components import Card, CardEffect, CardId, Category, Group, Kind
from app.games.lab.rules.fight_score import reaches, symbol_for, treats
from app.games.lab.view import FightView

CARDS_COMBINED = 6
"""A deck can make hands of any size, and thinking time must not grow with them."""


def total(effects: Iterable[CardEffect], kind: Kind) -> int:
    return sum(effect.amount for effect in effects if effect.kind is kind)


class Dose(NamedTuple):
    """What one treatment brings to one fight."""

    card: CardId
    strength: int
    boost: int
    immune: bool
    base: int
    """The virulence that it leaves, before modifiers."""
    outright: bool


@dataclass(frozen=True)
class Forecast:
    microbe: Card
    modifier: int = 0
    bonus: int = 0
    blocked: tuple[Group, ...] = ()
    no_help: bool = False

    @classmethod
    def under(cls, microbe: Card, conditions: Iterable[CardEffect]) -> Self:
        """A fight to come, for a patient with these factors' and character's effects."""
        effects = [effect for effect in (*conditions, *microbe.effects) if effect.covers(microbe)]
        return cls(
            microbe,
            modifier=total(effects, Kind.VIRULENCE),
            blocked=tuple(g for e in effects if e.kind is Kind.BLOCK for g in e.groups),
            no_help=any(effect.kind is Kind.NO_HELP for effect in effects),
        )

    @classmethod
    def of(cls, microbe: Card, fight: FightView) -> Self:
        return cls(
            microbe,
            modifier=sum(modifier.amount for modifier in fight.modifiers),
            bonus=sum(bonus.amount for bonus in fight.bonuses),
            blocked=fight.blocked,
            no_help=fight.no_help,
        )

    def dose(self, card: Card) -> Dose | None:
        """None if the card does nothing to this microbe."""
        microbe = self.microbe
        if not treats(card, microbe):
            return None
        effects = [effect for effect in card.effects if reaches(effect, microbe)]
        symbols = [symbol_for(effect, microbe) for effect in effects]
        return Dose(
            card.id,
            strength=total(effects, Kind.STRENGTH),
            boost=total(effects, Kind.BOOST),
            immune=card.category is Category.IMMUNE,
            base=min(each for each in (microbe.virulence, *symbols) if isinstance(each, int)),
            outright="cure" in symbols,
        )

    def doses(self, cards: Iterable[Card]) -> list[Dose]:
        treatments = (card for card in cards if card.category is not Category.SCHEME)
        return [dose for card in treatments if (dose := self.dose(card))]

    def shortfall(self, doses: Sequence[Dose]) -> int:
        """The strength still missing with these cards standing: 0 once it is cured."""
        base, strength = self.microbe.virulence, self.bonus
        for dose in doses:
            if dose.outright:
                return 0
            if dose.base < base:
                base = dose.base
            strength += dose.strength
            if dose.boost:
                strength += dose.boost * (sum(each.immune for each in doses) - dose.immune)
        virulence = base + self.modifier
        missing = (virulence if virulence > 1 else 1) - strength
        return missing if missing > 0 else 0

    def cheapest_cure(
        self, held: Sequence[Dose], cost: Mapping[CardId, float], standing: Sequence[Dose] = ()
    ) -> Sequence[Dose]:
        """The held cards that finish the fight at the least cost; empty if none do."""
        if self.shortfall([*standing, *held]):
            return ()
        strongest = sorted(held, key=lambda dose: self.shortfall([*standing, dose]))
        best, lowest = held, sum(cost[dose.card] for dose in held)
        for size in range(1, min(len(held), CARDS_COMBINED) + 1):
            for doses in combinations(strongest[:CARDS_COMBINED], size):
                price = sum(cost[dose.card] for dose in doses)
                if price < lowest and not self.shortfall([*standing, *doses]):
                    best, lowest = doses, price
        return best
