"""What opening a new table takes."""

from starlette.requests import Request

from app.storage.records import Guest
from app.web import caller
from app.web.services import services_of


async def check_may_found(request: Request, guest: Guest, passphrase: str | None = None) -> None:
    """A wrong passphrase counts as a new table, which is what limits guessing."""
    services = services_of(request)
    services.limits.new_room(caller.address_of(request))
    await services.guests.check_passphrase(guest, services.policy.passphrase, passphrase)
