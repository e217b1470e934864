"""Recovery codes: a secret that a guest writes down, and that makes any browser theirs again."""

from app.games.words import Malformed
from app.guests.codes import letters_of, random_letters
from app.guests.service import hashed

GROUPS, GROUP_LENGTH = 5, 4
LENGTH = GROUPS * GROUP_LENGTH
"""97 bits: it lasts, so it must hold out against whoever has a backup and no limit on guesses."""
_FEWEST_MEANT = 14
"""Anything this long was meant for a recovery code, and not for a shorter kind."""


def new_recovery_code() -> str:
    groups = (random_letters(GROUP_LENGTH) for _ in range(GROUPS))
    return "-".join(groups)


def is_meant_for_recovery(typed: str) -> bool:
    return len(letters_of(typed)) >= _FEWEST_MEANT


def recovery_hash(typed: str) -> str:
    letters = letters_of(typed)
    if len(letters) != LENGTH:
        raise Malformed(
            "bad_code", "A recovery code has {length} letters and digits.", length=LENGTH
        )
    return hashed(letters)
