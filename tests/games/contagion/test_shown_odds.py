"""The odds in a view, against what the rules do with every way in which the cards may lie."""

from collections import Counter
from itertools import pairwise, product
from random import Random

import msgspec
import pytest

from app.games.chance import Chance
from app.games.contagion.components import EPIDEMIC
from app.games.contagion.events import InfectionDrawn, Intensified
from app.games.contagion.moves import (
    Arrange,
    Cancel,
    ChooseCard,
    Continue,
    Decline,
    EndActions,
    Hold,
    PlayEvent,
    Release,
    TellCards,
)
from app.games.contagion.view import Odds
from app.games.iberia.components import GOOD_SEASON
from app.games.iberia.moves import LookAhead
from app.games.pandemic.components import FORECAST, ONE_QUIET_NIGHT, RESILIENT_POPULATION
from app.games.registry import GAMES
from tests.games.contract.players import by_type
from tests.games.iberia import positions as iberia
from tests.games.pandemic import positions as pandemic
from tests.games.pandemic.positions import REDS, player, position

ONWARD = (EndActions, Release, Continue, Cancel, Decline)
CITIES = ("tokyo", "paris", "cairo", "miami")


def copy(state):
    return msgspec.json.decode(msgspec.json.encode(state), type=type(state))


def positions(game_id, seed, **options):
    """Each moment of a random game that only the Player deck can end."""
    game, random = GAMES[game_id], Random(seed)
    rules = game.rules(game.components)
    state, _ = rules.start(2 + seed % 3, game.options.read(options), Chance.seeded(seed))
    state.outbreaks = game.components.outbreak_limit
    state.supply = dict.fromkeys(state.supply, 1000)
    while not state.ending:
        if rules.view(state, None).step.type == "actions":
            state.cubes.clear()
        yield rules, state
        seat = rules.owing(state)[0]
        legal = [move for move in rules.legal_moves(state, seat) if move != Hold()]
        move = random.choice(random.choice(by_type(legal)))
        if isinstance(move, Arrange):
            move = Arrange(tuple(random.sample(move.cards, len(move.cards))))
        rules.play(state, seat, move)


def drawn_this_turn(rules, state):
    """Play the turn out with no Event: the cards drawn, and None for each reshuffle."""
    turn, drawn = state.turn, []
    while state.turn == turn and not state.ending:
        seat = rules.owing(state)[0]
        legal = rules.legal_moves(state, seat)
        answers = [move for kind in ONWARD for move in legal if type(move) is kind]
        answers += [move for move in legal if not isinstance(move, PlayEvent | Hold | TellCards)]
        for event in rules.play(state, seat, answers[0]).seen_by(None):
            if isinstance(event, InfectionDrawn | Intensified):
                drawn.append(getattr(event, "city", None))
    return drawn


def share(cards, drawn):
    """Cards that are shuffled together each have the same chance: the share that is drawn."""
    return len(set(cards).intersection(drawn)) / max(1, len(cards))


def deals(state):
    """For each number of Epidemics in the top two cards: its chance, and one such position."""
    deck = state.player_deck
    top = len(deck) if state.player_seen_from is None else min(len(deck), state.player_seen_from)
    cuts = [*(cut for cut in state.player_piles if cut < top), top]
    piles = [range(a, b) for a, b in pairwise(cuts) if EPIDEMIC in deck[a:b]][-2:]
    ways, examples = Counter(), {}
    for places in product(*piles):
        dealt = deck.copy()
        for pile, place in zip(piles, places, strict=True):
            was = dealt.index(EPIDEMIC, pile.start)
            dealt[was], dealt[place] = dealt[place], dealt[was]
        ways[count := dealt[-2:].count(EPIDEMIC)] += 1
        examples[count] = dealt
    for count, dealt in examples.items():
        yield ways[count] / ways.total(), copy(msgspec.structs.replace(state, player_deck=dealt))


def check(rules, state, view):
    rest = set(state.infection_deck).difference(*view.infection_layers)
    layers = [rest, *view.infection_layers]
    odds, epidemic, overall = view.odds, 0, [0] * (len(layers) + 1)
    for weight, dealt in deals(state):
        drawn = drawn_this_turn(rules, dealt)
        reshuffle = [*drawn, None].index(None)
        put_back = view.infection_discard + drawn[:reshuffle]
        shares = [*(share(layer, drawn) for layer in layers), share(put_back, drawn[reshuffle:])]
        overall = [total + weight * part for total, part in zip(overall, shares, strict=True)]
        if dealt.player_deck.count(EPIDEMIC) < state.player_deck.count(EPIDEMIC):
            epidemic += weight
        elif odds.calm:
            assert_match(odds.calm, shares[:-1])
    assert_match([odds.epidemic, *odds.layers], [epidemic, *overall[:-1]])
    if view.infection_discard:
        assert_match([odds.discards], overall[-1:])


def assert_match(shown, found):
    for figure, truth in zip(shown, found, strict=True):
        assert figure is None or figure == pytest.approx(truth, abs=0.00006), (shown, found)


