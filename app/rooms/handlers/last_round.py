"""“Finish this round, then score”.

The call is kept in the room's state, which no undo or rewind goes back on. It asks nobody anything
and restarts no clock, so it can come during a pause or a sealed decision.
"""

from app.rooms.handlers.draft import Draft
from app.rooms.model import events
from app.rooms.model.events import AddressedEvent
from app.rooms.model.state import LastRound


def call(draft: Draft) -> bool:
    """Return False if the game knows nothing of rounds, and so has none to finish."""
    state = draft.state
    if state.last_round:
        return True
    number, played = _round(draft), draft.edition.rules.call_last_round(state.game)
    if number is None and played is None:
        return False
    state.last_round, state.last_round_at = LastRound(number), None
    if played and played.events:
        draft.events += map(AddressedEvent.of, played.events)
    else:
        draft.tell(events.LastRoundCalled())
    return True


def follow_rewind(draft: Draft) -> None:
    """Time is still up, however far the game has gone back."""
    if draft.state.last_round:
        draft.state.last_round = LastRound(_round(draft))


def is_over(draft: Draft, last: LastRound) -> bool:
    """Once the game has moved: whether its room must end it.

    A game that ends itself is told again, since an undo may have gone back to before it knew. If
    that was in the round before, it is told later, or undoing would take a round from the others.
    """
    number = _round(draft)
    ahead = 0 if number is None or last.number is None else number - last.number
    if ahead < 0:
        return False
    return draft.edition.rules.call_last_round(draft.state.game) is None and ahead > 0


def _round(draft: Draft) -> int | None:
    rules = draft.edition.rules
    return rules.glance(rules.view(draft.state.game, None)).round
