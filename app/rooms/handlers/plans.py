"""Proposing a turn, and keeping what is proposed in step with the game. No clock is touched."""

from app.games.interface import Move
from app.games.words import Refusal
from app.refusals import Conflict
from app.rooms.handlers import listening
from app.rooms.handlers.draft import Draft, stale
from app.rooms.model import commands, events, rights
from app.rooms.model.delta import plain
from app.rooms.model.plans import planner_of, read_moves
from app.rooms.model.proposed_turn import ProposedTurn


def propose_turn(draft: Draft, command: commands.ProposeTurn) -> None:
    draft.check_playing()
    state, guest, seat = draft.state, draft.sender.id, draft.acting_seat(command.seat)
    rights.check_not_muted(state, guest)
    planner, moves = planner_of(draft.edition), read_moves(draft.edition, command.moves)
    turn = planner.turn(state.game)
    if turn and command.player not in (None, turn.player):
        raise stale()
    summary = planner.sketch(state.game, seat, moves).summary
    assert turn is not None
    if not (summary.actions or summary.events):
        raise Conflict("empty_plan", "Sketch at least one action first.")
    if any(each.seat == seat and each.rest == plain(moves) for each in state.proposed_turns):
        return
    _withdraw(draft, seat)
    proposed = ProposedTurn(seat, guest, turn.number, turn.player, plain(moves), plain(summary))
    proposed.made_at = draft.context.service_time
    state.proposed_turns.append(proposed)
    listening.note_proposal(draft)
    draft.tell(events.TurnProposed(seat, turn.player))


def withdraw_turn(draft: Draft, command: commands.WithdrawTurn) -> None:
    _withdraw(draft, draft.acting_seat(command.seat))


def keep_up(draft: Draft, command: commands.Command) -> None:
    """After any command: let lapse the proposed turns that no longer apply."""
    state = draft.state
    kept = [
        each
        for each in state.proposed_turns
        if state.status == "playing"
        and state.seats[each.seat].guest == each.guest
        and each.guest not in state.muted
    ]
    if state.game != draft.before.state.game:
        for each in kept:
            _follow(draft, each, command)
        kept = [each for each in kept if each.rest and _try_again(draft, each)]
    state.proposed_turns = kept


def _withdraw(draft: Draft, seat: int) -> None:
    draft.state.proposed_turns = [each for each in draft.state.proposed_turns if each.seat != seat]


def _follow(draft: Draft, proposed: ProposedTurn, command: commands.Command) -> None:
    """Tick off the moves that its player has just made, or put back those that were undone."""
    if earlier := draft.context.earlier:
        proposed.followed = [number for number in proposed.followed if number <= earlier.number]
    for move in _moves_made(draft, proposed.player, command):
        if proposed.rest[:1] == [plain(move)]:
            proposed.followed.append(draft.before.number + 1)


def _moves_made(draft: Draft, seat: int, command: commands.Command) -> list[Move]:
    moved = draft.state.seats[seat].moves != draft.before.state.seats[seat].moves
    if moved and isinstance(command, commands.Move):
        return read_moves(draft.edition, [command.move, *command.then])
    return []


def _try_again(draft: Draft, proposed: ProposedTurn) -> bool:
    """Bring its summary up to date, and say whether it still stands."""
    planner, game = planner_of(draft.edition), draft.state.game
    turn = planner.turn(game)
    if turn is None or turn.number != proposed.turn:
        return False
    proposed.ready = not turn.interrupted
    if proposed.ready:
        try:
            sketch = planner.sketch(game, proposed.seat, read_moves(draft.edition, proposed.rest))
        except Refusal:
            return False
        proposed.summary = plain(sketch.summary)
    return True
