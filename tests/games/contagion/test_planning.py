"""Sketches and routes, in both games."""

from random import Random

import msgspec
import pytest

from app.games import iberia, pandemic
from app.games.contagion.components import EPIDEMIC
from app.games.contagion.moves import ChooseCard, EndActions, GiveCard, PlayEvent, TellCards
from app.games.contagion.planning import routes
from app.games.iberia.moves import ChooseRegion, Done, LookAhead, Ship, Train
from app.games.pandemic.moves import AskCard, DirectFlight, Dispatch, Drive, OperationsFlight
from app.games.words import IllegalMove
from tests.games.iberia import positions as spain
from tests.games.pandemic import positions as world
from tests.games.pandemic.positions import player, position

PLANNERS = {
    world.RULES: pandemic.GAME.planner(world.RULES),
    spain.RULES: iberia.GAME.planner(spain.RULES),
}
ROUND_TRIP = [Drive("chicago"), Drive("atlanta")]


def sketch(game, *moves, author=1):
    return PLANNERS[game.rules].sketch(game.state, author, moves)


def refusal(game, *moves, author=1):
    with pytest.raises(IllegalMove) as refused:
        sketch(game, *moves, author=author)
    return refused.value.code


def routes_to(game, city, *moves):
    return PLANNERS[game.rules].routes(game.state, game.state.active, moves, city)


def costs(game, city, *moves):
    return [(route.actions, *route.cards) for route in routes_to(game, city, *moves)]


def turns(games, seeds, **options):
    """Positions of random games from which a plan can start."""
    for seed in seeds:
        game, random = games.start(3, seed, **options), Random(seed)
        while not game.outcome:
            turn = PLANNERS[game.rules].turn(game.state)
            if turn and not turn.interrupted:
                yield game, random
            game.rules.play(game.state, game.waiting_for[0], random.choice(game.legal()))


def test_a_sketch_shows_where_it_leads_and_changes_nothing():
    game = position(player(hand=["paris", "airlift"]))
    before = msgspec.json.encode(game.state)

    tried = sketch(game, DirectFlight("paris"), Drive("milan"))

    assert tried.view.players[0].city == "milan"
    assert (tried.summary.actions, tried.summary.cards, tried.summary.stop) == (2, ["paris"], None)
    assert tried.legal == [Drive("essen"), Drive("istanbul"), Drive("paris"), EndActions()]
    assert refusal(game, PlayEvent("airlift")) == "not_an_action"
    assert msgspec.json.encode(game.state) == before


@pytest.mark.parametrize(("moves", "actions"), [(ROUND_TRIP * 2, 4), ([EndActions()], 0)])
def test_a_sketch_stops_before_the_draw(moves, actions):
    game = position(draws=[EPIDEMIC])

    tried = sketch(game, *moves)

    assert (tried.summary.stop, tried.summary.actions, tried.legal) == ("actions", actions, [])
    assert (tried.view.player_deck, tried.view.epidemics) == (game.view().player_deck, 0)
    assert refusal(game, *moves, Drive("miami")) == "plan_stopped"


def test_a_sketch_stops_at_a_request_and_counts_what_it_would_cost():
    tried = sketch(position(player(hand=["atlanta"])), GiveCard(1, "atlanta"))
    assert tried.view.players[0].hand == ["atlanta"]
    assert (tried.summary.stop, tried.summary.actions, tried.legal) == ("consent", 1, [])

    asked = sketch(position(player(), player(hand=["lima"]), open_hands=False), AskCard(1))
    assert (asked.summary.stop, asked.summary.actions) == ("consent", 1)


def test_a_sketch_is_no_way_to_look_ahead_for_free():
    game = spain.position(spain.player("royal_academy_scientist"), draws=[EPIDEMIC])

    tried = sketch(game, LookAhead(), author=0)

    assert (tried.summary.stop, tried.summary.actions, tried.legal) == ("reveal", 1, [])
    assert tried.view.step.cards is None


def test_with_closed_hands_only_its_holder_can_plan_with_a_card():
    game = position(player(hand=["paris"]), open_hands=False)

    assert sketch(game, DirectFlight("paris"), author=0).summary.cards == ["paris"]
    assert refusal(game, DirectFlight("paris")) == "missing_card"


def test_a_card_that_was_told_can_be_planned_with_and_the_odds_stay_as_they_were():
    game = position(player(hand=["paris"]), open_hands=False)
    game.play(TellCards())

    tried = sketch(game, DirectFlight("paris"), EndActions())

    assert tried.summary.cards == ["paris"]
    assert tried.view.odds == game.view().odds


def dealt_anew(state, author, random):
    """The same game to `author`'s eyes, with all that they cannot see moved about."""
    state = msgspec.json.decode(msgspec.json.encode(state), type=type(state))
    hands = [p.hand for n, p in enumerate(state.players) if n != author and not state.open_hands]
    piles = [*hands, state.player_deck]
    places = [(pile, n) for pile in piles for n, card in enumerate(pile) if card != EPIDEMIC]
    cards = random.sample([pile[n] for pile, n in places], len(places))
    for (pile, n), card in zip(places, cards, strict=True):
        pile[n] = card
    state.chance.seed = str(random.random())
    return state


