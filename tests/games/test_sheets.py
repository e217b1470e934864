import io
import zipfile

import pytest

from app.games.sheets import MOST_ROWS, Cell, Mistake, read_table, write_table

COLUMNS = {"name": ("Name", "Nom"), "count": ("Copies", "Quantité"), "note": ("Note",)}
TEXT = "Name,Copies,Note\r\nFièvre,3,Été à l’hôpital\r\nCœur,1,\r\n"
READ = [("Fièvre", "3", "Été à l’hôpital"), ("Cœur", "1", "")]


def read(file):
    rows = read_table(file.encode() if isinstance(file, str) else file, COLUMNS)
    return [tuple(cell.text for cell in row.values()) for row in rows]


def mistake_in(file):
    with pytest.raises(Mistake) as caught:
        read(file)
    return caught.value


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac_roman"]
)
def test_every_separator_and_encoding_reads_the_same(separator, encoding):
    assert read(TEXT.replace(",", separator).encode(encoding)) == READ


def test_a_first_accent_far_into_a_file_is_read():
    filler = f"a,1,{'plain words ' * 100}\r\n" * 200

    assert read(f"Name,Copies,Note\r\n{filler}L’Œil,1,")[-1][0] == "L’Œil"


def test_excels_ms_dos_flavour_keeps_its_accents():
    assert read("Nom;Quantité\nFièvre;3".encode("cp850")) == [("Fièvre", "3", "")]


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("\r\n", "\n"),
        TEXT.replace("\r\n", "\r"),
        "sep=;\r\n" + TEXT.replace(",", ";"),
        "My deck; class 4B\r\n,,\r\n" + TEXT + ",,\r\n\r\n , ,\r\n",
        TEXT.replace("Name,Copies", " NOM , quantite"),
        TEXT.replace("è", "e\u0300").replace("Été à", '"Été\n à').replace("pital", 'pital"'),
        TEXT.replace("Été à", "Été\xa0à"),
        TEXT.replace("Cœur", "Name,Copies,Note\r\nCœur"),
        "Mine,Note,Copies,Name\nx,Été à l’hôpital,3,Fièvre\n,,1,Cœur\nonly mine",
    ],
)
def test_the_ways_in_which_people_lay_a_table_out_read_the_same(text):
    assert read(text) == READ


def test_a_cell_knows_its_place_as_the_spreadsheet_shows_it():
    text = "sep=,\nTitle\n\n" + "," * 26 + "Nom,Copies\n" + "," * 26 + '"two\nlines",1\n\n'
    _, row = read_table((text + "," * 26 + "b,2").encode(), COLUMNS)

    assert row["name"] == Cell("b", 6, "AA", "Nom")
    assert row["note"] == Cell("", 6, None, "Note")


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "'=1", "a;=1", "a, -b", '"=1'])
@pytest.mark.parametrize("separator", ",;")
def test_a_cell_never_becomes_a_formula_and_comes_back_as_it_was(text, separator):
    file = write_table([["Name", "Copies"], [text, "1"]], separator)

    pieces = file.decode().splitlines()[1].replace(";", ",").split(",")
    assert not any(piece.lstrip('" ').startswith(tuple("=+-@")) for piece in pieces)
    assert read(file) == [(text, "1", "")]


@pytest.mark.parametrize("text", ["3", "3,0", "3.0", "3.00", "+3", "03", "3E+00", "'3"])
def test_a_whole_number_may_be_spelt_with_decimals(text):
    assert Cell(text, 2, "B", "Copies").number(range(10)) == 3


@pytest.mark.parametrize("text", ["", "3,5", "3,000", "three", "10", "-1", "9" * 5000, "²"])
def test_anything_else_is_not_guessed_at(text):
    with pytest.raises(Mistake, match="whole number from 0 to 9") as caught:
        Cell(text, 2, "B", "Copies").number(range(10))

    assert (caught.value.row, caught.value.column) == (2, "B")
    assert len(str(caught.value)) < 150


@pytest.mark.parametrize("name", [b"Fi\xe8vre", "FiÃ¨vre".encode(), b"#NAME?", b"a\x07", b"a" * 41])
def test_a_damaged_text_is_reported_where_it_is(name):
    _, row = read_table("Name,Copies\nété,1\n".encode() + name + b",1", COLUMNS)

    with pytest.raises(Mistake) as caught:
        row["name"].words(40)

    assert (caught.value.row, caught.value.column) == (3, "A")


def test_a_file_that_is_not_text_is_sent_back():
    workbook = io.BytesIO()
    with zipfile.ZipFile(workbook, "w") as archive:
        archive.writestr("content.xml", TEXT)

    assert "not a spreadsheet" in str(mistake_in(workbook.getvalue()))


@pytest.mark.parametrize(
    ("text", "row", "advice"),
    [
        ("", None, "headings is missing"),
        ("a,1\nb,2", None, "headings is missing"),
        ("Name,Copies,Notte\n", 1, "looks like “Note”"),
        ("Name,Copies,Nom\n", 1, "Column A has the same heading"),
        (TEXT + "a,1,one, two", 4, "more cells than the header"),
        (TEXT + '"a,1,\nb,2,', 4, "quotation mark"),
        pytest.param(TEXT + "a" * 200_000, 4, "far too long", id="long"),
        pytest.param(TEXT + "a,1\n" * MOST_ROWS, MOST_ROWS + 2, "at most", id="many"),
        pytest.param("Name,Copies\n" * 2 * MOST_ROWS, MOST_ROWS + 2, "at most", id="skipped"),
    ],
)
def test_a_broken_table_is_refused_with_its_row(text, row, advice):
    mistake = mistake_in(text)

    assert mistake.row == row
    assert advice in str(mistake)
