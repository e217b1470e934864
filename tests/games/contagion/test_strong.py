"""The parts of the `strong` bot that both games share."""

from random import Random

import pytest

from app.games.contagion.bots.strong import rollouts
from app.games.contagion.bots.strong.suggestions import follow
from app.games.contagion.components import COLOURS
from app.games.contagion.moves import Accept, EndActions, GiveCard, Hold, PlayEvent
from app.games.pandemic.moves import Drive
from tests.games.contagion.planning_positions import choices_at, turns
from tests.games.contract.players import by_type
from tests.games.pandemic.positions import BLUE, BLUES, player, position

each_game = pytest.mark.parametrize("name", ["pandemic", "iberia"])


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


def test_rollouts_overrule_a_plan_that_leaves_the_last_set_a_card_short():
    game = position(
        player(at="chicago", hand=["chicago"]),
        player(at="chicago", hand=BLUES[1:]),
        cured=set(COLOURS) - {BLUE},
        cards_left=2,
    )
    choices = choices_at("pandemic", game.state)
    leaving, giving = (
        follow(choices, [*moves, EndActions()])[0]
        for moves in ([Drive("montreal")], [GiveCard(1, "chicago")])
    )
    leaving.worth = giving.worth = 0

    assert rollouts.best_of(choices.playbook, [leaving, giving], Random(0), 1) is giving
    assert rollouts.best_of(choices.playbook, [leaving, giving], Random(0), 0) is leaving
