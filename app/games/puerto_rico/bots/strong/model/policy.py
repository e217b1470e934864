"""How the players in the model choose their tiles, their buildings and their colonists' jobs."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from app.games.puerto_rico.bots.strong.model.boards import Boards
from app.games.puerto_rico.bots.strong.model.branches import Branches
from app.games.puerto_rico.bots.strong.model.evaluate import DECIMALS, Evaluator
from app.games.puerto_rico.bots.strong.model.pieces import Array


class Question(NamedTuple):
    seat: int
    allowed: Array
    """By option."""
    instincts: Array
    """Which of the network's instincts speaks for each option."""
    play: Callable[[Boards, Array, Array], None]
    """Takes copies of the boards, the option to play on each, and the board that each came from."""


class Policy:
    """It tries every option, and keeps the one whose outcome is judged best."""

    def __init__(self, evaluator: Evaluator, rotas: Array, random: np.random.Generator) -> None:
        self.evaluator, self.rotas, self.random = evaluator, rotas, random

    def answer(self, boards: Boards, question: Question) -> Boards:
        branches = Branches(boards, question.allowed)
        question.play(branches.boards, branches.option, branches.parent)
        if branches.boards.count == boards.count:
            return branches.boards.take(branches.parent.argsort())
        return branches.boards.take(branches.best(self.merits(branches, question)))

    def merits(self, branches: Branches, question: Question) -> Array:
        return self.evaluator.merit(branches.boards, question.seat)


class Instinctive(Policy):
    """It tries nothing, and follows what the network expected each seat to choose."""

    def __init__(self, policy: Policy, instincts: Array) -> None:
        """The instincts are those for the boards from which a role is about to be picked."""
        super().__init__(policy.evaluator, policy.rotas, policy.random)
        self.instincts = instincts.round(DECIMALS)

    def answer(self, boards: Boards, question: Question) -> Boards:
        appeal = self.instincts[question.seat, question.instincts].take(boards.origin, axis=1)
        option = np.where(question.allowed, appeal, -np.inf).argmax(axis=0)
        question.play(boards, option, np.arange(boards.count))
        return boards
