import io
import zipfile
from pathlib import Path

import msgspec
import pytest
import xlsxwriter

from app.decks.reading import read_file
from app.decks.writing import write_workbook
from app.games.lab.components import DECK
from app.games.lab.spreadsheet.deck import SHEET
from app.games.sheets import Mistake, Mistakes

SAVED = Path(__file__).parent / "saved"
each_format = pytest.mark.parametrize("extension", ["xlsx", "ods", "xls"])


def saved(name):
    return (SAVED / name).read_bytes()


def read(file):
    return read_file(SHEET, file, 5)


def altered(file, part, change):
    copy = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(file)) as old,
        zipfile.ZipFile(copy, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == part else old.read(name))
    return copy.getvalue()


def workbook(*names, hidden=(), stray=None):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        for name in names:
            sheet = book.add_worksheet(name)
            for number, row in enumerate(SHEET.write(DECK, "en")):
                sheet.write_row(number, 0, row)
            if name in hidden:
                sheet.hide()
            if stray:
                sheet.write(stray, "stray")
    return file.getvalue()


@each_format
def test_what_libreoffice_saved_reads_like_a_clean_file(extension):
    clean = """Category,Name,Copies,Type,Virulence,Effects,Spreads
        microbe,Fièvre d’été,12,virus,3,,
        factor,1918,2,,,virulence +1,yes
        immune,Cœur vaillant,30,,,strength 1,"""

    assert read(saved(f"lesson.{extension}")) == read(clean.encode())


@each_format
def test_mistakes_are_placed_as_the_spreadsheet_shows_them(extension):
    with pytest.raises(Mistakes) as caught:
        read(saved(f"faulty.{extension}"))

    found = {f"{each.column}{each.row}": str(each) for each in caught.value.found}
    assert list(found) == ["C5", "D5", "E5", "F5", "C6"]
    assert all("a date or a time of this cell (2024-02-01)" in found[at] for at in ("C5", "F5"))
    assert "“2.5” does not fit" in found["D5"]
    assert "formula’s error" in found["C6"]


@each_format
@pytest.mark.parametrize(("name", "cause"), [("locked", "password"), ("far", "far from the rest")])
def test_a_workbook_that_cannot_be_read_is_told_why(name, cause, extension):
    with pytest.raises(Mistake, match=cause):
        read(saved(f"{name}.{extension}"))


@each_format
def test_half_a_workbook_is_damaged(extension):
    with pytest.raises(Mistake, match="damaged"):
        read(saved(f"lesson.{extension}")[:3000])


@pytest.mark.parametrize(
    ("cell", "cause"), [("XFD1048576", "far from the rest"), ("Z20000", "row 20000 and column Z")]
)
def test_one_stray_cell_is_refused(cell, cause):
    with pytest.raises(Mistake, match=cause):
        read(workbook("Deck", stray=cell))


def test_a_workbook_that_inflates_is_refused():
    file = altered(saved("lesson.ods"), "content.xml", lambda xml: xml + b" " * 5 * 2**20)

    with pytest.raises(Mistake, match="more than 5 MiB once unpacked"):
        read(file)


def test_a_row_repeated_millions_of_times_is_refused():
    def repeat(xml):
        row = b"<table:table-row "
        at = xml.rindex(row, 0, xml.index(b"immunitaire")) + len(row)
        return xml[:at] + b'table:number-rows-repeated="9000000" ' + xml[at:]

    with pytest.raises(Mistake, match="too many"):
        read(altered(saved("lesson.ods"), "content.xml", repeat))


def test_two_decks_in_a_workbook_are_not_guessed_between_unless_one_is_hidden():
    with pytest.raises(Mistake, match="“2023” and “2024” both look like decks"):
        read(workbook("2023", "2024"))
    assert read(workbook("2024", "2023", hidden=["2023"])) == DECK


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_download_keeps_text_as_text_and_comes_back_as_it_was(language):
    names = ["=1+1", "'=1", "{=A1}", "007", "12", "<r>&</r>", "a, -b", "_x0041_", "http://a.test"]
    renamed = [
        msgspec.structs.replace(card, name_en=name)
        for card, name in zip(DECK.infections, names, strict=False)
    ]
    deck = msgspec.structs.replace(DECK, infections=(*renamed, *DECK.infections[len(names) :]))

    file = write_workbook(SHEET.write(deck, language), SHEET.form.keywords(language))

    assert read(file) == deck
    with zipfile.ZipFile(io.BytesIO(file)) as parts:
        xml = parts.read("xl/worksheets/sheet1.xml").decode()
    assert not any(tag in xml for tag in ("<f>", "<f ", "<hyperlink"))
    assert ('state="frozen"' in xml, xml.count("<dataValidation ")) == (True, 6)
