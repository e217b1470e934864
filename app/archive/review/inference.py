"""Which move led from one position to the next. A game's file holds only what each move did."""

from collections.abc import Collection, Sequence
from itertools import takewhile
from typing import Any

from msgspec.json import decode, encode
from msgspec.structs import replace

from app.games.interface import AnyRules, Move, Secret
from app.games.words import IllegalMove
from app.rooms.model.delta import Json, plain


def move_between(
    rules: AnyRules, before: Any, after: Any, events: Sequence[Json], seats: Collection[int]
) -> tuple[int, Move] | None:
    """The seat and the legal move of one of these seats, or None if that is in doubt.

    A shuffle, an order or a sealed answer may have had a part in the same step. The move is then
    the only one whose events begin as the step's do for longest.
    """
    stored, likenesses = encode(before), dict[tuple[bool, int], list[tuple[int, Move]]]()
    for seat in seats:
        for move in rules.legal_moves(before, seat):
            state = decode(stored, type=type(before))
            try:
                played = rules.play(state, seat, move)
            except IllegalMove:
                continue
            told = (plain(e.event if isinstance(e, Secret) else e) for e in played.events)
            same = takewhile(lambda pair: pair[0] == pair[1], zip(told, events, strict=False))
            likeness = replace(state, chance=after.chance) == after, len([*same])
            likenesses.setdefault(likeness, []).append((seat, move))
    best = max(likenesses, default=(False, 0))
    return likenesses[best][0] if any(best) and len(likenesses[best]) == 1 else None
