"""Who may look at a table that holds the cards of a daily deal."""

from app.refusals import Denied
from app.rooms.model.position import Position
from app.storage.daily import DailyStore, Deal


def holds_todays_deal(position: Position) -> bool:
    daily = position.state.daily
    return daily is not None and not daily.is_over


async def check_may_look(store: DailyStore, position: Position, guest: str | None) -> None:
    """Its own players may, and so may whoever has finished their try."""
    daily = position.state.daily
    assert daily is not None
    if guest in position.members:
        return
    tried = await store.try_of(guest, Deal(daily.day, position.edition.game.id)) if guest else None
    if not (tried and tried.finished):
        raise Denied(
            "daily_deal",
            "This table has today’s daily deal. "
            "You can look at it once you have played yours, or when the day is over.",
        )
