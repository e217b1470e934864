"""What the contract test needs to know about Pandemic."""

from collections import Counter
from itertools import islice

from app.games.contagion.board import EPIDEMIC
from app.games.contagion.moves import Arrange
from app.games.contagion.turn import Epidemic
from app.games.pandemic.event_cards import FORECAST_CARDS, Forecast
from app.games.pandemic.moves import Cure
from tests.games.contract.table import Probe


def pieces(world, state):
    cubes = Counter(state.supply)
    for present in state.cubes.values():
        cubes.update(present)
    player_cards = Counter([*state.player_deck, *state.player_discard, *state.player_removed])
    for player in state.players:
        player_cards.update(player.hand)
    player_cards.update(filter(None, [state.stored_event]))
    # A game that ends between two Epidemics drops the second, so they are counted while it lasts.
    drawn = state.epidemics + sum(isinstance(step, Epidemic) for step in state.agenda)
    epidemics = player_cards.pop(EPIDEMIC, 0) + drawn
    return {
        "cubes": cubes,
        "player cards": player_cards,
        "epidemics": state.epidemic_cards if state.ending else epidemics,
        "infection cards": Counter(
            [*state.infection_deck, *state.infection_discard, *state.infection_removed]
        ),
        "within limits": min(state.supply.values()) >= 0
        and all(0 < n <= 3 for present in state.cubes.values() for n in present.values())
        and len(set(state.stations)) == len(state.stations) <= world.stations,
    }


def disguise(state, viewer, random):
    """Shuffle both decks, and deal closed hands afresh from the cards that are out of sight."""
    step = state.agenda[-1]
    sees_forecast = isinstance(step, Forecast) and (state.open_hands or viewer == step.seat)
    unseen = state.infection_deck[: -FORECAST_CARDS if sees_forecast else None]
    state.infection_deck[: len(unseen)] = random.sample(unseen, len(unseen))

    closed = [
        player.hand
        for seat, player in enumerate(state.players)
        if not state.open_hands and seat != viewer
    ]
    shown = _cards_in_play(state) | {EPIDEMIC}
    piles = [state.player_deck, *closed]
    loose = [card for pile in piles for card in pile if card not in shown]
    dealt = iter(random.sample(loose, len(loose)))
    for pile in piles:
        kept = [card for card in pile if card in shown]
        pile[:] = [*kept, *islice(dealt, len(pile) - len(kept))]
        random.shuffle(pile)


def _cards_in_play(state):
    """Cards that are still in a hand, though a half-made play has shown them to the table."""
    cards = {getattr(step, "card", None) for step in state.agenda}
    tags = {step.__struct_config__.tag for step in state.agenda}
    return cards | tags | ({"airlift"} if "take_off" in tags else set())


PROBE = Probe(
    option_sets=[
        {},
        {"epidemics": 5, "roles": "chosen"},
        {"epidemics": 6, "hands": "open", "pause_seconds": 0},
        {"hands": "closed", "pause_seconds": 0},
    ],
    pieces=pieces,
    disguise=disguise,
    arrangements=(Arrange, Cure),
)
