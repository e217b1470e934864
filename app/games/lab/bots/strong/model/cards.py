"""A deck's cards, read once by their effects into what a rollout needs to look up."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from app.games.lab.bots.basic.evaluate import appraise
from app.games.lab.bots.basic.forecast import Dose, Forecast, total
from app.games.lab.components import (
    ONE_OFFS,
    RAIDS,
    Card,
    CardEffect,
    CardId,
    Category,
    CharacterId,
    Deck,
    Group,
    Kind,
    MicrobeType,
    Reach,
)
from app.games.lab.rules.fight_score import reaches
from app.games.lab.rules.schemes import SABOTAGE

Effects = tuple[CardEffect, ...]
MOST_FORECASTS = 8192
"""The standard deck needs about 5,000, with every character and factor."""


@dataclass(frozen=True, slots=True)
class Infection:
    card: Card
    reaches: tuple[Reach, ...]
    """Whom a scourge strikes, or whom a microbe infects as well."""
    marks: Effects
    """What happens once to whoever faces it."""
    complications: int


@dataclass(frozen=True, slots=True)
class Plot:
    """What a scheme does to a fight against one microbe."""

    virulence: int
    blocks: tuple[Group, ...]
    isolates: bool
    cancels: frozenset[Group]
    marks: Effects


@dataclass(frozen=True, slots=True)
class Foe:
    """What the treatments do against one microbe. Those that do nothing are left out."""

    doses: Mapping[CardId, Dose]
    side_effects: Mapping[CardId, Effects]
    plots: Mapping[CardId, Plot]
    bonuses: Mapping[CharacterId | None, int]
    """The strength that a character brings as a helper."""


class Cards:
    def __init__(self, deck: Deck) -> None:
        self.deck, self.evaluator = deck, appraise(deck)
        self.infections = {card.id: _infection(card) for card in deck.infections}
        self.raids = {
            card.id: raid
            for card in deck.treatments
            if card.category is Category.SCHEME and (raid := _of_kinds(card.effects, RAIDS))
        }
        self.ready_schemes = {
            card.id
            for card in deck.treatments
            if card.category is Category.SCHEME and any(map(_often_applies, card.effects))
        }
        """Those that need no particular fight, and so are soon played."""
        self.bad_luck = sorted(c.value for c in deck.bad_luck for _ in range(c.count)) or [0]
        self.foe = lru_cache(MOST_FORECASTS)(self._foe)
        self.forecast = lru_cache(MOST_FORECASTS)(self._forecast)
        self.burden = lru_cache(MOST_FORECASTS)(self._burden)

    def traits(self, character: CharacterId | None) -> Effects:
        return self.deck.character[character].effects if character else ()

    def _forecast(
        self, microbe: CardId, character: CharacterId | None, factors: tuple[CardId, ...]
    ) -> Forecast:
        lasting = (effect for factor in factors for effect in self.deck.card[factor].effects)
        return Forecast.under(self.deck.card[microbe], (*self.traits(character), *lasting))

    def _burden(self, factor: CardId) -> float:
        effects = self.deck.card[factor].effects
        return self.evaluator.burden(each for each in effects if each.kind is not Kind.COMPLICATION)

    def _foe(self, microbe_id: CardId, blocked: tuple[Group, ...]) -> Foe:
        microbe = self.deck.card[microbe_id]
        allowed = [card for card in self.deck.treatments if card.group not in blocked]
        side_effects, plots = {}, {}
        for card in self.deck.treatments:
            effects = [effect for effect in card.effects if effect.covers(microbe)]
            if card.category is not Category.SCHEME:
                side_effects[card.id] = _of_kinds(effects, ONE_OFFS)
            elif card.group not in blocked and (sabotage := _of_kinds(effects, SABOTAGE)):
                plots[card.id] = _plot(sabotage)
        bonuses: dict[CharacterId | None, int] = {
            character.id: total(
                (trait for trait in character.effects if reaches(trait, microbe)),
                Kind.HELPER_STRENGTH,
            )
            for character in self.deck.characters
        }
        doses = {dose.card: dose for dose in Forecast(microbe).doses(allowed)}
        return Foe(doses, side_effects, plots, bonuses)


@lru_cache(maxsize=4)
def cards_of(deck: Deck) -> Cards:
    return Cards(deck)


def _of_kinds(effects: Iterable[CardEffect], kinds: frozenset[Kind]) -> Effects:
    return tuple(effect for effect in effects if effect.kind in kinds)


def _often_applies(effect: CardEffect) -> bool:
    if effect.kind is Kind.CANCEL:
        return Group.IMMUNE in effect.groups
    return effect.kind is Kind.VIRULENCE or effect.kind in RAIDS


def _infection(card: Card) -> Infection:
    spread = Kind.LOSE_CURE if card.category is Category.SCOURGE else Kind.CONTAGION
    struck = tuple(each.target for each in card.effects if each.kind is spread and each.target)
    marks = _of_kinds(card.effects, ONE_OFFS)
    if card.category is Category.MICROBE:
        marks = tuple(effect for effect in marks if effect.covers(card))
    if card.category is Category.SCOURGE or card.type in (MicrobeType.ARTHROPOD, MicrobeType.PRION):
        marks = (CardEffect(Kind.COMPLICATION, 1), *marks)
    return Infection(card, struck, marks, total(marks, Kind.COMPLICATION))


def _plot(effects: Effects) -> Plot:
    def groups(kind: Kind) -> tuple[Group, ...]:
        return tuple(group for effect in effects if effect.kind is kind for group in effect.groups)

    return Plot(
        virulence=total(effects, Kind.VIRULENCE),
        blocks=groups(Kind.BLOCK),
        isolates=any(effect.kind is Kind.NO_HELP for effect in effects),
        cancels=frozenset(groups(Kind.CANCEL)),
        marks=_of_kinds(effects, ONE_OFFS),
    )
