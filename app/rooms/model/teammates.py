"""Bots that take part in their team's play: they act out of turn, and listen to people.

They are those whose level is in `Game.interjections`. A stand-in for a person is never one.
"""

from app.games.interface import Timed
from app.rooms.model.edition import Edition
from app.rooms.model.orders import waited_for
from app.rooms.model.state import AnyState, Listening


def teammates(edition: Edition, state: AnyState) -> list[int]:
    levels = edition.game.interjections
    return [n for n, seat in enumerate(state.seats) if seat.bot in levels] if levels else []


def has_told_all(edition: Edition, state: AnyState, seat: int) -> bool:
    return edition.rules.courtesy(state.game, seat) is None


def yet_to_ask(edition: Edition, state: AnyState, timed: Timed | None) -> list[int]:
    """The bots that must have their say before the timed decision ends.

    Everyone can see the table wait for them, so only a bot that has told its cards is asked.
    """
    if timed is None or state.bots_wait or not (bots := teammates(edition, state)):
        return []
    wanting = {*edition.rules.may_interject(state.game)}
    if timed.seconds and waited_for(edition.rules, state, timed):
        # The clock will answer for these, and they would never get to play a card.
        wanting.update(seat for seat in timed.defaults if seat in timed.courtesy_to)
    if state.interjections and state.interjections.key == timed.key:
        wanting.difference_update(state.interjections.asked)
    return [seat for seat in bots if seat in wanting and has_told_all(edition, state, seat)]


def moves_made(state: AnyState) -> int:
    """It only ever goes up, so it names the moment about which a bot was asked."""
    return sum(seat.moves for seat in state.seats)


def listener(edition: Edition, state: AnyState) -> tuple[int, int] | None:
    """The seat of the bot that has actions to take, if it listens, and the number of its turn."""
    game, bots = edition.game, teammates(edition, state)
    if not (bots and game.cooperative and game.planner and state.status == "playing"):
        return None
    turn = game.planner(edition.rules).turn(state.game)
    return (turn.player, turn.number) if turn and turn.player in bots else None


def listening_now(edition: Edition, state: AnyState) -> Listening | None:
    found = listener(edition, state)
    return state.seats[found[0]].listening if found else None
