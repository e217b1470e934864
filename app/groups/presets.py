"""Keeping a group's presets, which all its organisers share."""

import secrets
import time
from collections.abc import Callable

from msgspec.structs import replace

from app.games.registry import find_game
from app.games.words import Malformed
from app.groups import roster
from app.groups.service import Groups
from app.refusals import Conflict, Missing
from app.rooms.model.options import read_options
from app.rooms.worker.assembly import Worker
from app.storage.database import Database
from app.storage.decks import DeckStore
from app.storage.groups.presets import Preset, Presets, PresetStore, Setup
from app.storage.groups.records import Group
from app.text import read_name

MOST_PRESETS = 30


class PresetKeeper:
    """Acts on one group's presets, for a guest who was found to organise it."""

    def __init__(
        self, database: Database, worker: Worker, groups: Groups, group_id: str, guest: str
    ) -> None:
        self._store = PresetStore(database)
        self._decks = DeckStore(database, guest)
        self._worker = worker
        self._watching = groups.watching
        self._group_id = group_id
        self._guest = guest

    async def all(self) -> list[Preset]:
        return await self._store.of(self._group_id)

    async def add(self, name: str, setup: Setup) -> Preset:
        preset = await self._checked(setup, secrets.token_hex(8), _read_preset_name(name))

        def decide(kept: Presets) -> Presets:
            if len(kept) >= MOST_PRESETS:
                raise Conflict(
                    "too_many_presets",
                    "A group keeps {most} presets. Delete one first.",
                    most=MOST_PRESETS,
                )
            return _with(kept, preset)

        await self._change(decide)
        return preset

    async def overwrite(self, preset_id: str, setup: Setup) -> Preset:
        new = await self._checked(setup, preset_id, "")

        def decide(kept: Presets) -> Presets:
            old = _find(kept, preset_id)
            return _with(kept, replace(new, name=old.name))

        return (await self._change(decide))[preset_id]

    async def rename(self, preset_id: str, typed: str) -> Preset:
        name = _read_preset_name(typed)
        after = await self._change(
            lambda kept: _with(kept, replace(_find(kept, preset_id), name=name))
        )
        return after[preset_id]

    async def delete(self, preset_id: str) -> None:
        await self._change(lambda kept: {key: p for key, p in kept.items() if key != preset_id})

    async def _checked(self, setup: Setup, preset_id: str, name: str) -> Preset:
        """Refuse what a new room would refuse, except that maintenance stops only games."""
        game = find_game(setup.game)
        replace(self._worker.policies.policy, maintenance=False).check_new_game(game)
        game.check_seats(setup.seats)
        options = read_options(game, setup.options)
        if setup.bot_level is not None:
            game.bot(setup.bot_level)
        edition = await self._worker.rooms.edition(game, setup.deck)
        deck = deck_name = None
        if edition.custom:
            await self._worker.rooms.keep(edition)  # Or retention could take it before it is held.
            deck = edition.digest
            names = {preset.deck: preset.deck_name for preset in await self.all()}
            deck_name = (names | {own.deck: own.name for own in await self._decks.all()}).get(deck)
        given = {field: getattr(setup, field) for field in Setup.__struct_fields__}
        preset = Preset(**given, id=preset_id, name=name, deck_name=deck_name)
        return replace(preset, options=options, deck=deck)

    async def _change(self, decide: Callable[[Presets], Presets]) -> Presets:
        def if_allowed(group: Group, kept: Presets) -> Presets:
            roster.organiser_of(group, self._guest)
            return decide(kept)

        if (after := await self._store.change(self._group_id, if_allowed, time.time())) is None:
            raise roster.no_group()
        self._watching.refresh(self._group_id)
        return after


def _find(kept: Presets, preset_id: str) -> Preset:
    if preset_id not in kept:
        raise Missing("no_preset", "This preset has been deleted.")
    return kept[preset_id]


def _with(kept: Presets, preset: Preset) -> Presets:
    others = (other for other in kept.values() if other.id != preset.id)
    if any(other.name.casefold() == preset.name.casefold() for other in others):
        raise Conflict("name_taken", "Another preset has that name.")
    return kept | {preset.id: preset}


def _read_preset_name(typed: str) -> str:
    if not typed.strip():
        raise Malformed("empty_name", "Give the preset a name.")
    return read_name(typed)
