"""Runs blocking queries away from the event loop: in threads that write, and a few that read."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from sqlalchemy import Connection, Engine, Table
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, IntegrityError

from app.storage.engine import READERS
from app.storage.records import DatabaseDown, Taken

T = TypeVar("T")
Query = Callable[[Connection], T]


class Database:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self.is_postgresql = engine.dialect.name == "postgresql"
        self._autocommitting = engine.execution_options(isolation_level="AUTOCOMMIT")
        self._writer = ThreadPoolExecutor(1, "database-writer")
        self._mover = ThreadPoolExecutor(1, "database-mover")
        self._readers = ThreadPoolExecutor(READERS, "database-reader")

    async def read(self, query: Query[T]) -> T:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._readers, _run, self._autocommitting, query)

    async def write(self, query: Query[T]) -> T:
        """Run `query` in a transaction, and return once that is committed."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._writer, _run, self._engine, query)

    async def write_at_once(self, query: Query[T]) -> T:
        """The same for a single statement, with no transaction's round trips.

        It does not queue behind other writes either, which only PostgreSQL allows.
        """
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._mover, _run, self._autocommitting, query)

    def close(self) -> None:
        self._writer.shutdown()
        self._mover.shutdown()
        self._readers.shutdown()
        self._engine.dispose()


def upsert(db: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An insert that can be told what to do on a conflict."""
    return postgresql.insert(table) if db.dialect.name == "postgresql" else sqlite.insert(table)


def _run(engine: Engine, query: Query[T], *, retry: bool = True) -> T:
    try:
        with engine.begin() as connection:
            return query(connection)
    except IntegrityError as error:
        raise Taken from error
    except DBAPIError as error:
        # Pooled connections die with a restart of the database, and only using one tells. Trying
        # again is safe: had a write gone through after all, its unique key would refuse it.
        if error.connection_invalidated and retry:
            return _run(engine, query, retry=False)
        raise DatabaseDown(str(error.orig).strip().partition("\n")[0]) from error
