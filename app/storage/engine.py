"""Connecting to either engine, and bringing its schema up to date."""

import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Engine, create_engine, event, make_url, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from app.resources import MIGRATIONS
from app.settings import SetupError

READERS = 4
_MIGRATION_LOCK = int.from_bytes(b"tablee")


def connect(address: str | Path) -> Engine:
    if isinstance(address, Path):
        return _sqlite(URL.create("sqlite", database=str(address)))
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise SetupError("TABLEE_DATABASE_URL is wrong: it is not a database address.") from None
    return _sqlite(url) if url.get_backend_name() == "sqlite" else _postgresql(url)


def migrate(engine: Engine, revision: str = "head") -> None:
    """Apply the missing migrations: all or none, and once even if servers start together."""
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    try:
        with engine.begin() as connection:
            if engine.dialect.name == "postgresql":
                connection.execute(text(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"))
            else:
                connection.execute(text("BEGIN IMMEDIATE"))
            config.attributes["connection"] = connection
            command.upgrade(config, revision)
    except DBAPIError as error:
        reason = str(error.orig).strip().splitlines()[0]
        raise SetupError(f"Cannot use the database {_shown(engine.url)}: {reason}") from None
    except CommandError:
        raise SetupError(
            f"The database {_shown(engine.url)} was written by a later Tablée, or by another "
            "program. Upgrade Tablée, or choose another database."
        ) from None


def _shown(url: URL) -> str:
    """The address with no password, wherever that was given."""
    return url.set(drivername=url.get_backend_name(), query={}).render_as_string()


def _postgresql(url: URL) -> Engine:
    return create_engine(
        url.set(drivername="postgresql+psycopg"),
        pool_size=READERS + 1,
        hide_parameters=True,
        connect_args={"connect_timeout": 5, "tcp_user_timeout": 10_000, "client_encoding": "utf8"},
    )


def _sqlite(url: URL) -> Engine:
    if url.database in (None, "", ":memory:"):
        raise SetupError("TABLEE_DATABASE_URL is wrong: SQLite needs a file, so as to keep games.")
    folder = Path(str(url.database)).parent
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise SetupError(f"Cannot create the data folder {folder}: {error.strerror}.") from None
    engine = create_engine(
        url.set(drivername="sqlite"),
        pool_size=READERS + 1,
        hide_parameters=True,
        connect_args={"timeout": 10},
    )

    @event.listens_for(engine, "connect")
    def make_durable(connection: sqlite3.Connection, _record: object) -> None:
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine
