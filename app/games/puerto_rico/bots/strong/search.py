"""Choosing a move: a glance at each, then a look at the picks that would follow the best few."""

from collections.abc import Sequence
from random import Random

import numpy as np

from app.games.puerto_rico.bots.basic.assessment import Assessment
from app.games.puerto_rico.bots.strong.choice import Choice
from app.games.puerto_rico.bots.strong.model.boards import Boards
from app.games.puerto_rico.bots.strong.model.evaluate import CHANCE, WIN, merit
from app.games.puerto_rico.bots.strong.model.phases import pick
from app.games.puerto_rico.bots.strong.model.pieces import Array
from app.games.puerto_rico.bots.strong.model.policy import Instinctive, Policy
from app.games.puerto_rico.bots.strong.trial import Trial
from app.games.puerto_rico.moves import (
    Build,
    Decline,
    Pass,
    PickRole,
    Place,
    Produce,
    PuertoRicoMove,
    Settle,
    Store,
    TakeExtra,
    UseHacienda,
    Welcome,
)

SHORTLIST = 4
"""The most moves that are followed beyond their own phase."""
BREADTHS = (3, 3, 2, 2)
"""The most roles that are followed at each pick to come."""
HOPELESS = 2.5
"""A move or a role whose merit trails the best by so much is not followed."""
TRUST = 0.8
"""The weight of what the next pick shows, against the glance. Blending evens out their errors."""


def choose(
    assessment: Assessment, legal: Sequence[PuertoRicoMove], random: Random, effort: float
) -> Choice:
    moves = _worth_trying(assessment, legal)
    arranges = isinstance(moves[0], Place)
    if len(moves) == 1 and not arranges:
        return Choice(moves[0])
    trial, seat = Trial(assessment, random, effort), assessment.seat
    if arranges:
        moves = [*trial.placements()]
    boards = trial.after(moves)
    forecast = trial.policy.evaluator.forecast(boards)
    # A win in hand is taken, however much the lead might still grow.
    glance = merit(forecast, seat) + WIN * (boards.over & (forecast[CHANCE, seat].round(2) == 1))
    ranked = np.argsort(-glance, kind="stable")
    close = ranked[glance[ranked] >= glance.max() - HOPELESS][:SHORTLIST]
    if len(close) > 1:
        breadths = BREADTHS[: round(len(BREADTHS) * effort)]
        seen = foresee(boards.take(close), forecast[..., close], trial.policy, breadths)
        forecast[..., close] = seen
        ranked[: len(close)] = close[np.argsort(-merit(seen, seat), kind="stable")]
    if len(moves) == 1:
        return Choice(moves[0])
    best, second = ranked[:2]
    rivals = assessment.clockwise()[1:]
    spared = max(rivals, key=lambda rival: np.diff(merit(forecast, rival)[[best, second]])[0])
    return Choice(moves[best], trial.gains(boards, best), moves[second], spared)


def foresee(boards: Boards, glance: Array, policy: Policy, breadths: Sequence[int]) -> Array:
    """Better forecasts for these boards: each picker in turn takes the role that suits them."""
    going = np.flatnonzero(~boards.over)
    if not (breadths and going.size):
        return glance
    boards, evaluator = boards.take(going), policy.evaluator
    roles = pick(boards, boards.card_free > 0, Instinctive(policy, evaluator.instincts(boards)))
    forecast = evaluator.forecast(roles.boards)
    close = roles.shortlist(merit(forecast, boards.picker), breadths[0], HOPELESS)
    seen = foresee(roles.boards.take(close), forecast[..., close], policy, breadths[1:])
    forecast[..., close] = seen
    merits = np.full(roles.boards.count, -np.inf)
    merits[close] = merit(seen, boards.picker)
    # In the last round, what lies ahead is soon the final score itself.
    trust = np.where(boards.last_round, 1, TRUST)
    blended = glance.copy()
    blended[..., going] += trust * (forecast[..., roles.best(merits)] - glance[..., going])
    return blended


def _worth_trying(assessment: Assessment, legal: Sequence[PuertoRicoMove]) -> list[PuertoRicoMove]:
    """Nothing free is declined, but the last space is kept for a tile that the bot can choose."""
    if UseHacienda() in legal and len(assessment.me.island) < assessment.box.island_spaces - 1:
        return [UseHacienda()]
    return [move for move in legal if not _wasteful(move, legal)]


def _wasteful(move: PuertoRicoMove, legal: Sequence[PuertoRicoMove]) -> bool:
    match move:
        case PickRole(decline_colonist=True) | PickRole(decline_doubloon=True):
            return True
        case UseHacienda() | Decline():
            return True
        case Welcome(count):
            return Welcome(count + 1) in legal
        case Store(keep):
            return not keep
        case Settle(tile, hospice=False):
            return Settle(tile, hospice=True) in legal
        case Build(building, university=False):
            return Build(building, university=True) in legal
        case Pass():
            return any(isinstance(other, Produce | TakeExtra | Settle) for other in legal)
    return False
