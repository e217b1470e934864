"""What an organiser's page brings for the form that deals, so that nothing in it arrives late."""

from fastapi import Request
from msgspec.json import encode

from app.storage.decks import DeckStore
from app.storage.records import Guest
from app.web.catalogue import describe_games
from app.web.http import caller
from app.web.services import services_of


async def setup_data(request: Request, guest: Guest) -> str:
    services = services_of(request)
    data = {
        "games": describe_games(caller.language_of(request), services.policy),
        "decks": await DeckStore(services.database, guest.id).all(),
        "recoverable": await services.devices.recovery_code_date(guest) is not None,
    }
    return encode(data).decode()
