"""A guest's own games, as the home page and the API list them."""

from datetime import UTC, datetime

from starlette.requests import Request

from app.games.registry import GAMES
from app.storage.records import Guest
from app.web.http import caller
from app.web.services import services_of

MOST_LISTED = 100


async def games_of(request: Request, guest: Guest) -> list[dict[str, object]]:
    language = caller.language_of(request)
    return [
        {
            "id": membership.room,
            "url": caller.room_url(request, membership.room),
            "game": membership.game,
            "title": language.gettext(GAMES[membership.game].title),
            "status": membership.status,
            "awaited": membership.awaited,
            "others": membership.others,
            "updated_at": datetime.fromtimestamp(membership.updated_at, UTC),
        }
        for membership in await services_of(request).room_store.of_guest(guest.id, MOST_LISTED)
        if membership.game in GAMES
    ]
