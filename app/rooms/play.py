"""Commands that move the game: a seat's move, and a clock running out."""

from app.games.interface import Move, Played
from app.rooms import commands
from app.rooms.draft import Draft
from app.rooms.events import Notice
from app.rooms.position import decision_of
from app.rooms.refusals import Conflict, Denied
from app.rooms.state import AnyState, Clock


def move(draft: Draft, command: commands.Move) -> None:
    _check_playing(draft.state)
    seat = _acting_seat(draft, command)
    chosen = draft.edition.game.read_move(command.move)
    if command.decision not in (None, decision_of(draft.edition, draft.state, seat)):
        raise Conflict("stale", "The game has moved on. Look at the table, then choose again.")
    played = _play(draft, seat, chosen)
    draft.sealed = played.sealed
    follow_up(draft, played)


def time_up(draft: Draft, command: commands.TimeUp) -> None:
    """Play the default for each seat that still owes its answer."""
    state, rules = draft.state, draft.edition.rules
    if state.clock is None or clock_id(state.clock) != command.id:
        raise Conflict("stale", "The game has moved on. Look at the table, then choose again.")
    key, state.clock = state.clock.key, None
    told = Played([])
    timed = rules.timed(state.game)
    for seat in list(timed.defaults) if timed else []:
        # One default may settle the decision, or change the others'.
        timed = rules.timed(state.game)
        if timed and timed.key == key and seat in timed.defaults:
            told.events += _play(draft, seat, timed.defaults[seat]).events
    follow_up(draft, told)


def clock_id(clock: Clock) -> str:
    """The id of the command that ends this clock: the same on every worker, so it ends once."""
    return f"{clock.key}@{clock.ends:.3f}"


def follow_up(draft: Draft, played: Played) -> None:
    """Bring the room in step with its game."""
    state, rules = draft.state, draft.edition.rules
    draft.notices += map(Notice.of, played.events)
    if not played.sealed:
        state.moved_at = draft.now
    state.outcome = rules.outcome(state.game)
    timed = None if state.outcome else rules.timed(state.game)
    if timed is None or not timed.seconds:
        state.clock = None
    elif state.clock is None or state.clock.key != timed.key:
        state.clock = Clock(timed.key, round(draft.now + timed.seconds, 3))


def _play(draft: Draft, seat: int, chosen: Move) -> Played:
    game = draft.state.game
    assert game is not None
    reveals = game.chance.reveals
    played = draft.edition.rules.play(game, seat, chosen)
    draft.revealing |= game.chance.reveals != reveals
    draft.state.seats[seat].moves += 1
    return played


def _acting_seat(draft: Draft, command: commands.Move) -> int:
    state, sender = draft.state, draft.sender
    if sender.is_guest:
        own = state.seats_of(sender.id)
    else:
        own = [n for n, seat in enumerate(state.seats) if seat.bot and n == sender.seat]
    if not own:
        raise Denied("not_seated", "You are watching this game: only its players can move.")
    if command.seat is not None:
        if command.seat not in own:
            raise Denied("not_your_seat", "That seat is not yours.")
        return command.seat
    if len(own) == 1:
        return own[0]
    answered = [n for n in own if decision_of(draft.edition, state, n) == command.decision]
    viewed = [n for n in own if n == sender.seat]
    owing = [n for n in own if n in draft.edition.rules.owing(state.game)]
    return (answered or viewed or owing or own)[0]


def _check_playing(state: AnyState) -> None:
    if state.status == "waiting":
        raise Conflict("not_started", "The game has not started yet.")
    if state.status == "finished":
        raise Conflict("game_over", "The game is over.")
