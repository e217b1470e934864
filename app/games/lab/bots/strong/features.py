"""The numbers by which the network knows each player at a table, between two turns.

A hand is described by what it can do against the deck's microbes, so any deck will do.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from app.games.lab.bots.basic.forecast import total
from app.games.lab.bots.strong.model.cards import Cards
from app.games.lab.bots.strong.model.table import INFECTION, Setting, Table
from app.games.lab.components import Card, Category, CharacterId, Kind, MicrobeType
from app.games.lab.state import CURE_TO_WIN, HAND_SIZE

Array = NDArray[np.float64]

PANEL = 80
"""How many of a deck's commonest microbes stand for the rest."""
OUTRIGHT = 100
"""The strength that an outright cure counts for."""
MARGINS = (-2, 0, 1, 3)
"""A hand is tried against each microbe as if its virulence were changed by each of these."""
SCHEME_TRAITS = 6
"""So many of a hand's traits, the first ones, describe its schemes."""
MOST_OF_A_TRAIT = 3
"""An odd deck must not take the network far from the hands on which it was trained."""
FAR = 99
"""Beyond any track."""


class HandReader:
    def __init__(self, cards: Cards) -> None:
        self._cards = cards
        treatments = cards.deck.treatments
        fought = (
            card
            for card in cards.deck.infections
            if card.category is Category.MICROBE and card.type is not MicrobeType.PRION
        )
        self._panel = sorted(fought, key=lambda card: -card.count)[:PANEL]
        copies = np.array([microbe.count for microbe in self._panel], float)
        self._shares = copies / max(1, copies.sum())
        self._places = {card.id: place for place, card in enumerate(treatments)}
        self._potency = np.array([[self._power(c, m) for m in self._panel] for c in treatments])
        self._traits = np.array([self._traits_of(card) for card in treatments])
        self._virulences = lru_cache(None)(self._virulences_for)
        self.burden = lru_cache(None)(lambda who: cards.evaluator.burden(cards.traits(who)))

    def read(self, tables: Sequence[Table]) -> Array:
        """By table, seat and feature."""
        hands = [hand for table in tables for hand in table.hands]
        places = np.fromiter(map(self._places.__getitem__, chain.from_iterable(hands)), np.intp)
        owners = np.repeat(np.arange(len(hands)), list(map(len, hands)))
        kinds = len(self._places)
        counts = np.bincount(owners * kinds + places, minlength=len(hands) * kinds)
        held = counts.reshape(len(hands), kinds).astype(float)
        shape = len(tables), len(tables[0].hands)
        strength = (held @ self._potency).reshape(*shape, len(self._panel))
        needed = np.array([self._virulences(who) for who in tables[0].setting.characters])
        bars = [1, *(np.maximum(1, needed + margin) for margin in MARGINS)]
        cures = [(strength >= bar).reshape(len(hands), -1) @ self._shares for bar in bars]
        traits = np.minimum(held @ self._traits, MOST_OF_A_TRAIT)
        return np.column_stack([traits, *cures]).reshape(*shape, -1)

    def _virulences_for(self, character: CharacterId | None) -> Array:
        forecasts = (self._cards.forecast(microbe.id, character, ()) for microbe in self._panel)
        return np.array([forecast.shortfall(()) for forecast in forecasts], float)

    def _power(self, card: Card, microbe: Card) -> float:
        """A symbol counts for the virulence that it removes, and a boost for one card boosted."""
        dose = self._cards.foe(microbe.id, ()).doses.get(card.id)
        if dose is None:
            return 0
        lowered = microbe.virulence - dose.base
        return OUTRIGHT if dose.outright else dose.strength + dose.boost + lowered

    def _traits_of(self, card: Card) -> list[float]:
        """What adds up over a hand. The first trait counts the schemes that can undo a cure."""
        evaluator, effects = self._cards.evaluator, card.effects
        scheme = card.category is Category.SCHEME
        worth = 0 if scheme else evaluator.worth[card.id]
        cancelled = {group for each in effects if each.kind is Kind.CANCEL for group in each.groups}
        copies = [
            (each.count * max(0, evaluator.worth[each.id]), each.group in cancelled)
            for each in self._cards.deck.treatments
            if each.category is not Category.SCHEME
        ]
        exposed = sum(weight for weight, hit in copies if hit) / (sum(w for w, _ in copies) or 1)
        harder = total(effects, Kind.VIRULENCE)
        return [
            bool(cancelled) or harder > 0,
            exposed,
            min(harder, 2) / 2 if harder > 0 else 0,
            any(effect.kind in (Kind.NO_HELP, Kind.BLOCK) for effect in effects),
            total(effects, Kind.STEAL),
            scheme * total(effects, Kind.DISCARD) / 2,
            (not scheme) * total(effects, Kind.COMPLICATION),
            (not scheme) * total(effects, Kind.RELIEVE),
            (not scheme) * total(effects, Kind.DRAW),
            worth,
            max(0, worth - evaluator.fresh_card),
            1 / HAND_SIZE,
        ]


