"""What a node is worth if the turn's actions end on it."""

from collections.abc import Sequence
from math import exp

import numpy as np

from app.games.contagion.bots.strong.assessment import Outlook
from app.games.contagion.bots.strong.batch import Batch, Features
from app.games.contagion.bots.strong.cures import Cures
from app.games.contagion.bots.strong.network import Inputs
from app.games.contagion.bots.strong.nodes import ALL_CURED, Plan, SearchNode
from app.games.contagion.bots.strong.numbered_map import Floats, bits
from app.games.contagion.bots.strong.playbook import AnyPlaybook
from app.games.contagion.bots.strong.risk import Risk
from app.games.contagion.components import COLOURS

DECIDED = 30.0
"""The worth of a game that is won, and less that of one that is lost."""
DECIMALS = 3
"""Worths are rounded, so that no choice hangs on how a processor adds."""
FORESIGHT = 0.07
"""The worth of having arranged the next Player cards, which no feature shows."""
LAST_TURNS, MIDDLE_GAME = 4, 16
"""With fewer turns left than these, Events and then buildings have less time to pay off."""


def chance(worth: float) -> float:
    return 1 / (1 + exp(-worth))


def is_decided(plan: Plan) -> bool:
    return plan.node.cured == ALL_CURED or plan.worth <= -DECIDED


class Evaluator:
    def __init__(self, playbook: AnyPlaybook, outlook: Outlook) -> None:
        self.playbook, self.outlook = playbook, outlook
        board, atlas, seats = playbook.board, playbook.atlas, len(playbook.traits)
        self._order = [(outlook.active + wait + 1) % seats for wait in range(seats)]
        self._traits = [playbook.traits[seat] for seat in self._order]
        self.risk = Risk(board, atlas, outlook, self._traits, playbook.regions)
        self._cures = Cures(board, atlas, outlook, self._traits)
        heat = self.risk.odds[1] + self.risk.odds[2] + 0.1
        self._heat, self._even = heat / heat.sum(), np.full_like(heat, 1 / atlas.size)
        now, *soon = outlook.next_epidemic(3)
        self._setting: Features = {
            "turns_left": outlook.turns_left / 12,
            "last_turns": 2 / (1 + outlook.turns_left),
            "epidemics_left": outlook.epidemics_left / 3,
            "epidemic_now": now,
            "epidemic_soon": sum(soon),
            "rate": outlook.rate() - 2,
            "infections_ahead": outlook.turns_left * outlook.rate(outlook.epidemics_left // 2) / 30,
            "seats": seats - 3,
            "two_seats": seats == 2,
            **{role.id: role.id in playbook.roles for role in board.roles},
            **playbook.challenges(),
        }

    def worths(self, nodes: Sequence[SearchNode]) -> list[float]:
        """The logarithm of each node's odds of winning."""
        worths = self.playbook.weights.layers(self.inputs(nodes)).worth.astype(float)
        worths += [FORESIGHT * node.looked_ahead for node in nodes]
        worths = (
            worths.clip(1 - DECIDED, DECIDED - 1)
            if self.outlook.turns_left
            else worths * 0 - DECIDED
        )
        worths[[node.cured == ALL_CURED for node in nodes]] = DECIDED
        rounded: list[float] = worths.round(DECIMALS).tolist()
        return rounded

    def inputs(self, nodes: Sequence[SearchNode]) -> Inputs:
        batch = Batch(self.playbook.atlas, self._order, self._traits, nodes)
        cards, cubes, overall = self.features(batch)
        by_colour = _stacked(cards | cubes, batch.size, len(COLOURS))
        by_colour[: len(cards)] *= batch.wanted.astype(np.float32)
        return Inputs(by_colour.transpose(1, 2, 0).copy(), _stacked(overall, batch.size).T)

    def names(self) -> tuple[list[str], list[str]]:
        """Those of the `inputs`."""
        batch = Batch(self.playbook.atlas, self._order, self._traits, [self.playbook.root])
        cards, cubes, overall = self.features(batch)
        return [*cards, *cubes], [*overall]

    def features(self, batch: Batch) -> tuple[Features, Features, Features]:
        """Those of each colour's cards, of each colour's cubes, and of the whole position."""
        cards, hands = self._cures.features(batch)
        cubes, dangers = self.risk.features(batch)
        overall = hands | dangers | self._events(batch) | self._travel(batch) | self._setting
        return cards, cubes, overall

    def _events(self, batch: Batch) -> Features:
        atlas, time = self.playbook.atlas, min(1.0, self.outlook.turns_left / LAST_TURNS)
        held = bits(batch.hands.sum(axis=0))[:, atlas.size : len(atlas.ids)].T * np.float32(time)
        count = held.sum(axis=0)
        return {
            **dict(zip(atlas.ids[atlas.size :], held, strict=True)),
            "events": count,
            "events_early": count * (self.outlook.turns_left / MIDDLE_GAME),
        }

    def _travel(self, batch: Batch) -> Features:
        time = self.outlook.turns_left / MIDDLE_GAME
        saved = (self.playbook.atlas.roads - batch.maps[:, :, : len(self._heat)]).astype(np.float32)
        longest = np.array([max(map(len, works.networks), default=1) for works in batch.works])
        rails = np.array([len(works.rails) for works in batch.works])
        remoteness = batch.ways.astype(np.float32) @ self._heat
        return {
            "shortcuts": time * (saved @ self._even @ self._even)[batch.built],
            "shortcuts_to_cubes": time * (saved @ self._heat @ self._heat)[batch.built],
            "longest_network": time * longest[batch.built] / 4,
            "rails": time * rails[batch.built] / 4,
            "remoteness": remoteness.sum(axis=0) / (2 * len(remoteness)),
            "next_player_remoteness": remoteness[0] / 2,
        }


def _stacked(features: Features, *shape: int) -> Floats:
    stack = np.empty((len(features), *shape), np.float32)
    for row, values in enumerate(features.values()):
        stack[row] = values
    return stack
