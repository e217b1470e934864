"""The presets of a group."""

from collections.abc import Callable
from typing import Any, Literal

import msgspec
from msgspec.structs import asdict
from sqlalchemy import Connection, Row, select

from app.storage.database import Database
from app.storage.groups.records import Group
from app.storage.groups.store import mark_changed, read_group
from app.storage.tables import presets


class Setup(msgspec.Struct, frozen=True, kw_only=True):
    """All that a meeting is dealt with, except who plays."""

    game: str
    seats: int
    options: dict[str, Any] = {}
    deck: str | None = None
    same_deal: bool = False
    by: Literal["random", "rating"] = "random"
    bots: bool = False
    bot_level: str | None = None
    chat: bool = True
    lesson: bool = False


class Preset(Setup, frozen=True, kw_only=True):
    id: str
    name: str
    deck_name: str | None
    """What its author called the deck, which the other organisers do not have."""


Presets = dict[str, Preset]
"""By id, the oldest first."""

_DEALING = ("same_deal", "by", "bots", "bot_level", "chat", "lesson")


class PresetStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, group_id: str) -> list[Preset]:
        return await self._database.read(lambda db: list(_read(db, group_id).values()))

    async def change(
        self, group_id: str, decide: Callable[[Group, Presets], Presets], now: float
    ) -> Presets | None:
        """Replace them by a function of them, under the group's lock. None if it is gone."""

        def transaction(db: Connection) -> Presets | None:
            if not (mark_changed(db, group_id, now) and (group := read_group(db, group_id))):
                return None
            before = _read(db, group_id)
            after = decide(group, before)
            db.execute(presets.delete().where(presets.c.id.in_(before.keys() - after.keys())))
            for key, preset in after.items():
                if key not in before:
                    row = _row(preset) | {"group": group_id, "created_at": now}
                    db.execute(presets.insert().values(row))
                elif preset != before[key]:
                    db.execute(presets.update().filter_by(id=key).values(_row(preset)))
            return after

        return await self._database.write(transaction)


def _read(db: Connection, group_id: str) -> Presets:
    query = select(presets).filter_by(group=group_id).order_by(presets.c.created_at, presets.c.id)
    return {row.id: _preset(row) for row in db.execute(query)}


def _preset(row: Row[Any]) -> Preset:
    given = {name: getattr(row, name) for name in Preset.__struct_fields__ if name not in _DEALING}
    given["options"] = msgspec.json.decode(row.options)
    return Preset(**given, **msgspec.json.decode(row.dealing))


def _row(preset: Preset) -> dict[str, Any]:
    row = asdict(preset)
    texts = {"dealing": {name: row.pop(name) for name in _DEALING}, "options": preset.options}
    return row | {name: msgspec.json.encode(value).decode() for name, value in texts.items()}
