import pytest

from app.decks.exports import as_csv


def cell(text):
    return as_csv([[text]], ",").decode("utf-8-sig").removesuffix("\r\n")


@pytest.mark.parametrize("text", ["\tx", "-1", "1e5", "12:30", "50%", "TRUE", "3 mai", "9 pm"])
def test_what_a_spreadsheet_would_convert_gets_one_apostrophe(text):
    assert cell(text) == f"'{text}"


@pytest.mark.parametrize("text", ["Léa 2", "May", "R2-D2", "2Pac", "Emma 2"])
def test_an_ordinary_name_is_left_alone(text):
    assert cell(text) == text
