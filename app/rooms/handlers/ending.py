"""Ending a game early, and pointing the way to the next."""

from app.games.interface import Outcome
from app.refusals import Conflict, Denied
from app.rooms.handlers import last_round
from app.rooms.handlers.draft import Draft
from app.rooms.model import commands, events
from app.rooms.model.state import AnyState, Proposal

AGREED, STOPPED, TIME_CALLED = "agreed", "stopped", "time_called"
CUT_SHORT = {
    AGREED: events.GameAbandoned(),
    STOPPED: events.GameStopped(),
    TIME_CALLED: events.TimeCalled(),
}
"""The endings that no game's rules know of, by their reason."""


def vote_end(draft: Draft, command: commands.VoteEnd) -> None:
    draft.check_playing()
    guest, state = draft.sender.id, draft.state
    if state.meeting:  # Or a team could spare itself a loss in the standings.
        raise Denied("at_meeting", "At a meeting, only the organiser can end a game early.")
    if guest not in state.voters():
        draft.own_seats()
    if not command.agree:
        if state.end_votes:
            draft.tell(events.EndVoted(agree=False), guest)
        _drop_proposal(state)
        return
    if command.after_round and state.last_round:
        return
    if state.proposal is None:
        state.proposal = Proposal(0, None, after_round=command.after_round)
        _count_down(draft, state.proposal)
    elif command.after_round and not state.proposal.after_round:
        raise Conflict("other_proposal", "Someone proposes to end at once. Answer that first.")
    if guest not in state.end_votes:
        state.end_votes.append(guest)
        after_round = state.proposal.after_round
        draft.tell(events.LastRoundVoted() if after_round else events.EndVoted(agree=True), guest)


def settle(draft: Draft) -> None:
    """After any public command, since a change of seat may take away the last one to be asked."""
    state = draft.state
    if state.status != "playing":
        return
    author, voters = state.end_votes[0], state.voters()
    state.end_votes = [guest for guest in state.end_votes if guest in voters]
    # An earlier release kept only votes.
    if author not in voters or state.proposal is None:
        _lapse(draft)
    elif not state.yet_to_vote():
        _carry(draft, state.proposal)
    elif _calls_for_a_new_countdown(draft):
        _count_down(draft, state.proposal)


def count_votes(draft: Draft, _command: commands.CountVotes) -> None:
    """The countdown is over: pass over those who have not answered, if they are all gone."""
    draft.check_running()
    state, context, proposal = draft.state, draft.context, draft.state.proposal
    if proposal is None or (proposal.ends is not None and draft.now < proposal.ends):
        return
    silent = state.yet_to_vote()
    if any(guest in context.online for guest in silent):
        proposal.ends = None
    elif proposal.ends is None:  # The one whom it waited for has left, and must be warned too.
        _count_down(draft, proposal)
    elif all(guest in context.gone for guest in silent):
        state.not_asked = [] if proposal.after_round else silent
        for guest in silent:
            draft.tell(events.NotAsked(), guest)
        _carry(draft, proposal)
    else:  # Someone has only just left, or nobody can tell.
        _count_down(draft, proposal, context.pace.grace)


def _carry(draft: Draft, proposal: Proposal) -> None:
    if proposal.after_round:
        _finish_round(draft)
    else:
        cut_short(draft, AGREED)


def _count_down(draft: Draft, proposal: Proposal, seconds: float | None = None) -> None:
    state = draft.state
    proposal.seconds = seconds or (
        state.turn_seconds if state.slow else draft.context.pace.patience
    )
    proposal.ends = round(draft.now + proposal.seconds, 3)


def _calls_for_a_new_countdown(draft: Draft) -> bool:
    """Someone yet to vote has acted, or a pause is over, during which anyone may have left."""
    if draft.before.state.paused and not draft.state.paused:
        return True
    # Who gave the last of the sealed answers is a secret.
    return draft.sender.id in draft.state.yet_to_vote() and not draft.before.sealed_answers_given


def note_played_on(draft: Draft) -> None:
    state = draft.state
    if state.proposal and state.end_votes[0] == draft.sender.id:
        state.proposal.played_on = True


def lapse_if_played_on(draft: Draft) -> None:
    """Only as the game moves for all to see, or it would betray a sealed answer."""
    if draft.state.proposal and draft.state.proposal.played_on:
        _lapse(draft)


def _lapse(draft: Draft) -> None:
    _drop_proposal(draft.state)
    draft.tell(events.EndLapsed())


def _drop_proposal(state: AnyState) -> None:
    state.end_votes, state.proposal = [], None


def call_last_round(draft: Draft, _command: commands.CallLastRound) -> None:
    draft.check_organiser()
    draft.check_playing()
    _finish_round(draft)


def time_limit_reached(draft: Draft, _command: commands.TimeLimitReached) -> None:
    draft.check_running()
    if draft.state.last_round_at is not None and draft.state.last_round_at <= draft.now:
        _finish_round(draft)


def end_now(draft: Draft, _command: commands.EndNow) -> None:
    draft.check_organiser()
    draft.check_playing()
    cut_short(draft, TIME_CALLED)


def _finish_round(draft: Draft) -> None:
    state = draft.state
    if state.proposal and state.proposal.after_round:
        _drop_proposal(state)
    if not last_round.call(draft):
        cut_short(draft, TIME_CALLED)


def cut_short(draft: Draft, reason: str) -> None:
    """Nobody wins, but the game is ranked as it stands."""
    state = draft.state
    ranking = draft.edition.rules.ranking(state.game)
    state.outcome = Outcome((), ranking.scores if ranking else None, reason)
    state.clock = state.paused_at = state.proposal = None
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
