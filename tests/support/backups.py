"""Small databases to back up, and what they hold."""

import io
from contextlib import contextmanager

from sqlalchemy import MetaData, text

from app.storage.backup import back_up
from app.storage.engine import connect, migrate

ANN = "INSERT INTO guests (id, name, token_hash, created_at) VALUES ('a', 'Ann', 'x', 0.1)"


@contextmanager
def transaction(address):
    engine = connect(address, as_found=True)
    try:
        with engine.begin() as connection:
            yield connection
    finally:
        engine.dispose()


def execute(address, *statements):
    with transaction(address) as connection:
        for statement in statements:
            connection.execute(text(statement))


def started(address, *statements):
    engine = connect(address)
    migrate(engine)
    engine.dispose()
    execute(address, *statements)
    return address


def tables(connection):
    metadata = MetaData()
    metadata.reflect(connection)
    return metadata.sorted_tables


def contents(address):
    with transaction(address) as connection:
        return {table.name: set(connection.execute(table.select())) for table in tables(connection)}


def saved(address):
    back_up(address, file := io.BytesIO())
    return file.getvalue()
