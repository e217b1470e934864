"""Commands that move the game: a seat's move, a clock running out, and a pause."""

from app.games.interface import Event, Move, Played, Secret
from app.refusals import Conflict
from app.rooms.handlers import (
    ceilings,
    clocks,
    courtesies,
    ending,
    interjecting,
    last_round,
    listening,
    obeying,
)
from app.rooms.handlers.draft import Draft, stale
from app.rooms.model import commands, events
from app.rooms.model.deadlines import bot_may_play_from
from app.rooms.model.delta import plain
from app.rooms.model.events import AddressedEvent
from app.rooms.model.plans import checked_plan
from app.rooms.model.position import Awaited
from app.rooms.model.state import Clock, SealedMove, Undoable, UndoStep
from app.rooms.model.teammates import yet_to_ask

MOST_UNDO_STEPS = 30
MOST_SEALED_MOVES = 50


def move(draft: Draft, command: commands.Move) -> None:
    draft.check_running()
    number = _acting_seat(draft, command)
    chosen = draft.edition.game.read_move(command.move)
    if command.decision not in (None, draft.before.seat_view(number).decision):
        raise stale()
    rest: list[Move] = []
    if command.then:
        plan = [command.move, *command.then]
        _, *rest = checked_plan(draft.edition, draft.state.game, number, plan)
    if draft.sender.is_guest and obeying.hold_back(draft, number, chosen):
        return
    if interjecting.put_off(draft, number, chosen):
        return
    if orders := draft.state.seats[number].orders:
        orders.missed = None
    played = apply_move(draft, number, chosen)
    for later in rest:
        played.events += apply_move(draft, number, later).events
    draft.sealed = played.sealed
    if not played.sealed:
        played.events += obey_orders(draft)
    _note_progress(draft, number)
    if draft.sender.is_guest:
        ending.note_played_on(draft)

    seat = draft.state.seats[number]
    # Who gave the last of the sealed answers is as secret as the answers were.
    last_answer = not played.sealed and draft.before.sealed_answers_given
    in_secret = played.sealed or last_answer
    late = seat.kind == "human" and not draft.sender.is_guest
    if late:
        draft.events.append(
            AddressedEvent(events.TimedOut(number), (number,) if in_secret else None)
        )
    if not in_secret:
        seat.late = late
    if not (in_secret or draft.idle):
        seat.wait = None

    if not (played.sealed or draft.idle):
        draft.state.bots_wait = False

    if played.sealed:
        _keep_sealed(draft.state.undoable, SealedMove(number, plain(chosen)))
    elif last_answer:
        draft.state.undoable = Undoable(stopped_by="reveal")
    else:
        _keep_for_undo(draft, number)
    follow_up(draft, played)


def bot_move(draft: Draft, command: commands.BotMove) -> None:
    draft.check_running()
    number, game = _acting_seat(draft, command), draft.edition.game
    seat = draft.state.seats[number]
    if command.interjects_at is not None:
        interjecting.note_asked(draft, number, command.interjects_at)
    if command.reply:
        listening.tell_reply(draft, number, command.reply)
    # A plan may tell of a hand, so a bot speaks only when it sees nothing that others do not.
    frank = game.cooperative and draft.edition.rules.shows_all_the_same(draft.state.game)
    if frank and command.aim and command.aim != seat.aim:
        seat.aim = command.aim
        draft.tell(events.BotPlanned(number, command.aim))
    move(draft, command)


def bot_pass(draft: Draft, command: commands.BotPass) -> None:
    """Nobody is told, unless it was all that the game was waiting for."""
    draft.check_running()
    ready = interjecting.note_asked(draft, command.seat, command.asked_at).ready
    timed = draft.before.timed
    assert timed is not None
    if ready is not None and not yet_to_ask(draft.edition, draft.state, timed):
        go_on(draft, Played(apply_move(draft, ready, timed.defaults[ready]).events))
    elif obeying.waived_pause(draft):
        go_on(draft, Played([]))
    else:
        draft.sealed = True


