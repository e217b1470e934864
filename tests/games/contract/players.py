"""Who moves next, and how. A player is a function from a state to a seat and its move."""

from collections import defaultdict

import msgspec

from app.games.interface import Situation, consult

OUT_OF_TURN = 0.1
TIME_RUNS_OUT = 0.2
LIGHT_EFFORT = 0.05


def by_type(moves):
    """Moves in groups of one type, in an order that does not depend on the rules' own."""
    groups = defaultdict(list)
    for move in sorted(moves, key=msgspec.json.encode):
        groups[type(move)].append(move)
    return list(groups.values())


def wanderer(table, random):
    """Plays every seat at random, out of turn too, and sometimes lets a clock run out.

    It picks a type of move first, so that one rare move is not lost among fifty of a kind.
    """

    def choose(state):
        rules = table.rules
        owing, timed = rules.owing(state), rules.timed(state)
        if timed and (not owing or random.random() < TIME_RUNS_OUT):
            return random.choice(sorted(timed.defaults.items()))
        seats = table.seats if random.random() < OUT_OF_TURN else owing
        legal = {seat: rules.legal_moves(state, seat) for seat in seats}
        seat = random.choice([seat for seat in seats if legal[seat]])
        return seat, random.choice(random.choice(by_type(legal[seat])))

    return choose


def bots(table, random, level):
    """Bots as a room runs them: asked only when they owe a decision, and shown only their view."""

    def choose(state):
        rules = table.rules
        if not rules.owing(state):
            return min(rules.timed(state).defaults.items())
        seat = random.choice(rules.owing(state))
        view, legal = rules.view(state, seat), rules.legal_moves(state, seat)
        situation = Situation(table.game.components, seat, view, legal, random, LIGHT_EFFORT)
        return seat, consult(table.game.bot(level), situation).move

    return choose
