"""What the contract test needs to know about Le Lab."""

from itertools import chain

from app.games.lab.components import DECK
from app.games.lab.moves import Discard, Pass, Scheme
from app.games.lab.rules.engine import LabRules
from app.games.lab.state import Step
from tests.games.contract.table import Probe

RULES = LabRules(DECK)


def places(state):
    return [
        state.infections.discards,
        state.treatments.discards,
        state.round_hand,
        state.faced,
        state.spent,
        *(player.hand for player in state.players),
        *(player.factors for player in state.players),
    ]


def invariants(state):
    return {"the dead hold no cards": not any(state.players[s].hand for s in state.eliminated)}


def sees_round_hand(state, viewer):
    return any(t.do in (Step.PICK, Step.TRIM) and t.seat == viewer for t in state.agenda[-1:])


def disguise(state, viewer, random):
    """Deal afresh every card that the viewer cannot see, and change the others' sealed answers."""
    others = [seat for seat in range(len(state.players)) if seat != viewer]
    hands = [state.players[seat].hand for seat in others]
    round_hand = [] if sees_round_hand(state, viewer) else state.round_hand
    _redeal(random, state.treatments.pile, state.treatments.discards, *hands)
    _redeal(random, state.infections.pile, state.infections.discards, round_hand)
    for seat in others:
        state.players[seat].cases = {}
        if state.quiz:
            paper = state.quiz.papers[seat]
            asked = state.quiz.questions[: len(paper.answers)]
            paper.answers = [random.choice(question.choices) for question in asked]
    if state.fight:
        state.fight.tries = [each for each in state.fight.tries if each.seat == viewer]
    if state.active is None or state.quiz:
        return
    living = [seat for seat in others if seat not in state.eliminated]
    for seat in living:
        state.players[seat].answer = None
        state.players[seat].passing = random.random() < 0.3
    if state.agenda[-1].do == Step.REACT:
        _answer_afresh(state, [seat for seat in living if seat != state.fight.patient], random)


def _redeal(random, *places):
    cards = list(chain(*places))
    random.shuffle(cards)
    for place in places:
        place[:] = [cards.pop() for _ in place]


def _answer_afresh(state, asked, random):
    for seat in asked:
        player = state.players[seat]
        schemes = [move for move in RULES.legal_moves(state, seat) if isinstance(move, Scheme)]
        player.answer = random.choice([None, random.choice(schemes or [Pass()])])
    if not RULES.owing(state):
        # The window is still open, so someone has yet to answer.
        late = state.players[random.choice(asked)]
        late.answer, late.passing = None, False


PROBE = Probe(
    option_sets=[
        {},
        {"boards": "characters", "expert": True, "reaction_seconds": 0},
        {"learning": True, "target": 3, "minutes": 20},
    ],
    decks=lambda state: [state.infections.pile, state.treatments.pile],
    places=places,
    invariants=invariants,
    disguise=disguise,
    arrangements=(Discard,),
)