def take_hint(draft: Draft, command: commands.TakeHint) -> None:
    draft.check_running()
    draft.own_seats(command.seat)
    if command.decision != draft.before.seat_view(command.seat).decision:
        raise stale()
    seat = draft.state.seats[command.seat]
    if seat.hinted_at == command.decision:
        return
    seat.hinted, seat.hinted_at = True, command.decision
    # Among several who are asked at once, it would show who has yet to answer.
    draft.sealed = len(draft.before.waiting_for) > 1
    if not draft.sealed:
        _tell_of_hints(draft)


def time_up(draft: Draft, command: commands.TimeUp) -> None:
    """Play the default for each seat that still owes its answer."""
    draft.check_running()
    state, rules = draft.state, draft.edition.rules
    if state.clock is None or clock_id(state.clock) != command.id or draft.now < state.clock.ends:
        raise stale()
    key, state.clock, state.set_aside = state.clock.key, None, {}
    told = Played([])
    timed = rules.timed(state.game)
    for seat in list(timed.defaults) if timed else []:
        # One default may settle the decision, or change the others'.
        timed = rules.timed(state.game)
        if timed and timed.key == key and seat in timed.defaults:
            due = draft.before.answers_due.get(seat)
            told.events += apply_move(draft, seat, due.move if due else timed.defaults[seat]).events
    go_on(draft, told)


def orders_due(draft: Draft, _command: commands.OrdersDue) -> None:
    """Answer for each seat whose order's time has come."""
    draft.check_running()
    state, rules = draft.state, draft.edition.rules
    ripe = {seat: due for seat, due in draft.before.answers_due.items() if due.at <= draft.now}
    if not ripe:
        raise stale()
    told = Played([], sealed=True)
    for number, due in ripe.items():
        # One answer may settle the decision.
        if rules.question(state.game, number) != rules.question(draft.before.state.game, number):
            continue
        seat = state.seats[number]
        if seat.orders:
            seat.orders.held = None
        # So that a deserter can be replaced. In a sealed decision, it would show whose stop it was.
        if due.stop and (not draft.before.timed or len(draft.before.waiting_for) == 1):
            seat.late = True
        played = apply_move(draft, number, due.move)
        told.events += played.events
        told.sealed &= played.sealed
        if played.sealed:
            _keep_sealed(state.undoable, SealedMove(number, plain(due.move)))
    draft.sealed = told.sealed
    if told.sealed:
        follow_up(draft, told)
    else:
        go_on(draft, told)


def go_on(draft: Draft, told: Played) -> None:
    """After moves that nobody has made in person, and that nobody can take back."""
    told.events += obey_orders(draft)
    draft.state.undoable = Undoable(stopped_by="reveal" if draft.revealing else "others")
    follow_up(draft, told)


def obey_orders(draft: Draft) -> list[Event | Secret]:
    told = []
    for seat, chosen in obeying.settled_moves(draft):
        told += apply_move(draft, seat, chosen).events
        draft.state.seats[seat].wait = None
    return told


def pause(draft: Draft, _command: commands.Pause) -> None:
    draft.check_running()
    draft.check_organiser_if_any()  # A pause would hold off the last round, and so the class.
    draft.check_player_or_host()
    draft.state.paused_at = draft.now
    draft.tell(events.TablePaused(), draft.sender.id)


def resume(draft: Draft, _command: commands.Resume) -> None:
    draft.check_playing()
    draft.check_organiser_if_any()
    draft.check_player_or_host()
    state = draft.state
    if state.paused_at is None:
        raise Conflict("not_paused", "The game is not paused.")
    state.paused_for, state.paused_at = draft.context.service_time - state.paused_at, None
    draft.tell(events.TableResumed(), draft.sender.id)
    told = Played(obey_orders(draft))  # Those given during the pause.
    if state.game != draft.before.state.game:
        go_on(draft, told)


def wake_bots(draft: Draft, _command: commands.WakeBots) -> None:
    draft.check_player_or_host()
    if draft.state.bots_wait:
        draft.state.bots_wait, draft.state.moved_at = False, draft.now


