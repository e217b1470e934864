"""Finds the moves that players have settled in advance, as the game comes to them.

They are played within the command that led to them. So nobody is awaited or alerted for them, and
undoing that command takes them back too, without setting them off again.
"""

from collections.abc import Iterator
from itertools import islice

from msgspec.json import encode

from app.games.interface import Move
from app.games.words import Refusal
from app.rooms.handlers.draft import Draft
from app.rooms.model.delta import plain
from app.rooms.model.orders import waited_for, waives
from app.rooms.model.state import Held, Missed, SeatOrders
from app.rooms.model.teammates import yet_to_ask

MOST_IN_A_ROW = 100
NO_CHOICE = "no_choice"

Step = tuple[int, Move]


def settled_moves(draft: Draft) -> Iterator[Step]:
    """Each must be played before the next is asked for."""
    if any(seat.orders for seat in draft.state.seats):
        yield from islice(iter(lambda: _next_move(draft), None), MOST_IN_A_ROW)


def _next_move(draft: Draft) -> Step | None:
    state, rules = draft.state, draft.edition.rules
    if rules.outcome(state.game):
        return None
    owing = rules.owing(state.game)
    for number, seat in enumerate(state.seats):
        if seat.orders is None:
            continue
        move = rules.orders.interjection(draft.before.state.game, state.game, number, seat.given)
        if move is None and number in owing:
            move = _answer(draft, number, seat.orders)
        if move is not None:
            return number, move
    return waived_pause(draft)


def _answer(draft: Draft, number: int, orders: SeatOrders) -> Move | None:
    game, rules, queued = draft.state.game, draft.edition.rules, orders.queued
    if not (queued and queued.move and queued.question == rules.orders.ahead(game, number)):
        if orders.suspended == rules.question(game, number):
            return None
        standing: Move | None = rules.orders.answer(game, number, orders.given)
        return standing
    move: Move = draft.edition.game.read_move(queued.move)
    orders.queued = None
    try:
        rules.play(draft.edition.states.decode(encode(draft.state)).game, number, move)
    except Refusal as refusal:
        orders.missed = Missed(queued.move, refusal.code)
        return None
    # Unlike a standing order it shows a rival's mind, which an undo could take advantage of.
    draft.others_decided |= draft.state.seats[number].guest != draft.sender.id
    return move


def waived_pause(draft: Draft) -> Step | None:
    """The way on, from a wait that everyone concerned has waived."""
    state, rules = draft.state, draft.edition.rules
    timed = rules.timed(state.game)
    if timed is None or not timed.courtesy_to or waited_for(rules, state, timed):
        return None
    concerned = {*timed.courtesy_to, *timed.defaults}
    if not any(waives(rules, state.seats[number].given) for number in concerned):
        return None
    if yet_to_ask(draft.edition, state, timed):
        return None
    for number, move in timed.defaults.items():
        seat = state.seats[number]
        if seat.guest is None:
            needs_it = number in timed.courtesy_to  # Its bot may have a card to play.
        else:
            needs_it = not waives(rules, seat.given) and _could_undo(draft, seat.guest)
        if not needs_it:
            return number, move
    return None


def _could_undo(draft: Draft, guest: str) -> bool:
    undoable = draft.state.undoable
    moved_last = guest == draft.sender.id or bool(guest == undoable.guest and undoable.steps)
    return moved_last and not draft.revealing and bool(draft.state.options.get("undo"))


def hold_back(draft: Draft, number: int, move: Move) -> bool:
    """Keep an answer until its seat's fixed time is up, if it has one."""
    due, seat = draft.before.answers_due.get(number), draft.state.seats[number]
    if not (due and seat.orders and seat.wait and (due.fixed_seconds or seat.orders.held)):
        return False
    draft.edition.rules.play(draft.before.copy_of_state().game, number, move)
    seat.orders.held = Held(seat.wait.question, plain(move), due.at)
    draft.sealed = True
    return True


def forget_the_past(draft: Draft) -> None:
    """Drop whatever was meant for a question that is no longer to come."""
    game, rules = draft.state.game, draft.edition.rules
    for number, seat in enumerate(draft.state.seats):
        if (orders := seat.orders) is None:
            continue
        question = seat.wait.question if seat.wait else None
        if orders.held and orders.held.question != question:
            orders.held = None
        if orders.suspended != question:
            orders.suspended = None
        if (queued := orders.queued) and queued.question != rules.orders.ahead(game, number):
            orders.queued = None
            if queued.move and not draft.goes_back:
                orders.missed = Missed(queued.move, NO_CHOICE)
        elif queued and seat.wait:
            orders.queued = None
        if draft.goes_back:
            orders.missed = None