@lru_cache(maxsize=4)
def reader_of(cards: Cards) -> HandReader:
    return HandReader(cards)


def features(tables: Sequence[Table]) -> tuple[Array, NDArray[np.bool_]]:
    """By table, seat and feature; and who is alive. The tables share one `Setting`."""
    setting = tables[0].setting
    seats = len(setting.characters)
    rows = [
        [*table.cure, *table.harm, *table.tokens, *table.shrewd, *_order(table)] for table in tables
    ]
    columns = np.array(rows, float).reshape(len(tables), -1, seats).swapaxes(0, 1)
    cure, harm, token, shrewd, place = columns
    alive = place >= 0
    rivals = alive[:, None, :] & ~np.eye(seats, dtype=bool)
    left = np.array([len(table.to_come) for table in tables])[:, None]
    reader = reader_of(setting.cards)
    hands = reader.read(tables)
    public = [
        *_race(setting, cure, rivals),
        *_health(setting, harm, token, rivals),
        *_turns(place, left, alive.sum(axis=1, keepdims=True)),
        shrewd,
        np.array([reader.burden(who) for who in setting.characters]) * 4,
        np.array(setting.hand_sizes) - HAND_SIZE,
        np.minimum((rivals * hands[:, None, :, 0]).sum(axis=2), MOST_OF_A_TRAIT) / 2,
    ]
    described = np.empty((len(public), *cure.shape))
    for number, feature in enumerate(public):
        described[number] = feature
    # A scheme is worth more to a shrewd player: a plain one often plays it to their own harm.
    schemes = hands[:, :, :SCHEME_TRAITS] * shrewd[:, :, None]
    return np.concatenate([np.moveaxis(described, 0, 2), hands, schemes], axis=2), alive


def _order(table: Table) -> list[int]:
    """Each seat's place in this round's order of play, or -1 for the dead."""
    places, zero = [-1] * len(table.cure), table.patient_zero
    order = [zero, *table.rivals[zero]] if zero in table.living else table.rivals[zero]
    for place, seat in enumerate(order):
        places[seat] = place
    return places


def _race(setting: Setting, cure: Array, rivals: NDArray[np.bool_]) -> list[NDArray[np.generic]]:
    """The leader draws the scourges, and whoever trails is asked for help and for blood."""
    theirs, own = cure[:, None, :], cure[:, :, None]
    best = np.where(rivals, theirs, 0).max(axis=2)
    missing, theirs_missing = setting.target - cure, setting.target - best
    behind, level = (rivals & (theirs < own)).sum(axis=2), (rivals & (theirs == own)).sum(axis=2)
    return [
        missing / CURE_TO_WIN * 2 - 1,
        *(missing <= points for points in (1, 2, 3, 4)),
        np.minimum(cure, 3) / 3,
        theirs_missing / CURE_TO_WIN * 2 - 1,
        *(theirs_missing <= points for points in (1, 2)),
        (cure - best) / 4,
        cure > best,
        cure == best,
        behind / 3,
        level / 3,
        (behind == 0) / (1 + level),
    ]


def _health(
    setting: Setting, harm: Array, token: Array, rivals: NDArray[np.bool_]
) -> list[NDArray[np.generic]]:
    margin, infections = setting.fatal - harm, harm // INFECTION
    frailest = np.where(rivals, margin[:, None, :], FAR).min(axis=2)
    sicker = rivals & (infections[:, None, :] > infections[:, :, None])
    return [
        margin / (2 * INFECTION) - 1,
        *(margin <= left for left in (1, INFECTION, 2 * INFECTION)),
        sicker.sum(axis=2) / 3,
        token,
        np.minimum((rivals * token[:, None, :]).sum(axis=2), 3) / 3,
        frailest <= INFECTION,
    ]


def _turns(place: Array, left: Array, living: Array) -> list[NDArray[np.generic]]:
    played = living - left
    to_come = place >= played
    next_place = np.where(place > 0, place - 1, living - 1)
    wait = np.where(to_come, place - played, left + next_place)
    return [
        to_come,
        1 / (1 + np.maximum(wait, 0)),
        wait / 4,
        to_come * (living - place) / 4,
        to_come & (place == living - 1),
        next_place / 4,
        place == 0,
        left / 4,
        left == 0,
        living / 2 - 2,
    ]
