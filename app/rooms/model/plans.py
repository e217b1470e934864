"""A plan is a few moves of the player whose turn it is."""

from collections.abc import Sequence

from app.games.interface import Move
from app.games.planning import Planner
from app.refusals import Conflict
from app.rooms.model.edition import Edition


def planner_of(edition: Edition) -> Planner:
    if edition.game.planner is None:
        raise Conflict("no_plans", "This game is played one move at a time.")
    return edition.game.planner(edition.rules)


def read_moves(edition: Edition, given: Sequence[object]) -> list[Move]:
    return [edition.game.read_move(move) for move in given]


def checked_plan(edition: Edition, game: object, seat: int, given: Sequence[object]) -> list[Move]:
    """Moves that a seat may play at a stroke.

    They are tried as a sketch first: were a move refused after a draw, that would tell of the card.
    """
    planner, moves = planner_of(edition), read_moves(edition, given)
    turn = planner.turn(game)
    if turn and turn.player != seat:
        raise Conflict("not_your_turn", "It is not your turn.")
    planner.sketch(game, seat, moves)
    return moves