def clock_id(clock: Clock) -> str:
    """The id of the command that ends this clock: the same on every worker, so it ends once."""
    return f"{clock.key}@{clock.ends:.3f}"


def apply_move(draft: Draft, seat: int, chosen: Move) -> Played:
    game = draft.state.game
    assert game is not None
    reveals = game.chance.reveals
    played = draft.edition.rules.play(game, seat, chosen)
    draft.revealing |= game.chance.reveals != reveals
    draft.state.seats[seat].moves += 1
    return played


def follow_up(draft: Draft, played: Played) -> None:
    """Bring the room in step with its game."""
    state, rules = draft.state, draft.edition.rules
    assert state.game is not None
    if not played.sealed:
        _tell_of_hints(draft)
        ending.lapse_if_played_on(draft)
    draft.events += map(AddressedEvent.of, played.events)
    if played.sealed:
        return
    if draft.revealing:
        courtesies.play_for_bots(draft)
    if not (draft.idle and draft.sender.is_guest):  # Or a quick hand could put off a bot for ever.
        state.moved_at = draft.now
    state.outcome = rules.outcome(state.game)
    if state.last_round and not state.outcome and last_round.is_over(draft, state.last_round):
        ending.cut_short(draft, ending.TIME_CALLED)
    draft.awaited = Awaited() if state.outcome else Awaited.of(rules, state.game)
    clocks.follow(draft, draft.awaited)
    obeying.forget_the_past(draft)
    interjecting.forget_the_past(draft, draft.awaited.timed)


def _note_progress(draft: Draft, number: int) -> None:
    state, progress = draft.state, draft.edition.rules.progress
    draft.idle = progress(state.game) == progress(draft.before.state.game)
    ceilings.count_move(draft, number)
    if draft.sealed:
        return
    if draft.idle:
        timed = draft.sender.is_guest and not state.clock
        if timed and clocks.is_overdue(state, state.seats[number].wait, draft.now):
            raise Conflict("out_of_time", "Your time has run out, so a bot makes this decision.")
        clocks.set_aside(draft)
    elif draft.revealing or draft.sender.id != state.undoable.guest:
        state.set_aside.clear()  # No undo can go back there.


def _tell_of_hints(draft: Draft) -> None:
    for number, seat in enumerate(draft.state.seats):
        if seat.hinted:
            seat.hinted = False
            draft.tell(events.HintTaken(number))


def _keep_for_undo(draft: Draft, seat: int) -> None:
    state = draft.state
    guest = draft.sender.id if draft.sender.is_guest else None
    if draft.revealing:
        state.undoable = Undoable(guest, stopped_by="reveal")
        return
    if draft.others_decided:
        state.undoable = Undoable(stopped_by="others")
        return
    if guest is None or guest != state.undoable.guest:
        state.undoable = Undoable(guest, stopped_by="others")
    if guest and state.options.get("undo"):
        state.undoable.steps.append(UndoStep(draft.before.number + 1, draft.before.seq + 1, seat))
        del state.undoable.steps[:-MOST_UNDO_STEPS]


def _keep_sealed(undoable: Undoable, sealed: SealedMove) -> None:
    if undoable.steps:
        undoable.steps[-1].sealed.append(sealed)
        if len(undoable.steps[-1].sealed) > MOST_SEALED_MOVES:
            undoable.steps.clear()


def _acting_seat(draft: Draft, command: commands.Move) -> int:
    state, sender = draft.state, draft.sender
    if not sender.is_guest and sender.seat is not None:
        # Its player may have come back while the bot was thinking.
        allowed_from = bot_may_play_from(state, state.seats[sender.seat], draft.context.pace)
        if allowed_from is None or draft.now < allowed_from:
            raise stale()
        return sender.seat
    own = draft.own_seats(command.seat)
    if command.seat is not None:
        return command.seat
    if len(own) == 1:
        return own[0]
    answered = [n for n in own if draft.before.seat_view(n).decision == command.decision]
    viewed = [n for n in own if n == sender.seat]
    owing = [n for n in own if n in draft.before.owing]
    return (answered or viewed or owing or own)[0]
