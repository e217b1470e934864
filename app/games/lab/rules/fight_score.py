"""A fight's arithmetic: strength against virulence, and what a cure would earn."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from app.games.interface import Seat
from app.games.lab.components import (
    CONDITIONS,
    TREATING,
    Card,
    CardEffect,
    Category,
    Group,
    Kind,
    MicrobeType,
    Symbol,
)
from app.games.lab.rules.game import LabGame
from app.games.lab.state import Fight, Laid
from app.games.lab.view import Modifier


class Condition(NamedTuple):
    """An effect that weighs on the whole fight, and where it comes from."""

    source: str
    id: str
    seat: Seat
    effect: CardEffect


def symbol_for(effect: CardEffect, microbe: Card) -> Symbol:
    """What an effect does other than by strength."""
    match effect.kind:
        case Kind.VACCINE:
            return microbe.vaccine
        case Kind.MEDICINE:
            return microbe.medicine
        case Kind.CURE:
            return "cure"
    return None


def reaches(effect: CardEffect, microbe: Card) -> bool:
    """An arthropod yields only to what is made for arthropods."""
    if microbe.type is MicrobeType.ARTHROPOD:
        return microbe.type in effect.types
    return effect.covers(microbe)


def treats(card: Card, microbe: Card) -> bool:
    return any(
        effect.kind is Kind.STRENGTH or symbol_for(effect, microbe) is not None
        for effect in card.effects
        if effect.kind in TREATING and reaches(effect, microbe)
    )


class FightScore:
    """The current fight as it stands, or as it would with one more card. Make one per question."""

    def __init__(
        self, game: LabGame, plus: Laid | None = None, *, imagined: Fight | None = None
    ) -> None:
        fight = imagined or game.fight
        self.game = game
        self.schemes = fight.schemes
        self.patient = fight.patient
        self.microbe = game.deck.card[fight.microbe]
        self.standing = [laid for laid in fight.cards if not laid.cancelled]
        if plus:
            self.standing.append(plus)

    # What weighs on the fight

    @cached_property
    def conditions(self) -> Sequence[Condition]:
        return [
            Condition(source, name, seat, effect)
            for source, name, seat, effects in self._sources()
            for effect in effects
            if effect.kind in CONDITIONS and effect.covers(self.microbe)
        ]

    def _sources(self) -> Iterator[tuple[str, str, Seat, Sequence[CardEffect]]]:
        game, patient, active = self.game, self.patient, self.game.state.active
        card = game.deck.card
        yield "microbe", self.microbe.id, patient, self.microbe.effects
        if character := game.players[patient].character:
            yield "character", character, patient, game.deck.character[character].effects
        for factor in game.players[patient].factors:
            yield "factor", factor, patient, card[factor].effects
        if active is not None and active != patient:
            for factor in game.players[active].factors:
                if card[factor].spreads:
                    yield "factor", factor, active, card[factor].effects
        for laid in self.schemes:
            yield "scheme", laid.card, laid.seat, card[laid.card].effects

    @property
    def blocked(self) -> tuple[Group, ...]:
        blocks = (each.effect for each in self.conditions if each.effect.kind is Kind.BLOCK)
        return tuple(dict.fromkeys(group for effect in blocks for group in effect.groups))

    @property
    def no_help(self) -> bool:
        return any(each.effect.kind is Kind.NO_HELP for each in self.conditions)

    # Virulence

    @cached_property
    def symbols(self) -> Sequence[Symbol]:
        return [
            symbol_for(effect, self.microbe)
            for laid in self.standing
            for effect in self.game.deck.card[laid.card].effects
            if reaches(effect, self.microbe)
        ]

    @property
    def base(self) -> int:
        return min(
            each for each in (self.microbe.virulence, *self.symbols) if isinstance(each, int)
        )

    @property
    def modifiers(self) -> tuple[Modifier, ...]:
        return tuple(
            Modifier(source, name, seat, effect.amount)
            for source, name, seat, effect in self.conditions
            if effect.kind is Kind.VIRULENCE
        )

    def virulence_plus(self, more: int) -> int:
        return max(1, self.base + sum(modifier.amount for modifier in self.modifiers) + more)

    @cached_property
    def virulence(self) -> int:
        return self.virulence_plus(0)

    # Strength

    def strength_of(self, laid: Laid) -> int:
        card, strength = self.game.deck.card, 0
        for effect in card[laid.card].effects:
            if effect.kind is Kind.STRENGTH and reaches(effect, self.microbe):
                strength += effect.amount
            elif effect.kind is Kind.BOOST and reaches(effect, self.microbe):
                strength += effect.amount * sum(
                    other is not laid and card[other.card].category is Category.IMMUNE
                    for other in self.standing
                )
        return strength

    @property
    def bonuses(self) -> tuple[Modifier, ...]:
        return tuple(
            Modifier("character", character, helper, trait.amount)
            for helper in self.helpers
            if (character := self.game.players[helper].character)
            for trait in self.game.traits(helper, Kind.HELPER_STRENGTH)
            if reaches(trait, self.microbe)
        )

    @cached_property
    def strength(self) -> int:
        return sum(map(self.strength_of, self.standing)) + sum(each.amount for each in self.bonuses)

    # The result

    @property
    def outright(self) -> bool:
        return "cure" in self.symbols

    @property
    def cured(self) -> bool:
        return self.outright or self.strength >= self.virulence

    @property
    def helpers(self) -> tuple[Seat, ...]:
        return tuple(
            dict.fromkeys(each.seat for each in self.standing if each.seat != self.patient)
        )

    def earns(self, seat: Seat) -> int:
        """The cure points of a seat that has a standing card."""
        if seat != self.patient:
            return self.helper_earns
        return 2 if self.game.players[seat].factors and not self.helpers else 1

    @property
    def patient_took_part(self) -> bool:
        return any(laid.seat == self.patient for laid in self.standing)

    @property
    def patient_earns(self) -> int:
        return 0 if self.helpers and not self.patient_took_part else self.earns(self.patient)

    @property
    def helper_earns(self) -> int:
        return 1 if self.patient_took_part else 2
