"""Looking for what the owner typed in a column of names."""

from sqlalchemy import ColumnElement, or_


def contains(column: ColumnElement[str], text: str) -> ColumnElement[bool]:
    # SQLite, and PostgreSQL in the C locale, fold only ASCII: "éloi" has to find "Éloi".
    spellings = {text} if text.isascii() else {text, text.lower(), text.title(), text.upper()}
    return or_(*(column.icontains(spelling, autoescape=True) for spelling in spellings))
