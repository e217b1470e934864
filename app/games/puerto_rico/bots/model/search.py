"""Looking ahead: each picker in turn takes the role that leaves them best placed."""

from __future__ import annotations

from app.games.puerto_rico.bots.model.board import Board
from app.games.puerto_rico.bots.model.phases import Judges, pick

LEADER = 0.5
"""How far a seat measures itself against its best rival, rather than against their mean."""
AMBITION = 0.25
"""What a point is worth for its own sake, so that a table of bots does not starve itself."""
DOUBT = 30
"""A lead counts half with so many ticks left: whoever is ahead wants the game over."""


def standing(board: Board, seat: int, judges: Judges) -> float:
    ticks = board.ticks_left()
    scores = [judge.prospects(board, each, ticks) for each, judge in enumerate(judges)]
    own = scores.pop(seat)
    lead = own - LEADER * max(scores) - (1 - LEADER) * sum(scores) / len(scores)
    return lead * DOUBT / (DOUBT + ticks) + AMBITION * own


def next_pick(board: Board, judges: Judges) -> Board:
    picker = board.next_picker
    outcomes = [pick(board, card, judges) for card in board.free_cards()]
    return max(outcomes, key=lambda outcome: standing(outcome, picker, judges))


def foresee(board: Board, seat: int, judges: Judges, picks: int) -> float:
    """A seat's standing over the coming picks. Their mean evens out the judge's errors."""
    total, weights = standing(board, seat, judges), 1
    for weight in range(2, picks + 2):
        if not board.over:
            board = next_pick(board, judges)
        total += weight * standing(board, seat, judges)
        weights += weight
    return standing(board, seat, judges) if board.over else total / weights
