"""The owner's commands, sent from the dashboard. The table is told of each."""

from app.games.chance import Chance
from app.games.interface import Played
from app.refusals import Conflict
from app.rooms.handlers import ending, last_round, play, seating
from app.rooms.handlers.draft import Draft
from app.rooms.model import commands, events
from app.rooms.model.deadlines import stand_in_level
from app.rooms.model.state import Undoable


def cover(draft: Draft, command: commands.Cover) -> None:
    """Give a seat to a bot. Its player can take it back."""
    draft.check_playing()
    seat, level = draft.seat(command.seat), stand_in_level(draft.before)
    if seat.kind == "bot":
        raise Conflict("seat_taken", "A bot already plays that seat.")
    player = seating.give_away(draft, seat, level, by_others=True)
    draft.tell(events.SeatHandedOver(command.seat, "bot", level, True, by_owner=True), player)


def rewind(draft: Draft, command: commands.Rewind) -> None:
    draft.check_playing()
    state, earlier = draft.state, draft.context.earlier
    if earlier is None or not earlier.playing:
        raise Conflict("no_such_move", "Choose an earlier move of this game.")
    game = earlier.copy_of_state().game
    assert game is not None
    # The players have seen what the piles held next.
    game.chance = Chance.fresh()
    draft.edition.rules.reshuffle(game)
    state.game, state.clock, state.undoable = game, None, Undoable(stopped_by="others")
    state.set_aside.clear()
    for seat in state.seats:
        seat.moves += 1
        seat.wait, seat.late = None, False
    draft.revealing = draft.goes_back = True
    draft.tell(events.GameRewound(command.seq))
    last_round.follow_rewind(draft)
    play.follow_up(draft, Played([]))


def stop(draft: Draft, _command: commands.Stop) -> None:
    draft.check_playing()
    ending.cut_short(draft, ending.STOPPED)
