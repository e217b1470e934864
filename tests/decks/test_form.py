import msgspec
import pytest

from app.games.forms import Values
from app.games.lab.components import DECK
from app.games.lab.spreadsheet.deck import SHEET
from app.games.sheets import as_file

FORM = SHEET.form


def usual(field, choice):
    return {field.key: choice.value} | {each.key: each.default for each in choice.fields}


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_standard_deck_comes_back_from_the_form_unchanged(language):
    sent = msgspec.json.encode([row for row, _ in FORM.rows(DECK, language)])

    table = FORM.table(msgspec.json.decode(sent, type=list[Values]), language)

    assert SHEET.read(as_file(table)) == DECK


@pytest.mark.parametrize("category", FORM.field("en").choices, ids=lambda choice: choice.value)
def test_a_new_card_needs_only_a_name_and_every_offered_effect_is_read(category):
    row = usual(FORM.field("en"), category)
    unnamed = FORM.preview(row, "en")
    assert unnamed.card
    assert [key for key, _ in unnamed.mistakes] == ["name_en"]

    for field in (each for each in category.fields if each.item):
        for kind in field.item.choices:
            others = [each for each in field.default if each["kind"] != kind.value]
            effects = [*others, usual(field.item, kind)]
            preview = FORM.preview(row | {"name_en": "New", field.key: effects}, "fr")
            assert preview.mistakes == []
            assert getattr(preview.card, field.key)[-1].kind == kind.value
