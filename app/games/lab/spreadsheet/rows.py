"""One row of a deck's spreadsheet, to and from one card or character."""

import re
from collections.abc import Iterator, Sequence, Set
from functools import partial
from itertools import count

import msgspec

from app.games.cells import Cell, Findings, Row, whole_number
from app.games.lab.components import (
    CARD_KINDS,
    CONDITIONS,
    TREATING,
    BadLuck,
    Card,
    Category,
    Character,
    Deck,
    Group,
    Kind,
    MicrobeType,
    Symbol,
)
from app.games.lab.spreadsheet.effects import read_effects, write_effects
from app.games.lab.spreadsheet.keywords import (
    ANSWERS,
    BAD_LUCK,
    CATEGORIES,
    CHARACTER,
    COLUMNS,
    GROUPS,
    KINDS,
    TYPES,
)
from app.games.lab.state import CURE_TO_WIN
from app.games.sheets import plain
from app.games.words import N_

Entry = Card | BadLuck | Character

NAME_LENGTH = 60
FACT_LENGTH = 240
COPIES = range(100)
VIRULENCES = range(1, 21)
LOSSES = range(CURE_TO_WIN + 1)
ID_LENGTH = 40
REMEDY_GROUPS = (Group.VACCINE, Group.MEDICINE, Group.SPECIAL)
EFFECT_COLUMNS = ("effects", "advantage", "handicap")

_TREATMENTS = (Category.IMMUNE, Category.REMEDY)
_EVERYWHERE = {"category", "name_en", "name_fr", "count", "id"}
_FACTS = {"fact_en", "fact_fr"}
_CARD = _EVERYWHERE | _FACTS | {"effects"}
USED: dict[str, Set[str]] = {
    Category.MICROBE: _CARD | {"type", "scientific_name", "virulence", "vaccine", "medicine"},
    Category.FACTOR: _CARD | {"spreads"},
    Category.SCOURGE: _CARD,
    Category.IMMUNE: _CARD | {"group"},
    Category.REMEDY: _CARD | {"group"},
    Category.SCHEME: _CARD | {"group"},
    BAD_LUCK: _EVERYWHERE | {"value"},
    CHARACTER: _EVERYWHERE | _FACTS | {"advantage", "handicap"},
}


def entries_of(deck: Deck) -> list[Entry]:
    return [*deck.infections, *deck.treatments, *deck.bad_luck, *deck.characters]


def ids_of(rows: Sequence[Row]) -> Iterator[str]:
    """Each row's own code, or else a free one made from its name."""
    given = [_slug(row["id"].text) for row in rows]
    taken = set(given)
    for row, entry_id in zip(rows, given, strict=True):
        if not entry_id:
            stem = _slug(row["name_en"].text or row["name_fr"].text) or "card"
            candidates = (stem if n == 1 else f"{stem}_{n}" for n in count(1))
            entry_id = next(each for each in candidates if each not in taken)
            taken.add(entry_id)
        yield entry_id


def _slug(text: str) -> str:
    return "_".join(re.findall("[a-z0-9]+", plain(text)[:ID_LENGTH]))


def write_row(entry: Entry, language: str) -> list[str]:
    values = msgspec.structs.asdict(entry)
    category: str
    match entry:
        case BadLuck():
            category = BAD_LUCK
        case Character():
            category = CHARACTER
            values["count"] = 1
        case Card():
            category = entry.category
            values["type"] = entry.type and TYPES.spell(entry.type, language)
            values["group"] = entry.group and GROUPS.spell(entry.group, language)
            values["spreads"] = ANSWERS.spell(entry.spreads, language)
            for symbol in ("vaccine", "medicine"):
                if values[symbol] == "cure":
                    values[symbol] = KINDS.spell(Kind.CURE, language)
    values["category"] = CATEGORIES.spell(category, language)
    for key in values.keys() & EFFECT_COLUMNS:
        values[key] = write_effects(values[key], language)
    return [
        str(values[key]) if key in USED[category] and values[key] is not None else ""
        for key in COLUMNS.spellings
    ]


def read_row(row: Row, entry_id: str, found: Findings) -> Entry | None:
    """None for a row with no copies, which is how a card is set aside.

    All its mistakes are added to `found`, from left to right. With any, it is unfit for play.
    """
    own = Findings()
    entry = _entry(row, entry_id, own)
    found.mistakes += sorted(own.mistakes, key=lambda each: (each.column or "ZZZ").rjust(3))
    return entry


