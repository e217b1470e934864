"""Keeps a timed decision open until each bot that may play out of turn has been asked once."""

from app.games.interface import Move, Timed
from app.rooms.handlers.draft import Draft, stale
from app.rooms.model.state import Interjections
from app.rooms.model.teammates import moves_made, yet_to_ask


def note_asked(draft: Draft, seat: int, moment: int) -> Interjections:
    """Once is all, or a bot whose request is declined would make it for ever."""
    state, timed = draft.state, draft.before.timed
    if not timed or moment != moves_made(state) or seat not in _yet_to_ask(draft):
        raise stale()
    kept = _kept_for(draft, timed)
    kept.asked.append(seat)
    return kept


def put_off(draft: Draft, seat: int, move: Move) -> bool:
    """Keep a person's word to go on until the bots have answered, if any has yet to."""
    timed = draft.before.timed
    if not (timed and move == timed.defaults.get(seat) and _yet_to_ask(draft)):
        return False
    if not draft.sender.is_guest:
        raise stale()
    _kept_for(draft, timed).ready = seat
    draft.sealed = True
    return True


def forget_the_past(draft: Draft, timed: Timed | None) -> None:
    if draft.goes_back:
        draft.state.interjections = None
    elif (kept := draft.state.interjections) and not (timed and timed.key == kept.key):
        kept.ready = None  # Whoever wanted to go on has something new to look at.


def _yet_to_ask(draft: Draft) -> list[int]:
    return yet_to_ask(draft.edition, draft.state, draft.before.timed)


def _kept_for(draft: Draft, timed: Timed) -> Interjections:
    state = draft.state
    if state.interjections is None or state.interjections.key != timed.key:
        state.interjections = Interjections(timed.key)
    return state.interjections
