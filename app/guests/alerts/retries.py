"""When to try again a message that its service did not take."""

from contextlib import suppress
from datetime import UTC
from email.utils import parsedate_to_datetime

PAUSES = (5, 30, 180)
"""Seconds before each further try, unless the service names its own."""
LONGEST_PAUSE = 3600
"""After this, "Your turn" is too likely to be false."""


def is_temporary(status: int) -> bool:
    return status == 429 or 500 <= status < 600


def pause_after(tries: int, retry_after: str, now: float) -> float | None:
    """Seconds to wait after that many tries, given a `Retry-After` header; None to give up."""
    if tries > len(PAUSES):
        return None
    asked = _seconds_asked(retry_after, now)
    if asked is None:
        return PAUSES[tries - 1]
    return asked if asked <= LONGEST_PAUSE else None


def _seconds_asked(retry_after: str, now: float) -> float | None:
    if retry_after.isdecimal():
        return float(retry_after)
    with suppress(ValueError, OverflowError):
        date = parsedate_to_datetime(retry_after)
        return max(0, date.replace(tzinfo=date.tzinfo or UTC).timestamp() - now)
    return None
