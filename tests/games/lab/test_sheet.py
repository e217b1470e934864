import re
from pathlib import Path

import pytest

from app.games.lab.components import DECK, CardEffect, Group, Kind, MicrobeType
from app.games.lab.spreadsheet.deck import read_deck, write_deck
from app.games.lab.spreadsheet.keywords import KINDS
from app.games.sheets import Mistake, Mistakes, write_table
from tests.games.lab.sheets import SMALLEST, characters, deck_of, microbe, row

MANUAL = Path(__file__).parents[3] / "docs/decks.md"


def mistakes_in(*rows):
    with pytest.raises(Mistakes) as caught:
        deck_of(*rows)
    return caught.value.found


@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("fr", ";")])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252", "mac_roman"])
def test_the_download_is_the_standard_deck_however_it_is_saved(language, separator, encoding):
    text = write_table(write_deck(DECK, language), separator).decode("utf-8-sig")

    assert read_deck(text.encode(encoding)) == DECK


def test_the_manuals_example_is_a_deck_and_it_lists_every_effect():
    manual = MANUAL.read_text(encoding="utf-8")
    deck = read_deck(re.search(r"```csv\n(.*?)```", manual, re.DOTALL)[1].encode())

    assert deck.card["flu"].vaccine == "cure"
    assert all(f"`{KINDS.spell(kind, each)}" in manual for kind in Kind for each in ("en", "fr"))


def test_one_language_is_enough_and_codes_are_made_from_names():
    french = microbe("", name_fr="Fièvre d’été", fact_fr="Elle chauffe.")
    deck = deck_of(french, french, microbe("流感"), microbe(id="Cold"), *SMALLEST)

    assert list(deck.card) == ["fievre_d_ete", "fievre_d_ete_2", "card", "cold", "cold_2", "cell"]
    assert (deck.infections[0].name_en, deck.infections[0].fact_en) == (
        "Fièvre d’été",
        "Elle chauffe.",
    )


def test_keywords_are_read_in_either_language_and_any_case():
    effects = " FORCE 2,0 contre Bacteries et virus ;Draw +1; vaccin;"
    card = deck_of(*SMALLEST, row(" REMEDE", "Sirop", "3,0", effects=effects)).card["sirop"]

    assert (card.count, card.group) == (3, Group.VACCINE)
    assert card.effects == (
        CardEffect(Kind.STRENGTH, 2, (MicrobeType.BACTERIUM, MicrobeType.VIRUS)),
        CardEffect(Kind.DRAW, 1),
        CardEffect(Kind.VACCINE),
    )


def test_a_row_with_no_copies_is_set_aside():
    assert deck_of(*SMALLEST, microbe("Later", 0, virulence="?")) == deck_of(*SMALLEST)


@pytest.mark.parametrize(
    ("wrong", "column", "advice"),
    [
        (row("germ", "X"), "A", "“germ” does not fit here. Choose among: microbe, factor"),
        (microbe(""), "B", "name is missing"),
        (microbe("x" * 61), "B", "60 characters"),
        (microbe(count=100), "D", "from 0 to 99"),
        (microbe(type=""), "E", "bacterium, virus"),
        (microbe(virulence="2,5"), "F", "“2,5” does not fit"),
        (microbe(vaccine="yes"), "G", "Write “cure”"),
        (microbe(vaccine=0), "G", "Write “cure”"),
        (microbe(type="prion", medicine=2), "H", "never fought"),
        (microbe(effects="strength 2"), "I", "“strength” does not fit here"),
        (microbe(effects="contagion self"), "I", "chosen, neighbours"),
        (microbe(effects="contagion others; contagion chosen"), "I", "repeats"),
        (row("immune", "X", effects="draw 1"), "I", "would do nothing"),
        (row("immune", "X", effects="strength"), "I", "from 1 to 20"),
        (row("immune", "X", effects="strength 1, draw 1"), "I", "“draw” is not expected"),
        (row("immune", "X", effects="strength 1 virus"), "I", "“virus” is not expected"),
        (row("immune", "X", effects="cure against"), "I", "Something is missing"),
        (row("immune", "X", effects="cure against prion"), "I", "“prion” does not fit"),
        (row("factor", "X", effects="discard 1 against virus"), "I", "Remove the types"),
        (row("scheme", "X", effects="cancel"), "I", "immune, vaccine, medicine, special."),
        (row("scourge", "X"), "I", "lose cure"),
        (row("immune", "X", effects="cure", group="vaccine"), "J", "among: immune."),
        (row("immune", "X", effects="cure", virulence=3), "F", "Empty the cell"),
        (row("bad luck", "X", value=11), "L", "from 0 to 10"),
        (row("character", "X", handicap="hand size -5"), "N", "from -3 to 3"),
        (microbe(fact_en="x" * 241), "P", "240 characters"),
    ],
)
def test_a_mistake_names_its_row_its_column_and_the_fix(wrong, column, advice):
    [mistake] = mistakes_in(*SMALLEST, wrong)

    assert (mistake.row, mistake.column) == (4, column)
    assert advice in str(mistake)


def test_every_mistake_of_a_row_is_reported_at_once_from_left_to_right():
    wrong = microbe("", "many", type="germ", vaccine="yes", effects="fly; draw 9", value=3)

    assert "".join(each.column for each in mistakes_in(*SMALLEST, wrong)) == "BDEGIIL"


def test_the_list_of_mistakes_does_not_stop_halfway_through_a_row():
    found = mistakes_in(*[microbe("", type="?", virulence="?")] * 10)

    assert [each.row for each in found] == sorted([*range(2, 8)] * 3)


def test_a_copied_row_must_lose_its_code():
    [mistake] = mistakes_in(*SMALLEST, microbe(id="flu"), microbe(id="flu"))

    assert (mistake.row, mistake.column) == (5, "R")
    assert "row 4" in str(mistake)


def test_the_first_twenty_faulty_rows_are_reported_together():
    assert [each.row for each in mistakes_in(*[microbe(type="?")] * 30)] == list(range(2, 22))


def test_missing_columns_are_reported_once():
    with pytest.raises(Mistake, match="lacks these columns: Microbe type, Virulence, Effects"):
        read_deck(b"Category,Nom,Copies\nmicrobe,Rhume,12")


@pytest.mark.parametrize(
    ("rows", "advice"),
    [
        ([microbe(count=11), SMALLEST[1]], "scourges: 11. Add copies to reach 12"),
        ([microbe(count=6), microbe(count=6, type="arthropod"), SMALLEST[1]], "prions: 6"),
        ([SMALLEST[0], SMALLEST[1] | {"count": 29}], "six hands: 29"),
        ([*SMALLEST, *characters(advantage="hand size +1")], "reach 36"),
        ([SMALLEST[0], row("scheme", "X", 30, effects="steal 1")], "Nothing in this deck cures"),
        ([*SMALLEST, row("scourge", "X", effects="lose cure self")], "needs bad-luck"),
        ([*SMALLEST, *characters(5)], "This one has 5"),
        ([*SMALLEST, *[microbe(count=99)] * 6], "606 cards"),
    ],
)
def test_a_deck_that_six_cannot_play_is_refused(rows, advice):
    [mistake] = mistakes_in(*rows)

    assert advice in str(mistake)
