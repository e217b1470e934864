"""What the contract test needs to know about Iberia."""

from app.games.contagion.board import Colour
from app.games.contagion.infection import FULL
from app.games.contagion.moves import Arrange
from app.games.iberia.board import PENINSULA
from app.games.iberia.card_powers import LookingAhead
from app.games.iberia.moves import Research
from tests.games.contagion.probing import shuffle_unseen, table_pieces
from tests.games.contract.table import Probe


def pieces(board, state):
    unused = _unused_events(state)
    reserved = 2 * (len(Colour) - len(state.hospitals)) if state.influx else 0
    crowded = {city for city, present in state.cubes.items() if max(present.values()) > FULL}
    overrun = set(state.hospitals.values()) & set(state.broken_out) if state.influx else set()
    return table_pieces(state, cards_elsewhere=unused, most_cubes=FULL + 1) | {
        "unused events": len(unused),
        "tokens": sum(state.tokens.values()) + state.tokens_left + reserved == board.tokens
        and state.tokens_left >= 0
        and all(count > 0 for count in state.tokens.values()),
        "rails": len(set(state.rails)) == len(state.rails) <= board.rails
        and all(board.takes_rail[line] for line in state.rails),
        "hospitals": all(board.colour_of[city] is own for own, city in state.hospitals.items()),
        "a fourth cube only in a hospital being overrun": crowded <= overrun,
    }


def disguise(state, viewer, random):
    """Shuffle both decks, and draw afresh the Events that nobody has seen."""
    step, deck = state.agenda[-1], state.player_deck
    seen = LookingAhead.depth if isinstance(step, LookingAhead) and step.seat == viewer else 0
    places = [place for place in range(len(deck) - seen) if deck[place] in PENINSULA.event_ids]
    unseen = [*_unused_events(state), *(deck[place] for place in places)]
    for place, card in zip(places, random.sample(unseen, len(places)), strict=True):
        deck[place] = card
    shuffle_unseen(deck, seen, random)
    shuffle_unseen(state.infection_deck, 0, random)


def _unused_events(state):
    hands = (card for player in state.players for card in player.hand)
    in_play = {*state.player_deck, *state.player_discard, *hands}
    return [card for card in PENINSULA.event_ids if card not in in_play]


PROBE = Probe(
    option_sets=[
        {},
        {"influx": True, "roles": "chosen"},
        {"historical_diseases": 4, "epidemics": 5, "pause_seconds": 0},
        {"influx": True, "historical_diseases": 2, "epidemics": 6},
    ],
    pieces=pieces,
    disguise=disguise,
    arrangements=(Arrange, Research),
)
