"""Copying a whole database to a file that either engine reads, and back.

Tables are reflected, so a new migration needs nothing here.
"""

import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from alembic.migration import MigrationContext
from sqlalchemy import Connection, Engine, MetaData, Table, create_engine, inspect, select, text
from sqlalchemy.exc import StatementError

from app.settings import SetupError
from app.storage import backup_file
from app.storage.backup_file import Batch, Counts, Reader
from app.storage.engine import (
    changing_schema,
    connect,
    explained,
    revisions,
    shown,
    sqlite_file,
    unknown_schema,
    upgrade,
)

TRANSIENT = {"admin_sessions", "sign_in_attempts", "workers"}
"""Their rows mean nothing to another server, or on another day."""

_VERSION = "alembic_version"
_ROWS_AT_ONCE = 200
_SILENCE_SECONDS = 2.5
"""A running server beats more often than this."""


def back_up(address: str | Path, file: IO[bytes]) -> Counts:
    """Write the database as it is at one instant, without holding up a server that uses it."""
    if (path := sqlite_file(address)) and not _exists(path):
        raise SetupError(
            f"There is no database at {path}. "
            "Give TABLEE_DATA_DIR or TABLEE_DATABASE_URL the value that the server has."
        )
    with _opened(address) as engine, _snapshot(engine) as connection:
        if not (revision := _revision(connection)):
            raise SetupError(f"The database {shown(engine)} holds nothing of Tablée's to back up.")
        tables = _reflected(connection, _columns_at(revision).keys() - TRANSIENT)
        batches = (batch for table in tables for batch in _batches(connection, table))
        return backup_file.write(file, revision, batches)


def restore(address: str | Path, file: IO[bytes]) -> Counts:
    """Fill an empty database and bring it up to date: all or nothing. The file is read twice."""
    _check(Reader(file))
    with _opened(address) as engine:
        with explained(engine), engine.connect() as connection:
            _refuse_if_served(connection, _unused_tables(connection))
        with changing_schema(engine) as connection:
            _clear(connection)
            reader = Reader(file)
            upgrade(connection, reader.revision)
            _load(connection, reader)
            upgrade(connection)
    return reader.counts


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError as error:
        raise SetupError(f"Cannot use the database {path}: {error.strerror}.") from None


@contextmanager
def _opened(address: str | Path) -> Iterator[Engine]:
    path = sqlite_file(address)
    created = path if path and not _exists(path) else None
    engine = connect(address, as_found=True)
    try:
        yield engine
    finally:
        engine.dispose()
        # What a rollback leaves of a new file.
        if created and created.exists() and not created.stat().st_size:
            created.unlink()


@contextmanager
def _snapshot(engine: Engine) -> Iterator[Connection]:
    with explained(engine), engine.connect() as connection:
        if engine.dialect.name == "postgresql":
            connection.execute(text("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY"))
        else:
            # Left to itself, the driver begins a transaction only to write.
            connection.execute(text("BEGIN"))
        yield connection


def _revision(connection: Connection) -> str | None:
    found = MigrationContext.configure(connection).get_current_revision()
    if found and found not in revisions():
        raise unknown_schema(connection.engine)
    return found


def _columns_at(revision: str) -> dict[str, set[str]]:
    """Tablée's own tables as they were then, learnt by running the migrations in memory."""
    engine = create_engine("sqlite://")
    with engine.begin() as connection:
        upgrade(connection, revision)
        found = inspect(connection).get_multi_columns()
    engine.dispose()
    return {
        table: {column["name"] for column in columns}
        for (_, table), columns in found.items()
        if table != _VERSION
    }


def _reflected(connection: Connection, names: Collection[str]) -> list[Table]:
    """Parents first."""
    metadata = MetaData()
    metadata.reflect(connection, only=lambda name, _: name in names)
    if missing := set(names) - metadata.tables.keys():
        raise SetupError(
            f"The database {shown(connection.engine)} has lost its table {min(missing)}."
        )
    return [table for table in metadata.sorted_tables if table.name in names]


def _batches(connection: Connection, table: Table) -> Iterator[Batch]:
    columns = table.columns.keys()
    yield Batch(table.name, columns, [])
    with connection.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE)) as result:
        for rows in result.partitions(_ROWS_AT_ONCE):
            yield Batch(table.name, columns, [tuple(row) for row in rows])


def _check(reader: Reader) -> None:
    if reader.revision not in revisions():
        raise reader.too_recent()
    found = {batch.table: set(batch.columns) for batch in reader.batches()}
    expected = _columns_at(reader.revision)
    if found != {table: expected[table] for table in expected.keys() - TRANSIENT}:
        raise SetupError("This backup's tables are not those of the Tablée that made it.")


def _unused_tables(connection: Connection) -> list[Table]:
    """What a server leaves by merely starting. A database with anything more is refused."""
    revision = _revision(connection)
    ours = {_VERSION, *_columns_at(revision)} if revision else {_VERSION}
    inspector = inspect(connection)
    present = {*inspector.get_table_names(), *inspector.get_view_names()}
    if foreign := present - ours:
        raise _not_empty(connection, f"a table that is not Tablée's, {min(foreign)!r}")
    tables = _reflected(connection, present)
    _refuse_if_used(connection, tables)
    return tables


def _refuse_if_served(connection: Connection, tables: list[Table]) -> None:
    """A running server would read the restored deadlines by its own clock, and find them past."""
    beats = [select(table.c.at) for table in tables if table.name == "heartbeat"]
    if not beats or (last := connection.scalar(beats[0])) is None:
        return
    silent_at = min(last, time.time()) + _SILENCE_SECONDS
    while time.time() < silent_at:
        time.sleep(0.1)
        if connection.scalar(beats[0]) != last:
            raise SetupError(
                f"A server is running on the database {shown(connection.engine)}. "
                "Stop it, restore, then start it again."
            )


def _clear(connection: Connection) -> None:
    tables = _unused_tables(connection)
    if tables and connection.dialect.name == "postgresql":
        # Nobody may arrive between the check and the drop. On SQLite, nobody else can write.
        names = map(connection.dialect.identifier_preparer.format_table, tables)
        connection.execute(text("SET LOCAL lock_timeout = '10s'"))
        connection.execute(text(f"LOCK TABLE {', '.join(names)}"))
        _refuse_if_used(connection, tables)
    for table in reversed(tables):
        table.drop(connection)


def _refuse_if_used(connection: Connection, tables: list[Table]) -> None:
    for table in tables:
        if table.name in ("guests", "rooms") and connection.execute(select(table).limit(1)).first():
            raise _not_empty(connection, table.name)


def _not_empty(connection: Connection, content: str) -> SetupError:
    return SetupError(
        f"The database {shown(connection.engine)} is not empty: it has {content}. "
        "Restore into a new one."
    )


def _load(connection: Connection, reader: Reader) -> None:
    tables = {table.name: table for table in _reflected(connection, _columns_at(reader.revision))}
    # A migration may have put in a first row.
    for table in reversed(tables.values()):
        connection.execute(table.delete())
    for batch in reader.batches():
        if rows := [dict(zip(batch.columns, row, strict=True)) for row in batch.rows]:
            try:
                connection.execute(tables[batch.table].insert(), rows)
            except StatementError as error:
                reason = str(error.orig).strip().partition("\n")[0]
                raise SetupError(f"Cannot restore the table {batch.table}: {reason}") from None
