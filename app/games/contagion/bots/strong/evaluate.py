"""What a node is worth if the turn's actions end on it."""

from collections.abc import Mapping, Sequence
from math import exp

import numpy as np
from msgspec.structs import replace
from numpy.typing import ArrayLike

from app.games.contagion.bots.strong.assessment import Outlook
from app.games.contagion.bots.strong.batch import Batch
from app.games.contagion.bots.strong.cures import Cures
from app.games.contagion.bots.strong.network import Inputs
from app.games.contagion.bots.strong.nodes import ALL_CURED, Plan, SearchNode
from app.games.contagion.bots.strong.numbered_map import Floats, bits
from app.games.contagion.bots.strong.playbook import AnyPlaybook
from app.games.contagion.bots.strong.risk import Risk

DECIDED = 30.0
"""The worth of a game that is won. One that is lost is worth no more than its opposite."""
DECIMALS = 3
"""Worths are rounded, so that no choice hangs on how a processor adds."""
PLAINLY_WORSE, NOTICEABLE = 0.55, 0.03
"""A loss of worth, which in an even game is 13 chances in 100; and a loss of chance."""
LAST_TURNS, MIDDLE_GAME = 4, 16
"""With fewer turns left than these, Events and then buildings have less time to pay off."""


def chance(worth: float) -> float:
    return 1 / (1 + exp(-worth))


def is_plainly_worse(worth: float, best: float) -> bool:
    """Odds alone will not do: they swing widely in a game that is all but won, or all but lost."""
    matters = best == DECIDED or chance(best) - chance(worth) > NOTICEABLE
    return matters and worth < best - PLAINLY_WORSE


def is_decided(plan: Plan) -> bool:
    return plan.node.cured == ALL_CURED or plan.worth <= -DECIDED


class Evaluator:
    def __init__(self, playbook: AnyPlaybook, outlook: Outlook) -> None:
        board, atlas, seats = playbook.board, playbook.atlas, len(playbook.traits)
        self._handicap = 0.0
        if not outlook.turns_left:
            # Only a win will do. The nodes nearest to one would be best with one more turn.
            outlook = replace(outlook, active=(outlook.active - 1) % seats, draws=0, infections=0)
            self._handicap = 2 * DECIDED
        self.playbook, self.outlook = playbook, outlook
        self._order = [(outlook.active + wait + 1) % seats for wait in range(seats)]
        self._traits = [playbook.traits[seat] for seat in self._order]
        self._risk = Risk(board, atlas, outlook, self._traits, playbook.regions)
        self._cures = Cures(board, atlas, outlook, self._traits)
        waits, roles = np.arange(seats)[:, None], [[playbook.roles[seat]] for seat in self._order]
        self._players = {
            **{role.id: np.array(roles) == role.id for role in board.roles},
            "bias": 1,
            "plays_next": waits == 0,
            "is_active": waits == seats - 1,
            "wait": waits / 4,
        }
        now, *soon = outlook.next_epidemic(3)
        self._overall = {
            "bias": 1,
            "turns_left": outlook.turns_left / MIDDLE_GAME,
            "last_turns": 2 / (1 + outlook.turns_left),
            "epidemics_left": outlook.epidemics_left / 3,
            "epidemic_now": now,
            "epidemic_soon": sum(soon),
            "rate": outlook.rate() - 2,
            "infections_ahead": outlook.turns_left * outlook.rate(outlook.epidemics_left // 2) / 30,
            "draws": outlook.draws / 2,
            "quiet": outlook.infections == 0,
            "seats": seats - 3,
            "two_seats": seats == 2,
        }

    def worths(self, nodes: Sequence[SearchNode]) -> list[float]:
        """The logarithm of each node's odds of winning."""
        learned = self.playbook.weights.layers(self._inputs(nodes)).worth.astype(float)
        worths = (learned + self.playbook.allowances(nodes)).clip(1 - DECIDED, DECIDED - 1)
        worths -= self._handicap
        worths[[node.cured == ALL_CURED for node in nodes]] = DECIDED
        rounded: list[float] = worths.round(DECIMALS).tolist()
        return rounded

    def _inputs(self, nodes: Sequence[SearchNode]) -> Inputs:
        batch = Batch(self.playbook.atlas, self._order, self._traits, nodes)
        cards, cubes = self._cures.features(batch), self._risk.features(batch)
        colours = _stacked(batch.wanted.shape, cards.colours, cubes.colours)
        colours[..., : len(cards.colours)] *= batch.wanted[..., None]
        return Inputs(
            _stacked(batch.counts.shape, cards.suits),
            _stacked(batch.pawns.shape, cards.players, cubes.players, self._players),
            colours,
            _stacked(
                (len(nodes),), cards.overall, cubes.overall, self._assets(batch), self._overall
            ),
        )

    def _assets(self, batch: Batch) -> Mapping[str, ArrayLike]:
        """The team's Events and what it has built, which count for less as time runs out."""
        atlas, turns, heat = self.playbook.atlas, self.outlook.turns_left, self._risk.heat
        held = bits(batch.hands.sum(axis=0))[:, atlas.size : len(atlas.ids)].T
        saved = (atlas.roads - batch.maps[:, :, : atlas.size]).astype(np.float32)
        longest = np.array([max(map(len, works.networks), default=0) for works in batch.works])
        rails, time = np.array([len(works.rails) for works in batch.works]), turns / MIDDLE_GAME
        return {
            **dict(zip(atlas.ids[atlas.size :], held * min(1.0, turns / LAST_TURNS), strict=True)),
            "events": time * held.sum(axis=0),
            "shortcuts": time * saved.mean(axis=(1, 2))[batch.built],
            "shortcuts_to_cubes": time * (saved @ heat @ heat)[batch.built],
            "longest_network": time * longest[batch.built] / 4,
            "rails": time * rails[batch.built] / 4,
        }


def _stacked(shape: tuple[int, ...], *groups: Mapping[str, ArrayLike]) -> Floats:
    features = [values for group in groups for values in group.values()]
    stack = np.empty((len(features), *shape), np.float32)
    for row, values in enumerate(features):
        stack[row] = values
    return stack.transpose(*range(1, stack.ndim), 0)
