"""A group's seasons, the oldest first. Each change returns them as they would be."""

import secrets
from bisect import bisect_right
from collections.abc import Sequence

from msgspec.structs import replace

from app.refusals import Conflict, Missing
from app.storage.groups.standings import Season
from app.text import read_name

MOST_SEASONS = 100


def season_at(seasons: Sequence[Season], moment: float) -> Season:
    return seasons[bisect_right(seasons, moment, lo=1, key=lambda each: each.started_at) - 1]


def find(seasons: Sequence[Season], season_id: str) -> Season:
    for season in seasons:
        if season.id == season_id:
            return season
    raise Missing("no_season", "This group has no such season.")


def start(seasons: list[Season], name: str, latest: float | None, now: float) -> list[Season]:
    """`latest` is when the group's last game ended. A second tap thus starts no second season."""
    if latest is None or season_at(seasons, latest) != seasons[-1]:
        raise Conflict("season_empty", "No game has ended in this season yet. Rename it instead.")
    if len(seasons) >= MOST_SEASONS:
        raise Conflict("too_many_seasons", "A group has at most {most} seasons.", most=MOST_SEASONS)
    # The worker that ended that game may have a clock which is ahead.
    return [*seasons, Season(secrets.token_hex(8), _read(name), max(now, latest + 0.001))]


def rename(seasons: list[Season], season_id: str, name: str) -> list[Season]:
    named = replace(find(seasons, season_id), name=_read(name))
    return [named if season.id == season_id else season for season in seasons]


def take_back(seasons: list[Season], season_id: str) -> list[Season]:
    """Its games go to the season before, which goes on."""
    if find(seasons, season_id) != seasons[-1] or len(seasons) == 1:
        raise Conflict("season_stays", "Only a new season can be taken back.")
    return seasons[:-1]


def _read(name: str) -> str:
    return read_name(name) if name.strip() else ""
