"""A guest's own games and their record, as the home page and the API list them."""

from datetime import UTC, datetime

from starlette.requests import Request

from app.games.registry import GAMES
from app.i18n.catalogues import Language
from app.rooms.viewers.documents import BOT_NAME
from app.storage.records import Guest, Result
from app.storage.results import ResultStore
from app.web.http import caller
from app.web.services import services_of

MOST_LISTED = 100


async def games_and_record(request: Request, guest: Guest) -> dict[str, object]:
    return {"rooms": await games_of(request, guest), "record": await record_of(request, guest)}


async def games_of(request: Request, guest: Guest) -> list[dict[str, object]]:
    language = caller.language_of(request)
    listed = await services_of(request).room_store.of_guest(guest.id, MOST_LISTED)
    finished = {membership.room for membership in listed if membership.status == "finished"}
    results = await _results(request).of_rooms(finished)
    verdicts = {room: _verdict(results.get(room), guest, language) for room in finished}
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
            **verdicts.get(membership.room, {}),
        }
        for membership in listed
        if membership.game in GAMES
    ]


async def record_of(request: Request, guest: Guest) -> list[dict[str, object]]:
    language = caller.language_of(request)
    records = {record.game: record for record in await _results(request).record_of(guest.id)}
    return [
        records[game.id]._asdict() | {"title": language.gettext(game.title)}
        for game in GAMES.values()
        if game.id in records
    ]


async def count_games(request: Request, guest: Guest) -> int:
    """At least how many a guest has. Their record may be all that is left of them."""
    listed = await services_of(request).room_store.of_guest(guest.id, MOST_LISTED)
    records = await _results(request).record_of(guest.id)
    return max(len(listed), sum(record.played for record in records))


def _results(request: Request) -> ResultStore:
    return ResultStore(services_of(request).database)


def _verdict(result: Result | None, guest: Guest, language: Language) -> dict[str, object]:
    """A game has no result if it was damaged before results were kept."""
    seats = result.seats if result else []
    own = [seat for seat in seats if seat.guest == guest.id]
    winners = [seat for seat in seats if seat.won]
    # Someone who won in several seats is named once.
    names = {seat.guest or seat.seat: seat.name or language.gettext(BOT_NAME) for seat in winners}
    return {
        "won": any(seat.won for seat in own) if winners else None,
        "score": max((seat.score for seat in own if seat.score is not None), default=None),
        "winners": list(names.values()),
        "ending": result and ("cut_short" if result.cut_short else "played_out"),
    }
