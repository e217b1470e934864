"""A lower target, a time limit, the last round, and the ranking as it stands."""

import msgspec
import pytest

from app.games.lab import GAME
from app.games.lab.moves import ChooseTarget, Pass
from app.games.lab.options import Options
from app.games.lab.state import State
from app.games.scoring import Glance
from app.games.words import Malformed
from tests.games.lab.positions import A, B, C, D, Sitting, at_the_quiz, facing, position

THREE = {"target": 3}


@pytest.mark.parametrize(
    "given",
    [*({"target": n} for n in (2, 11, "5")), *({"minutes": n} for n in (True, 1.5, -1, 241))],
)
def test_a_target_or_time_out_of_range_is_refused(given):
    with pytest.raises(Malformed, match="whole number from"):
        Options.read(given)


def test_any_whole_number_of_minutes_is_the_time_limit():
    games = [Sitting(minutes=Options.read({"minutes": n}).minutes) for n in (0, 1, 37)]

    assert [game.rules.time_limit(game.state) for game in games] == [None, 60, 2220]


def test_the_target_wins_and_caps_the_track_so_that_a_tie_is_judged_as_ever():
    hands = {B: ["alarm"], C: ["b_cell"]}
    game = facing("food_poisoning", hands, options=THREE, cure={B: 2, C: 1}, infection={B: 1})
    game.helped_by(B, "alarm")
    game.helped_by(C, "b_cell")
    game.all_pass()

    assert game.view().cure_to_win == 3
    assert (game.outcome.winners, game.outcome.scores) == ((C,), (0, 3, 3, 0))


def test_a_scourge_takes_as_much_whatever_the_target():
    game = facing("epidemic", options={"target": 4}, cure={B: 3})
    game.script("bad_luck", 2)
    game.play(A, ChooseTarget(B))

    assert game.track("cure")[B] == 1


def test_no_order_hurries_the_cure_that_reaches_a_low_target():
    game = facing("food_poisoning", {A: ["antibodies"]}, options=THREE, cure={A: 2})
    game.treat(A, "antibodies")

    assert Pass() in game.legal(B)
    assert game.rules.orders.later(game.state, B, ["pass_without_scheme"]) is None


def test_a_position_with_more_points_than_its_target_is_refused():
    game = Sitting(**THREE)
    game.state.players[A].cure = 4

    with pytest.raises(Malformed, match="players/cure"):
        game.rules.check_pieces(game.state)


def test_a_state_stored_before_these_options_plays_to_ten():
    game = Sitting()
    stored = msgspec.to_builtins(game.state)
    for field in ("target", "minutes", "last_round", "learning", "quiz"):
        del stored[field]
    for player in stored["players"]:
        del player["cases"]

    assert msgspec.convert(stored, State) == game.state


def test_the_last_round_is_played_out_and_the_leaders_win():
    game = position("tetanus", cure={B: 4, C: 4, D: 4}, infection={D: 1})
    questions = [game.rules.question(game.state, seat) for seat in range(4)]

    game.rules.call_last_round(game.state)
    game.rules.call_last_round(game.state)
    assert [game.rules.question(game.state, seat) for seat in range(4)] == questions
    game.finish_round()

    assert (game.outcome.winners, game.outcome.reason) == ((B, C), "last_round")
    assert game.outcome.reason in GAME.endings


def test_a_call_during_the_discards_starts_no_other_round():
    game = position("tetanus", cure={C: 1})
    game.finish_round()
    game.rules.call_last_round(game.state)

    assert game.prompt.type == "discard"
    game.keep_hands()
    assert (game.outcome.winners, game.outcome.reason, game.state.round) == ((C,), "last_round", 1)


def test_a_call_before_the_deal_leaves_one_round():
    game = Sitting(boards="characters")
    game.rules.call_last_round(game.state)
    while game.prompt.type == "character":
        game.play(game.waiting[0], game.legal(game.waiting[0])[-1])

    assert (game.prompt.type, game.view().last_round) == ("pick", True)


def test_a_call_during_the_quiz_changes_nothing():
    game = at_the_quiz()
    before = msgspec.json.encode(game.state)

    game.rules.call_last_round(game.state)
    assert msgspec.json.encode(game.state) == before


def test_the_ranking_puts_the_eliminated_last_and_breaks_ties_by_the_rules():
    cure = {A: 9, B: 5, C: 5, D: 5, 4: 5}
    game = position("tetanus", seats=5, cure=cure, infection={B: 1}, token={C: False})
    game.state.eliminated = [A]

    ranking = game.rules.ranking(game.state)

    assert (ranking.scores, ranking.places) == ((9, 5, 5, 5, 5), (5, 4, 3, 1, 1))
    assert game.rules.glance(game.view()) == Glance(1, (9, 5, 5, 5, 5))
