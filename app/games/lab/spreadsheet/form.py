"""The card editor's rows, to and from the spreadsheet's cells."""

from collections.abc import Sequence
from typing import Any

import msgspec

from app.games.cells import Findings, Mistake
from app.games.forms import Form, Preview, Values
from app.games.lab.components import Card, Deck, Group, Kind, MicrobeType, Reach
from app.games.lab.spreadsheet import rows
from app.games.lab.spreadsheet.effects import spell_effect
from app.games.lab.spreadsheet.fields import category_field, languages_for
from app.games.lab.spreadsheet.keywords import (
    ANSWERS,
    CATEGORIES,
    COLUMNS,
    GROUPS,
    KINDS,
    TYPES,
)
from app.games.sheets import as_file, plain, read_table


class _Effect(msgspec.Struct):
    kind: Kind
    amount: str = ""
    """As typed, for the reader to judge."""
    types: list[MicrobeType] = []
    groups: list[Group] = []
    target: Reach | None = None


def _rows(deck: Deck, language: str) -> list[tuple[Values, object]]:
    return [(_values(entry, language), entry) for entry in rows.entries_of(deck)]


def _values(entry: rows.Entry, language: str) -> Values:
    values: dict[str, Any] = dict(zip(COLUMNS.spellings, rows.write_row(entry, "en"), strict=True))
    values["category"] = category = CATEGORIES.meanings[plain(values["category"])]
    for key in rows.EFFECT_COLUMNS:
        values[key] = [
            msgspec.structs.asdict(effect) | {"amount": str(effect.amount)}
            for effect in getattr(entry, key, ())
        ]
    # What only follows from another cell must go on following it when that one changes.
    own, other = languages_for(language)
    for key in ("name", "fact"):
        if values[f"{key}_{other}"] == values[f"{key}_{own}"]:
            values[f"{key}_{other}"] = ""
    if isinstance(entry, Card) and entry.group is rows.implied_group(entry):
        values["group"] = ""
    return {key: value for key, value in values.items() if key in rows.USED[category]}


def _table(given: Sequence[Values], language: str) -> list[list[str]]:
    table = [[COLUMNS.spell(key, "en") for key in COLUMNS.spellings]]
    taken: set[str] = set()
    for values in given:
        cells = {
            key: _cell(key, values[key], language) for key in COLUMNS.spellings if key in values
        }
        # The form shows no codes, so nobody could mend a clash.
        if cells.get("id") in taken:
            del cells["id"]
        taken.add(cells.get("id", ""))
        table.append([cells.get(key, "") for key in COLUMNS.spellings])
    return table


def _cell(key: str, value: object, language: str) -> str:
    if key not in rows.EFFECT_COLUMNS:
        return msgspec.convert(value, str)
    return "; ".join(
        spell_effect(each.kind, each.amount, each.target, each.groups, each.types, language)
        for each in msgspec.convert(value, list[_Effect])
    )


def _preview(values: Values, language: str) -> Preview:
    found = Findings()
    try:
        read = read_table(as_file(_table([values], language)), COLUMNS.spellings)
    except Mistake as mistake:
        return Preview(None, [("category", mistake)])
    if not read:
        return Preview(None, [])
    [row], [entry_id] = read, rows.ids_of(read)
    card = rows.read_row(row, entry_id, found)
    if card is None and not found.mistakes:
        return Preview(_preview(values | {"count": "1"}, language).card, [], aside=True)
    keys = {cell.column: key for key, cell in row.items()}
    mistakes = [(keys[each.column], each) for each in found.mistakes]
    # A card is worth drawing before it has its name, but not with a figure that nobody chose.
    drawable = all(key.startswith(("name", "fact")) for key, _ in mistakes)
    return Preview(card if drawable else None, mistakes)


def _keywords(language: str) -> dict[str, list[str]]:
    symbols = [KINDS.spell(Kind.CURE, language), *map(str, rows.VIRULENCES)]
    offered = {
        "category": [CATEGORIES.spell(each, language) for each in CATEGORIES.spellings],
        "type": [TYPES.spell(each, language) for each in MicrobeType],
        "vaccine": symbols,
        "medicine": symbols,
        "group": [GROUPS.spell(each, language) for each in Group],
        "spreads": [ANSWERS.spell(each, language) for each in (True, False)],
    }
    return {COLUMNS.spell(key, language): words for key, words in offered.items()}


FORM = Form(category_field, _rows, _table, _preview, _keywords)
