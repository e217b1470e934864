"""Ending a game early, and pointing the way to the next."""

from app.games.interface import Outcome
from app.rooms import commands, events
from app.rooms.draft import Draft
from app.rooms.refusals import Conflict

AGREED, STOPPED = "agreed", "stopped"
CUT_SHORT = {AGREED: events.GameAbandoned(), STOPPED: events.GameStopped()}
"""The endings that no game's rules know of, by their reason."""


def vote_end(draft: Draft, command: commands.VoteEnd) -> None:
    draft.check_playing()
    draft.own_seats()
    guest, state = draft.sender.id, draft.state
    draft.tell(events.EndVoted(command.agree), guest)
    if not command.agree:
        state.end_votes.clear()
        return
    if guest not in state.end_votes:
        state.end_votes.append(guest)
    present = (seat for n, seat in enumerate(state.seats) if n not in draft.given.replaceable)
    if all(seat.guest in state.end_votes for seat in present):
        cut_short(draft, AGREED)


def cut_short(draft: Draft, reason: str) -> None:
    state = draft.state
    state.outcome = Outcome((), None, reason)
    state.clock = state.paused_at = None
    draft.tell(CUT_SHORT[reason])


def offer_rematch(draft: Draft, command: commands.OfferRematch) -> None:
    state = draft.state
    if state.status != "finished":
        raise Conflict("not_finished", "The game is not over yet.")
    if draft.sender.id not in state.guests():
        draft.own_seats()
    if state.rematch != command.replaces:
        raise Conflict("rematch_offered", "A rematch is already waiting for you.")
    state.rematch = command.room
    draft.tell(events.RematchOffered(command.room), draft.sender.id)
