"""What a room knows of the daily deal whose cards it holds."""

from datetime import UTC, date, datetime

import msgspec


def today() -> date:
    """It is the same everywhere, so that nobody meets a deal after others may look at it."""
    return datetime.now(UTC).date()


class Daily(msgspec.Struct, frozen=True):
    day: str
    """As 2026-12-31."""
    deal: str | None = None
    """The seed, which is as secret as the piles. A room that plays on from a try has none."""

    @property
    def is_try(self) -> bool:
        return self.deal is not None

    @property
    def is_over(self) -> bool:
        return self.day < today().isoformat()

    def shown(self) -> dict[str, object]:
        """What a document says of it."""
        return {"day": self.day, "counts": self.is_try}
