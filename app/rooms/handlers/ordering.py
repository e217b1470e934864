"""Giving standing orders and queuing answers. Nobody else learns of either until it is played."""

from app.games.interface import Played
from app.games.words import Malformed
from app.refusals import Conflict
from app.rooms.handlers import obeying, play
from app.rooms.handlers.draft import Draft, stale
from app.rooms.model import commands
from app.rooms.model.delta import plain
from app.rooms.model.orders import offered, waives
from app.rooms.model.state import Queued, SeatOrders


def set_orders(draft: Draft, command: commands.SetOrders) -> None:
    number, orders = _own_orders(draft, command.seat)
    rules = draft.edition.rules
    kinds = {order.id: order.kind for order in offered(rules, draft.state)}
    named = {*command.give, *command.revoke}
    if not named <= kinds.keys():
        raise Malformed("unknown_order", "This table has no such standing order.")
    new = {*command.give} - {*orders.given, *command.revoke}
    orders.given = [each for each in kinds if each in {*orders.given, *new} - {*command.revoke}]
    orders.stops_chosen |= all(kinds[each] == "stop" for each in named)
    if draft.state.paused:
        return
    # An order that is given in answer to its question answers it.
    if number in draft.before.owing and (
        move := rules.orders.answer(draft.state.game, number, new)
    ):
        play.move(draft, commands.Move(command.id, plain(move), number))
    elif waives(rules, new) and obeying.waived_pause(draft):
        draft.sealed = False
        play.go_on(draft, Played([]))


def queue(draft: Draft, command: commands.Queue) -> None:
    number, orders = _own_orders(draft, command.seat)
    game, rules = draft.state.game, draft.edition.rules
    question = rules.orders.ahead(game, number)
    if command.question not in (None, question):
        raise stale()
    if question is None:
        raise Conflict("nothing_ahead", "No question is on its way to you just now.")
    if number in draft.before.owing:  # It arrived while they were choosing.
        if command.move is not None:
            play.move(draft, commands.Move(command.id, command.move, number))
        return
    move = None if command.move is None else draft.edition.game.read_move(command.move)
    if move is not None and move not in rules.orders.preview(game, number).legal:
        # For the rules' own reason, if they have one.
        copy = draft.before.copy_of_state().game
        rules.play(rules.orders.skipping_to(copy, number), number, move)
        raise Conflict("cannot_queue", "That must wait for your turn.")
    orders.queued, orders.missed = Queued(question, plain(move)), None


def unqueue(draft: Draft, command: commands.Unqueue) -> None:
    _, orders = _own_orders(draft, command.seat)
    orders.queued = orders.missed = None


def more_time(draft: Draft, command: commands.MoreTime) -> None:
    """Any hand may ask for it, so that asking proves nothing."""
    number, orders = _own_orders(draft, command.seat)
    due, wait = draft.before.answers_due.get(number), draft.state.seats[number].wait
    if not (due and due.fixed_seconds and wait):
        raise stale()
    orders.suspended = wait.question


def _own_orders(draft: Draft, named: int | None) -> tuple[int, SeatOrders]:
    draft.check_playing()
    number = draft.acting_seat(named)
    seat = draft.state.seats[number]
    seat.orders = seat.orders or SeatOrders()
    draft.sealed = True
    return number, seat.orders
