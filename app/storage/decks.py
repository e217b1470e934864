"""Queries on the decks that a guest keeps."""

import time
from itertools import count

import msgspec
from sqlalchemy import Connection, select

from app.storage.database import Database
from app.storage.tables import guest_decks, guests

_STEM = 35
"""How much of a name leaves room for a number after it."""


class KeptDeck(msgspec.Struct, frozen=True):
    deck: str
    """Its digest."""
    game: str
    name: str
    chosen: bool


class DeckStore:
    def __init__(self, database: Database, guest: str) -> None:
        self._database = database
        self._guest = guest
        self._mine = guest_decks.c.guest == guest

    async def all(self) -> list[KeptDeck]:
        """The last used comes first."""
        c = guest_decks.c
        query = select(c.digest, c.game, c.name, c.chosen).where(self._mine)
        newest_first = query.order_by(c.used_at.desc())
        return await self._database.read(
            lambda db: [KeptDeck(*r) for r in db.execute(newest_first)]
        )

    async def aside(self, digest: str) -> str:
        """The editor's rows that were set aside, as JSON."""
        query = select(guest_decks.c.aside).where(self._mine).filter_by(digest=digest)
        return await self._database.read(lambda db: db.scalar(query)) or "[]"

    async def keep(
        self, deck: KeptDeck, most: int, *, aside: str | None = None, replaces: str | None = None
    ) -> str | None:
        """Return its name, which is numbered if it was taken, or None if there is no room."""

        def transaction(db: Connection) -> str | None:
            self._lock(db)
            kept = {
                row.digest: row
                for row in db.execute(
                    select(guest_decks.c.digest, guest_decks.c.name).where(self._mine)
                )
            }
            taken = [row.name for key, row in kept.items() if key not in (deck.deck, replaces)]
            if len(taken) >= most:
                return None
            names = (deck.name if n == 1 else f"{deck.name[:_STEM]} ({n})" for n in count(1))
            name = next(each for each in names if each not in taken)
            mine = guest_decks.c.digest == deck.deck
            if replaces not in (None, deck.deck):
                db.execute(guest_decks.delete().where(self._mine).filter_by(digest=replaces))
            if deck.deck not in kept:
                row = {"guest": self._guest, "digest": deck.deck, "game": deck.game, "name": name}
                rest = {"used_at": time.time(), "chosen": False, "aside": aside}
                db.execute(guest_decks.insert().values(row | rest))
            elif aside is None:
                name = kept[deck.deck].name  # The same file again does not undo a renaming.
            else:
                update = guest_decks.update().where(self._mine, mine)
                db.execute(update.values(name=name, aside=aside))
            if deck.chosen:
                self._choose(db, deck.game, deck.deck)
            return name

        return await self._database.write(transaction)

    async def choose(self, game: str, digest: str | None) -> bool:
        """None is the standard deck. Say whether the guest has that deck."""

        def transaction(db: Connection) -> bool:
            self._lock(db)
            return self._choose(db, game, digest)

        return await self._database.write(transaction)

    async def rename(self, digest: str, name: str) -> bool:
        update = guest_decks.update().where(self._mine).filter_by(digest=digest).values(name=name)
        return bool(await self._database.write(lambda db: db.execute(update).rowcount))

    async def forget(self, digest: str) -> None:
        delete = guest_decks.delete().where(self._mine).filter_by(digest=digest)
        await self._database.write(lambda db: db.execute(delete))

    def _lock(self, db: Connection) -> None:
        """Two requests at once must neither pass the ceiling nor choose two decks."""
        db.execute(select(guests.c.id).filter_by(id=self._guest).with_for_update(key_share=True))

    def _choose(self, db: Connection, game: str, digest: str | None) -> bool:
        of_game = guest_decks.update().where(self._mine).filter_by(game=game)
        if digest is not None:
            chosen = of_game.filter_by(digest=digest).values(chosen=True, used_at=time.time())
            if not db.execute(chosen).rowcount:
                return False
        db.execute(of_game.where(guest_decks.c.digest != (digest or "")).values(chosen=False))
        return True
