"""The dashboard's password: set at each start, and by `tablee reset-password`."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from app.settings import Settings, SetupError, read_settings

if TYPE_CHECKING:
    from app.admin.access import Access

SHORTEST = 10


def reset_password(
    choose: Annotated[bool, typer.Option("--choose", help="Type one of your own.")] = False,
) -> None:
    """Give the dashboard a new password, and sign everyone out of it."""
    settings, chosen = read_settings(), None
    if settings.admin_password:
        raise SetupError("TABLEE_ADMIN_PASSWORD sets the password: change it there, and restart.")
    if choose:
        chosen = typer.prompt("New password", hide_input=True, confirmation_prompt=True)
        if len(chosen) < SHORTEST:
            raise SetupError(f"A password has at least {SHORTEST} characters. Nothing changed.")
    password = _with_access(settings, lambda access: access.reset(chosen))
    print("The password is changed." if chosen else f"The dashboard's new password: {password}")


def prepare_database(settings: Settings) -> None:
    """Bring it up to date, and see that the dashboard has a password."""
    configured = settings.admin_password.get_secret_value() if settings.admin_password else None
    if made := _with_access(settings, lambda access: access.establish(configured)):
        print(f"The password for the dashboard at /admin, shown only once: {made}", flush=True)


def _with_access(
    settings: Settings, job: Callable[["Access"], Awaitable[str | None]]
) -> str | None:
    # Imported here, since every process that bots think in starts by importing this module.
    from app.admin.access import Access
    from app.storage.database import Database
    from app.storage.engine import connect, migrate

    async def run() -> str | None:
        return await job(Access(database))

    engine = connect(settings.database)
    with closing(Database(engine)) as database:
        migrate(engine)
        return asyncio.run(run())
