"""Taking a move back: the game returns to its stored position, in a new entry."""

from contextlib import suppress

from app.games.interface import Played
from app.games.words import Refusal
from app.refusals import Conflict
from app.rooms.handlers import clocks, ending, play
from app.rooms.handlers.draft import Draft
from app.rooms.model import commands, events
from app.rooms.model.state import AnyState


def may_undo(state: AnyState, guest: str | None) -> bool:
    undoable = state.undoable
    running = state.status == "playing" and not state.paused
    return running and bool(undoable.steps) and undoable.guest == guest


def undo(draft: Draft, command: commands.Undo) -> None:
    draft.check_running()
    own, state = draft.own_seats(command.seat), draft.state
    if not may_undo(state, draft.sender.id):
        raise _why_not(draft, own)
    assert draft.context.earlier is not None
    earlier, steps = draft.context.earlier.copy_of_state(), state.undoable.steps
    step = steps.pop()

    # The turn's clock goes back to its old deadline, so that undoing buys no time.
    if clocks.is_overdue(state, earlier.seats[step.seat].wait, draft.now):
        raise Conflict("undo_too_late", "Your time for that decision has run out, so it stands.")
    clocks.set_aside(draft)
    ending.note_played_on(draft)
    for seat, as_it_was in zip(state.seats, earlier.seats, strict=True):
        seat.wait = as_it_was.wait
        if seat.orders and seat.orders.missed and as_it_was.orders:
            seat.orders.queued = as_it_was.orders.queued  # The undone move had spoiled it.
    state.game, state.clock, draft.goes_back = earlier.game, earlier.clock, True
    state.seats[step.seat].moves += 1
    if orders := state.seats[step.seat].orders:
        orders.suspended = draft.edition.rules.question(state.game, step.seat)
    draft.tell(events.MoveUndone(step.seat, step.seq))

    told = Played([])
    for sealed in step.sealed:
        # It stands if it still can. Either way, nobody else learns that it was made.
        with suppress(Refusal):
            chosen = draft.edition.game.read_move(sealed.move)
            played = draft.edition.rules.play(state.game, sealed.seat, chosen)
            if not played.sealed:
                told.events += played.events
                steps.clear()
            elif steps:
                steps[-1].sealed.append(sealed)
    play.follow_up(draft, told)


def _why_not(draft: Draft, own: list[int]) -> Conflict:
    state, undoable = draft.state, draft.state.undoable
    if not state.options.get("undo"):
        return Conflict("undo_off", "This table plays without undo.")
    if undoable.stopped_by == "start" or not any(state.seats[seat].moves for seat in own):
        return Conflict("nothing_to_undo", "You have no move to take back.")
    if undoable.stopped_by == "reveal" and undoable.guest in (draft.sender.id, None):
        return Conflict(
            "undo_revealed", "Something hidden has been drawn or shown, so that move stands."
        )
    return Conflict("undo_after_others", "Someone else has played since, so your move stands.")