@pytest.mark.parametrize(
    ("game_id", "options"),
    [("pandemic", {}), ("pandemic", {"epidemics": 6}), ("iberia", {"epidemics": 5})],
)
def test_the_odds_are_exact_at_every_moment_of_whole_games(game_id, options):
    phases, last = set(), None
    for seed in range(4):
        for rules, state in positions(game_id, seed, **options):
            view = rules.view(state, None)
            if view.odds and last != (last := (view.odds, view.phase, view.infection_deck)):
                check(rules, state, view)
                phases.add(view.phase)
    assert phases == {"actions", "draw", "infection"}


def stacked(*players, layer=CITIES, **fields):
    """A layer lies on the Infection deck, and the one pile of 10 Player cards has its Epidemic."""
    return position(
        *players,
        infections=layer,
        infection_layers=[48 - len(layer) - len(fields.get("infection_discards", ()))],
        infections_seen=[],
        draws=["essen", "milan", EPIDEMIC],
        cards_left=10,
        player_piles=[0],
        epidemic_cards=1,
        **fields,
    )


def test_an_epidemic_would_put_the_discards_on_top_of_the_layer():
    odds = stacked(infection_discards=["lima", "delhi", "seoul"]).view().odds

    assert odds == Odds(0.2, 0.2 * 2 / 4, (round(0.2 / 41, 4), 0.8 * 2 / 4), (0, 0.5))


def test_two_epidemics_may_come_at_once_where_two_piles_meet():
    game = position(
        draws=[EPIDEMIC, "essen", EPIDEMIC], cards_left=5, player_piles=[0, 4], epidemic_cards=2
    )

    assert (game.view().odds.epidemic, game.view().odds.calm) == (1, None)
    check(game.rules, game.state, game.view())


def test_nothing_is_drawn_when_the_player_deck_is_too_short():
    assert position(cards_left=1).view().odds == Odds(0, 0, (0,), None)


def test_one_quiet_night_leaves_only_an_epidemics_own_card():
    game = stacked(player(hand=[ONE_QUIET_NIGHT])).play(PlayEvent(ONE_QUIET_NIGHT))

    assert game.view().odds.layers == (round(0.2 / 44, 4), 0)


def test_resilient_population_shortens_the_layer_that_an_epidemic_would_make():
    game = stacked(player(hand=[RESILIENT_POPULATION]), infection_discards=["lima", "delhi"])
    assert game.view().odds.discards == round(0.2 * 2 / 3, 4)

    game.play(PlayEvent(RESILIENT_POPULATION), ChooseCard("lima"))

    assert game.view().odds.discards == 0.2


def test_the_last_card_of_a_layer_is_certain_with_closed_hands_too():
    view = stacked(layer=["tokyo"], open_hands=False).view()

    assert (view.infection_layers, view.odds.calm[-1]) == ([["tokyo"]], 1)


@pytest.mark.parametrize(
    ("open_hands", "calm"), [(True, (0, 0, 0, 0, 0, 0, 1, 1)), (False, (0, None))]
)
def test_after_a_forecast_there_is_no_figure_for_an_order_that_is_secret(open_hands, calm):
    game = stacked(player(hand=[FORECAST]), layer=REDS, open_hands=open_hands)

    game.play(PlayEvent(FORECAST)).play(Arrange(REDS[5::-1]))

    assert game.view().odds.calm == calm


def test_a_forecast_stays_secret_in_a_game_stored_before_looks_were_noted():
    game = stacked(player(hand=[FORECAST]), layer=REDS, open_hands=False)
    game.play(PlayEvent(FORECAST)).play(Arrange(REDS[5::-1]))

    game.state.infections_seen = None

    assert (game.view().infection_layers, game.view().odds.layers) == ([], (None,))


def test_a_good_season_draws_one_card_from_the_bottom():
    game = iberia.position(iberia.player(hand=[GOOD_SEASON]), infection_layers=[40])

    assert game.play(PlayEvent(GOOD_SEASON)).view().odds.layers == (1 / 40, 0)


@pytest.mark.parametrize(("epidemic_cards", "chance"), [(2, None), (1, 0)])
def test_only_the_scientist_knows_where_she_put_an_epidemic_if_one_could_be_there(
    epidemic_cards, chance
):
    scientist = iberia.player("royal_academy_scientist")
    game = iberia.position(
        scientist, cards_left=20, player_piles=[0, 10], epidemic_cards=epidemic_cards
    )

    assert game.play(LookAhead()).view().odds.epidemic == chance


@pytest.mark.parametrize("positions", [pandemic, iberia])
def test_a_table_may_play_without_odds_and_has_none_during_setup(positions):
    def at_the_first_turn(**options):
        game = positions.start(**options)
        while game.view().phase == "setup":
            assert game.view().odds is None
            game.play(game.legal()[0])
        return game.view()

    shown, hidden = at_the_first_turn(roles="chosen"), at_the_first_turn(roles="chosen", odds=False)

    assert shown.odds.epidemic > 0
    assert hidden == msgspec.structs.replace(shown, odds=None)
