"""The shared steps under a game of their own: three towns, and a choice inside an outbreak."""

import msgspec

from app.games.chance import Chance
from app.games.contagion.components import Board, City, Colour, Edge
from app.games.contagion.events import Cause
from app.games.contagion.moves import Accept, Decline
from app.games.contagion.rules.engine import SharedStep
from app.games.contagion.rules.game import ContagionGame, DecisionStep
from app.games.contagion.rules.infection import AddCubes, NextOutbreak, infect
from app.games.contagion.rules.turn import ActionPhase, BeginTurn
from app.games.contagion.state import ContagionState, Player

RED = Colour.RED
TOWNS = Board(
    cubes_per_colour=24,
    hand_limit=7,
    outbreak_limit=8,
    infection_rates=(1,),
    colours=(),
    roles=(),
    event_cards=(),
    cities=tuple(City(town, town, RED) for town in "abc"),
    edges=(Edge("a", "b"), Edge("a", "c"), Edge("b", "c")),
)


class Gate(DecisionStep, frozen=True):
    """Let this cube into the walled town?"""

    source: str

    def answer(self, game, move):
        def effect():
            if move == Accept():
                game.state.gate_open = True
                game.push(AddCubes("c", RED, 1, Cause.OUTBREAK, self.source))

        return effect


class State(ContagionState, kw_only=True):
    agenda: list[SharedStep | ActionPhase | Gate]
    gate_open: bool = False


class Walled(ContagionGame):
    cures = 0

    def action_steps(self):
        return [ActionPhase(self.state.active)]

    def judge_event(self, seat, card):
        raise AssertionError("This game has no Event cards.")

    def spread(self, city, colour, count, cause):
        self.push(AddCubes(city, colour, count, cause), NextOutbreak())

    def intercept(self, city, colour, count, source):
        if city == "c" and not self.state.gate_open:
            self.push(Gate(0, source))
            return 0
        self.state.gate_open = False
        return count


def answer(game, move):
    game = Walled(TOWNS, msgspec.json.decode(msgspec.json.encode(game.state), type=State))
    game.state.agenda.pop().judge(game, 0, move)()
    game.advance()
    return game


def test_an_outbreak_chain_can_stop_for_choices_be_saved_and_resume():
    state = State(
        Chance.seeded(0),
        open_hands=True,
        pause_seconds=0,
        epidemic_cards=0,
        players=[Player("a")],
        supply={RED: 18},
        cubes={"a": {RED: 3}, "b": {RED: 3}},
        agenda=[BeginTurn(0)],
    )
    game = Walled(TOWNS, state)
    infect(game, "a", 1, Cause.INFECTION)
    game.advance()
    assert (game.decision, game.state.outbreaks) == (Gate(0, "a"), 1)

    game = answer(game, Decline())
    assert (game.decision, game.state.outbreaks) == (Gate(0, "b"), 2)

    game = answer(game, Accept())
    assert game.state.cubes == {"a": {RED: 3}, "b": {RED: 3}, "c": {RED: 1}}
    assert (game.decision, game.state.broken_out) == (ActionPhase(0), [])