def answer(ask, *arguments):
    try:
        return msgspec.json.encode(ask(*arguments))
    except IllegalMove as refused:
        return refused.code, str(refused)


@pytest.mark.parametrize(("games", "options"), [(world, {"hands": "closed"}), (spain, {})])
def test_no_answer_depends_on_what_its_author_cannot_see(games, options):
    planner, cities, refused = PLANNERS[games.RULES], [*games.RULES.components.colour_of], 0
    for game, random in turns(games, range(3), **options):
        author, moves = random.randrange(3), []
        states = (game.state, dealt_anew(game.state, author, random))
        games.RULES.reshuffle(states[1])
        to = random.choice(cities)
        assert len({answer(planner.routes, state, author, [], to) for state in states}) == 1
        while tried := sketch(game, *moves, author=author).legal:
            # What the real hand allows is the likeliest to tell the two games apart.
            for move in (random.choice(game.legal()), random.choice(tried)):
                (told,) = {answer(planner.sketch, s, author, [*moves, move]) for s in states}
                refused += isinstance(told, tuple)
            moves.append(move)
    assert refused > 20


def test_routes_trade_actions_for_cards():
    game = position(player(hand=["london", "paris", "tokyo"]))
    assert costs(game, "essen") == [(2, "london"), (2, "paris"), (4,)]
    assert costs(game, "essen", *ROUND_TRIP) == [(2, "london"), (2, "paris")]


def test_routes_take_shuttles_charters_and_the_operations_flight():
    assert costs(position(stations=["atlanta", "cairo"]), "baghdad") == [(2,)]
    assert costs(position(player(hand=["miami"])), "delhi") == [(2, "miami")]

    expert = position(player("operations_expert", at="miami", hand=["lima", "airlift"]))
    (route,) = routes_to(expert, "delhi")
    assert route.moves == [Drive("atlanta"), OperationsFlight("delhi"), ChooseCard("lima")]


def test_a_city_out_of_reach_gets_the_start_of_the_way():
    (route,) = routes_to(position(actions_left=1), "tokyo")
    assert (route.moves, route.further) == ([Drive("chicago")], 2)


def test_a_teammates_pawn_goes_one_journey_at_a_time():
    (route,) = routes_to(position(player("dispatcher")), "tokyo", Dispatch(1))
    assert (route.moves, route.further) == ([Drive("chicago")], 2)


def test_the_nurse_places_her_token_herself_only_at_the_end():
    game = spain.position(spain.player("nurse"))
    (route,) = routes_to(game, "valencia")

    game.play(*route.moves)

    assert any(isinstance(move, ChooseRegion) for move in route.moves)
    assert (game.city(), game.step.type) == ("valencia", "prevention")


def test_routes_take_ships_and_trains_and_no_passenger():
    rails = [("cuenca", "madrid"), ("cuenca", "valencia")]
    hand = ["braga", "evora"]
    game = spain.position(spain.player("railwayman", hand=hand), rails=rails, actions_left=2)

    assert [route.moves for route in routes_to(game, "lisboa")] == [
        [Train("valencia"), Done(), Ship("lisboa"), ChooseCard(card)] for card in hand
    ]


def test_a_search_that_is_cut_short_still_finds_the_free_route(monkeypatch):
    monkeypatch.setattr(routes, "MOST_JOURNEYS", 0)
    assert costs(position(player(hand=["london"])), "essen") == [(4,)]


def every_arrival(game, travel, moves=()):
    """By brute force: the city and the cost at the end of each series of journeys."""
    tried = sketch(game, *moves, author=game.state.active)
    if tried.summary.stop == "consent":
        return
    yield tried.view.players[game.state.active].city, tried.summary.actions, tried.summary.cards
    for move in tried.legal:
        between = tried.view.step.type != "actions" and move.__struct_config__.tag != "cancel"
        if between or isinstance(move, travel):
            yield from every_arrival(game, travel, (*moves, move))


@pytest.mark.parametrize("games", [world, spain])
def test_routes_are_playable_and_no_series_of_journeys_beats_them(games):
    checked = 0
    for game, random in turns(games, range(5)):
        if game.state.actions_left != 2 or game.step.type != "actions":
            continue
        arrivals = [*every_arrival(game, PLANNERS[game.rules].travel)]
        others = sorted({city for city, *_ in arrivals} - {game.city(game.state.active)})
        to = random.choice(others)
        prices = {(actions, len(cards)) for city, actions, cards in arrivals if city == to}
        best = {p for p in prices if not any(q != p and q <= p and q[1] <= p[1] for q in prices)}
        found = routes_to(game, to)
        assert {(route.actions, len(route.cards)) for route in found} == best
        for route in found:
            tried = sketch(game, *route.moves, author=game.state.active)
            assert tried.view.players[game.state.active].city == to
            assert sorted(tried.summary.cards) == sorted(route.cards)
        checked += 1
    assert checked > 15
