"""Effects as a cell spells them: `strength 2 against bacterium, virus; draw 1`."""

import re
from collections.abc import Sequence, Set
from dataclasses import replace
from functools import partial

from app.games.cells import Cell, Findings, excerpt, whole_number
from app.games.lab.components import (
    CARD_KINDS,
    CHARACTER_KINDS,
    CONDITIONS,
    RAIDS,
    TREATING,
    CardEffect,
    Category,
    Group,
    Kind,
    MicrobeType,
    Reach,
)
from app.games.lab.spreadsheet.keywords import AGAINST, CHARACTER, GROUPS, KINDS, REACHES, TYPES
from app.games.sheets import plain
from app.games.words import N_

MOST_EFFECTS = 4
AMOUNTS = {
    Kind.STRENGTH: range(1, 21),
    Kind.BOOST: range(1, 6),
    Kind.DRAW: range(1, 4),
    Kind.COMPLICATION: range(1, 4),
    Kind.RELIEVE: range(1, 4),
    Kind.VIRULENCE: range(-10, 11),
    Kind.DISCARD: range(1, 6),
    Kind.STEAL: range(1, 4),
    Kind.HAND_SIZE: range(-3, 4),
    Kind.HELPER_STRENGTH: range(1, 11),
}
KINDS_ON: dict[str, Set[Kind]] = {category: CARD_KINDS[category] for category in Category}
KINDS_ON[CHARACTER] = CHARACTER_KINDS
RESTRICTABLE: dict[str, Set[Kind]] = {
    Category.FACTOR: CONDITIONS,
    Category.IMMUNE: CARD_KINDS[Category.IMMUNE],
    Category.REMEDY: CARD_KINDS[Category.REMEDY],
    Category.SCHEME: CARD_KINDS[Category.SCHEME] - RAIDS,
    CHARACTER: CHARACTER_KINDS - {Kind.HAND_SIZE},
}
"""The effects that happen with a microbe at hand, and so may be kept to some types."""
_REPEATABLE = TREATING | {Kind.VIRULENCE}
FOUGHT = [each for each in MicrobeType if each is not MicrobeType.PRION]
LAID = [each for each in Group if each is not Group.SCHEME]
NAMING_GROUPS = (Kind.BLOCK, Kind.CANCEL)
REACHING: dict[Kind, list[Reach]] = {
    Kind.CONTAGION: [each for each in Reach if each is not Reach.SELF],
    Kind.LOSE_CURE: list(Reach),
}
_TOKEN = re.compile(r"[-+−–]? ?\d+(?:[.,]\d+)?|[^\W\d_]+")
_FILLERS = frozenset({"and", "or", "et", "ou"})


def write_effects(effects: Sequence[CardEffect], language: str) -> str:
    return "; ".join(_write(effect, language) for effect in effects)


def read_effects(cell: Cell, category: str, found: Findings) -> tuple[CardEffect, ...]:
    text = found.read(partial(cell.words, 400), "")
    phrases = [phrase.strip() for phrase in text.split(";") if phrase.strip()]
    if len(phrases) > MOST_EFFECTS:
        found.add(
            cell.mistake(N_("“{value}” has too many effects. Keep to {most}."), most=MOST_EFFECTS)
        )
    effects: list[CardEffect] = []
    for phrase in phrases[:MOST_EFFECTS]:
        part = replace(cell, text=phrase)
        if effect := found.read(partial(_read, part, category), None):
            if any(_overlap(effect, earlier) for earlier in effects):
                found.add(part.mistake(N_("“{value}” repeats an earlier effect. Merge the two.")))
            effects.append(effect)
    return tuple(effects)


def spell_effect(
    kind: Kind,
    amount: str,
    target: Reach | None,
    groups: Sequence[Group],
    types: Sequence[MicrobeType],
    language: str,
) -> str:
    words = [KINDS.spell(kind, language)]
    if kind in AMOUNTS:
        words.append(amount)
    if target:
        words.append(REACHES.spell(target, language))
    if groups:
        words.append(", ".join(GROUPS.spell(group, language) for group in groups))
    if types:
        words.append(AGAINST.spell("against", language))
        words.append(", ".join(TYPES.spell(each, language) for each in types))
    return " ".join(words)


def _write(effect: CardEffect, language: str) -> str:
    signed = effect.kind in AMOUNTS and AMOUNTS[effect.kind][0] < 0
    amount = format(effect.amount, "+" if signed else "")
    return spell_effect(effect.kind, amount, effect.target, effect.groups, effect.types, language)


def _read(cell: Cell, category: str) -> CardEffect:
    words = [word.strip() for word in _TOKEN.findall(cell.text) if plain(word) not in _FILLERS]
    length = next((n for n in (3, 2, 1) if _names_a_kind(words[:n])), 1)
    kind = KINDS.read(cell, " ".join(words[:length]) or cell.text, KINDS_ON[category])
    words = words[length:]

    types: list[MicrobeType] = []
    against = next((n for n, word in enumerate(words) if plain(word) in AGAINST.meanings), None)
    if against is not None:
        if kind not in RESTRICTABLE.get(category, ()):
            raise cell.mistake(N_("“{value}” cannot depend on a microbe’s type. Remove the types."))
        types = [TYPES.read(cell, word, FOUGHT) for word in words[against + 1 :] or [""]]
        words = words[:against]

    amount, groups, target = 0, [], None
    if kind in AMOUNTS:
        amount = _amount(cell, words.pop(0) if words else "", AMOUNTS[kind])
    elif kind in NAMING_GROUPS:
        groups, words = [GROUPS.read(cell, word, LAID) for word in words or [""]], []
    elif kind in REACHING:
        target = REACHES.read(cell, words.pop(0) if words else "", REACHING[kind])
    if words:
        raise cell.mistake(
            N_(
                "In “{value}”, “{word}” is not expected. Follow this model: "
                "“strength 2 against virus, fungus; draw 1”."
            ),
            word=excerpt(words[0]),
        )
    return CardEffect(
        kind, amount, tuple(dict.fromkeys(types)), tuple(dict.fromkeys(groups)), target
    )


def _names_a_kind(words: Sequence[str]) -> bool:
    return plain(" ".join(words)) in KINDS.meanings


def _amount(cell: Cell, word: str, allowed: range) -> int:
    amount = whole_number(word.replace(" ", ""))
    if not amount or amount not in allowed:
        raise cell.mistake(
            N_("“{value}” needs a whole number from {least} to {most}, other than 0.")
            if 0 in allowed
            else N_("“{value}” needs a whole number from {least} to {most}."),
            least=allowed[0],
            most=allowed[-1],
        )
    return amount


def _overlap(one: CardEffect, other: CardEffect) -> bool:
    """A card may be stronger against one type than another, but says each thing once."""
    apart = one.types and other.types and set(one.types).isdisjoint(other.types)
    return one.kind is other.kind and not (apart and one.kind in _REPEATABLE)
