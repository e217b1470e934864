"""Writes the files of `saved/` again: `python -m tests.decks.save_with_libreoffice`.

It needs LibreOffice Calc, which the tests do not. Each file is drafted with XlsxWriter, then
calculated and saved by LibreOffice itself.
"""

import datetime
import subprocess
import tempfile
from pathlib import Path

import xlsxwriter

SAVED = Path(__file__).parent / "saved"
FILTERS = {"xlsx": "Calc MS Excel 2007 XML", "ods": "calc8", "xls": "MS Excel 97"}
HEADER = ["Catégorie", "Nom", "Exemplaires", "Type", "Virulence", "Effets", "Se propage", "Revu le"]
DAY = datetime.date(2024, 2, 1)
LESSON = [
    ["microbe", "Fièvre d’été", "=3*4", "virus", 3.0, "", "", DAY],
    ["facteur", 1918, 2, "", "", "virulence +1", True, "", "une note"],
    [],
    ["immunitaire", '="Cœur"&" vaillant"', 30, "", "", "force 1", False],
]
FAULTY = [
    ["microbe", DAY, 2.5, "germe", DAY],
    ["microbe", "=1/0", 1, "virus", 2],
]
MACRO = """<?xml version="1.0" encoding="UTF-8"?>
<script:module xmlns:script="http://openoffice.org/2000/script" script:name="Module1"
 script:language="StarBasic">
Sub Save(source, target, filter, password)
  Dim opening(0) As New com.sun.star.beans.PropertyValue
  opening(0).Name = "Hidden" : opening(0).Value = True
  book = StarDesktop.loadComponentFromURL(source, "_blank", 0, opening())
  book.calculateAll()
  Dim saving(1) As New com.sun.star.beans.PropertyValue
  saving(0).Name = "FilterName" : saving(0).Value = filter
  If password = "yes" Then saving(1).Name = "Password" : saving(1).Value = "secret"
  If password = "yes" And Right(target, 4) = "xlsx" Then
    Dim keys(1) As New com.sun.star.beans.NamedValue
    keys(0).Name = "CryptoType" : keys(0).Value = "Standard"
    keys(1).Name = "OOXPassword" : keys(1).Value = "secret"
    saving(1).Name = "EncryptionData" : saving(1).Value = keys()
  End If
  book.storeToURL(target, saving())
  book.close(True)
End Sub
Sub Main
CALLS
End Sub
</script:module>"""


def draft(path, rows, far=False):
    """Notes on a first sheet, and the deck from B4 of a second, under a title."""
    with xlsxwriter.Workbook(path, {"default_date_format": "dd/mm/yyyy"}) as workbook:
        workbook.add_worksheet("Notes").write(0, 0, "Pour la 4e B")
        sheet = workbook.add_worksheet("Cartes")
        sheet.write(1, 1, "Mon paquet")
        for number, row in enumerate([HEADER, *rows], 3):
            sheet.write_row(number, 1, row)
        if far:
            sheet.write(65_000, 250, "oups")


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder, calls = Path(scratch), []
        for name in ("lesson", "faulty", "far", "locked"):
            source = folder / f"{name}.xlsx"
            draft(source, FAULTY if name == "faulty" else LESSON, far=name == "far")
            password = "yes" if name == "locked" else "no"
            for extension, kind in FILTERS.items():
                target = (SAVED / f"{name}.{extension}").resolve().as_uri()
                calls.append(f'Save("{source.as_uri()}", "{target}", "{kind}", "{password}")')
        office = ["soffice", f"-env:UserInstallation={folder.as_uri()}/profile", "--headless"]
        subprocess.run([*office, "--terminate_after_init"], check=True, timeout=120)
        module = folder / "profile/user/basic/Standard/Module1.xba"
        module.write_text(MACRO.replace("CALLS", "\n".join(calls)))
        subprocess.run([*office, "macro:///Standard.Module1.Main"], check=True, timeout=120)


if __name__ == "__main__":
    main()