def _entry(row: Row, entry_id: str, found: Findings) -> Entry | None:
    category = found.read(partial(CATEGORIES.read, row["category"]), None)
    copies = 1
    if row["count"].text or category not in (CHARACTER, None):
        allowed = range(2) if category == CHARACTER else COPIES
        copies = found.read(partial(row["count"].number, allowed), 1)
    if copies == 0:
        return None
    names = _names(row, found)
    has_facts = category != BAD_LUCK
    facts = _both_languages(row, "fact", FACT_LENGTH, found) if has_facts else ("", "")
    if category is None:
        return None  # What the other cells may hold depends on it.
    for key, cell in row.items():
        if key not in USED[category] and not _is_blank(cell):
            found.add(
                cell.mistake(N_("“{value}” means nothing for this category. Empty the cell."))
            )

    if category == BAD_LUCK:
        value = found.read(partial(row["value"].number, LOSSES), 0)
        return BadLuck(entry_id, copies, *names, value)
    if category == CHARACTER:
        advantage, handicap = (
            read_effects(row[key], category, found) for key in ("advantage", "handicap")
        )
        return Character(entry_id, *names, advantage, handicap, *facts)
    before = len(found.mistakes)
    effects = read_effects(row["effects"], category, found)
    card = Card(entry_id, copies, Category(category), *names, effects, *facts)
    if card.category is Category.MICROBE:
        return _microbe(card, row, found)
    if len(found.mistakes) == before:
        _check_use(card, row["effects"], found)
    return _other_card(card, row, found)


def _names(row: Row, found: Findings) -> tuple[str, str]:
    if not (row["name_en"].text or row["name_fr"].text):
        cell = row["name_en"] if row["name_en"].column else row["name_fr"]
        found.add(cell.mistake(N_("The name is missing. Write it in at least one language.")))
    return _both_languages(row, "name", NAME_LENGTH, found)


def _microbe(card: Card, row: Row, found: Findings) -> Card:
    microbe_type = found.read(partial(TYPES.read, row["type"]), None)
    symbols = {}
    if microbe_type is MicrobeType.PRION:
        needless = [row[key] for key in ("vaccine", "medicine") if not _is_blank(row[key])]
        if any(effect.kind in CONDITIONS for effect in card.effects):
            needless.append(row["effects"])
        for cell in needless:
            found.add(cell.mistake(N_("A prion is never fought. Remove “{value}”.")))
    else:
        symbols = {
            key: found.read(partial(_symbol, row[key]), None) for key in ("vaccine", "medicine")
        }
    return msgspec.structs.replace(
        card,
        type=microbe_type,
        scientific_name=found.read(partial(row["scientific_name"].words, NAME_LENGTH), ""),
        virulence=found.read(partial(row["virulence"].number, VIRULENCES), 0),
        **symbols,
    )


def _check_use(card: Card, cell: Cell, found: Findings) -> None:
    needed = TREATING if card.category in _TREATMENTS else CARD_KINDS[card.category]
    if needed.isdisjoint(effect.kind for effect in card.effects):
        found.add(
            cell.mistake(
                N_("This card would do nothing. Give it an effect among: {choices}."),
                choices=KINDS.choices(needed),
            )
        )


def _other_card(card: Card, row: Row, found: Findings) -> Card:
    if card.category is Category.FACTOR and not _is_blank(row["spreads"]):
        spreads = found.read(partial(ANSWERS.read, row["spreads"]), False)
        return msgspec.structs.replace(card, spreads=spreads)
    group = implied_group(card)
    if group and row["group"].text:
        among = REMEDY_GROUPS if card.category is Category.REMEDY else [group]
        group = found.read(partial(GROUPS.read, row["group"], among=among), group)
    return msgspec.structs.replace(card, group=group)


def implied_group(card: Card) -> Group | None:
    if card.category is Category.REMEDY:
        kinds = {effect.kind.value for effect in card.effects}
        return next((group for group in REMEDY_GROUPS if group.value in kinds), Group.SPECIAL)
    return Group(card.category) if card.category in (Category.IMMUNE, Category.SCHEME) else None


def _symbol(cell: Cell) -> Symbol:
    if KINDS.meanings.get(plain(cell.text)) is Kind.CURE:
        return "cure"
    # A 0 might mean either "no symbol" or "no virulence left".
    if _is_blank(cell) and cell.text != "0":
        return None
    number = whole_number(cell.text)
    if number is None or number not in VIRULENCES:
        raise cell.mistake(
            N_("“{value}” does not fit. Write “cure”, a virulence from 1 to {most}, or nothing."),
            most=VIRULENCES[-1],
        )
    return number


def _is_blank(cell: Cell) -> bool:
    """Empty, a dash, or a plain no."""
    return not cell.text.strip("-–—") or ANSWERS.meanings.get(plain(cell.text)) is False


def _both_languages(row: Row, key: str, most: int, found: Findings) -> tuple[str, str]:
    english, french = (
        found.read(partial(row[f"{key}_{language}"].words, most), "") for language in ("en", "fr")
    )
    return english or french, french or english
