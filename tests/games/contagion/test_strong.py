"""The parts of the `strong` bot that both games share."""

from random import Random

import numpy as np
import pytest

from app.games.contagion.bots.strong import rollouts
from app.games.contagion.bots.strong.suggestions import follow
from app.games.contagion.moves import Accept, Hold, PlayEvent
from app.games.registry import GAMES
from scripts.contagion_fitting import Fitting
from scripts.tune_contagion import SelfPlay
from tests.games.contract.players import bots, by_type
from tests.games.contract.table import Probe, Table

each_game = pytest.mark.parametrize("name", ["pandemic", "iberia"])


def choices_at(name, state):
    players = SelfPlay(GAMES[name])
    return players.shipped.choices(players.situation(state, state.active))


def turns(name, seed):
    """The start of every third turn of a game between `basic` bots."""
    table = Table(GAMES[name], Probe.of(GAMES[name]), 4, {})
    state, _ = table.start(seed)
    choose, turn = bots(table, Random(seed), "basic"), 0
    while not state.ending:
        if state.turn > turn + 2 and table.rules.view(state, None).step.type == "actions":
            turn = state.turn
            yield table, table.copy(state)
        table.rules.play(state, *choose(state))


@each_game
@pytest.mark.parametrize("seed", range(2))
def test_its_model_knows_every_action_and_agrees_with_the_rules_on_what_it_does(name, seed):
    random, tried = Random(seed), set()
    for table, state in turns(name, seed):
        choices = choices_at(name, state)
        choices.root.actions_left = 1
        for move in map(random.choice, by_type(choices.legal)):
            if isinstance(move, Hold | PlayEvent):
                continue
            plan = follow(choices, [move])[0]
            after = table.copy(state)
            for each in plan.moves:
                table.rules.play(after, state.active, each)
                if table.rules.view(after, None).step.type == "consent":
                    table.rules.play(after, table.rules.owing(after)[0], Accept())
            tried.add(type(move))
            if table.rules.view(after, None).step.type == "actions" and plan.steps:
                real, planned = choices_at(name, after).playbook.root, plan.node
                for part in "pawns", "hands", "cubes", "cured", "works", "tokens":
                    assert getattr(planned, part) == getattr(real, part), (plan.moves, part)
    assert len(tried) > 4


@each_game
def test_sampled_turns_use_up_the_deck_and_bring_each_epidemic_once(name):
    _, state = next(turns(name, 0))
    outlook, random = choices_at(name, state).playbook.outlook, Random(0)
    epidemics, struck = outlook.epidemics_left, 0

    while outlook.turns_left:
        luck = rollouts.sample(outlook, 4, random)
        assert luck.cards & outlook.unseen == luck.cards
        struck += [cubes for _, cubes in luck.infections].count(3)
        outlook = luck.outlook

    assert struck + outlook.epidemics_left == epidemics
    assert outlook.epidemics_left <= sum(outlook.piles) < 2
    assert sorted(sum(outlook.layers, outlook.discards)) == list(range(48))


def test_fitting_hands_back_weights_that_agree_with_its_own_on_the_raw_features():
    players = SelfPlay(GAMES["pandemic"])
    players.weights = players.shipped.playbook.weights
    state = players.deal(0)
    choices = players.next_turn(state, [])
    best, *others = choices.plans()
    players.compare(choices, [best, *players.rivals(best, others)])
    inputs = players.experience.inputs()
    fitting = Fitting(players.weights, players.experience)

    raw = fitting.raw(fitting.weights).layers(inputs).worth

    assert np.allclose(raw, fitting.weights.layers(fitting.standard(inputs)).worth, atol=0.01)
