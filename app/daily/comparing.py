"""How a guest did at a daily deal, beside the bot and their groups, and their streak."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import count, groupby
from operator import attrgetter

from app.daily.dealing import HOUSE
from app.rooms.model.daily import today
from app.storage.daily import DailyStore, Deal, MembersTry, Try

Json = dict[str, object]


def streak(tries: Sequence[Try], game: str, day: date) -> int:
    """The days in a row on which the deal was played out. Until `day` is, it breaks nothing."""
    played = {each.day for each in tries if each.game == game and each.won is not None}
    last = day if day.isoformat() in played else day - timedelta(1)
    return next(days for days in count() if (last - timedelta(days)).isoformat() not in played)


def progress(tries: Sequence[Try], game: str) -> Json:
    """What the home page says of today's deal."""
    day = today()
    done = any(each.finished and (each.day, each.game) == (day.isoformat(), game) for each in tries)
    return {"finished": done, "streak": streak(tries, game, day)}


async def comparison(store: DailyStore, guest: str, game: str, day: date) -> Json:
    """Others' results would tell how hard the deal is, so they wait as their tables do."""
    deal, tries = Deal(day.isoformat(), game), await store.tries_of(guest)
    own = next((each for each in tries if (each.day, each.game) == deal), None)
    may_look = day < today() or (own is not None and own.finished)
    bot = await store.try_of(HOUSE.id, deal) if may_look else None
    members = await store.in_groups_of(guest, deal) if may_look else []
    return {
        "day": deal.day,
        "streak": streak(tries, game, today()),
        "you": own and _shown(own),
        "bot": bot and _shown(bot),
        "groups": [
            {"id": group, "name": name, "tries": _ranked([*theirs], guest)}
            for (group, name), theirs in groupby(members, attrgetter("group", "group_name"))
        ],
    }


def _ranked(members: Sequence[MembersTry], guest: str) -> list[Json]:
    def merit(member: MembersTry) -> tuple[bool, bool, int]:
        tried = member.tried
        return tried.won is not None, bool(tried.won), tried.score or 0

    return [
        {"name": member.name, "yours": member.guest == guest, **_shown(member.tried)}
        for member in sorted(members, key=merit, reverse=True)
    ]


def _shown(tried: Try) -> Json:
    return {
        "room": tried.room if tried.kept else None,
        "finished": tried.finished,
        "won": tried.won,
        "score": tried.score,
        "place": tried.place,
    }
