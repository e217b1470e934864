from dataclasses import replace
from itertools import count

import pytest

from app.games.advice import Advice
from app.games.contagion.moves import Cancel, Continue, Discard, EndActions, PlayEvent
from app.games.interface import Outcome
from app.games.pandemic import GAME as PANDEMIC
from app.games.simulation import Result, Summary, play_game, play_rotated, seat_levels, win_interval
from app.games.words import Malformed
from tests.support.auction import AUCTION, Auction, Options, View

IDLE_MOVES = Cancel | Continue | Discard | EndActions
AIRLIFT = PlayEvent("airlift")


def play(game=AUCTION, levels=("random",) * 3, seed=1, timer=lambda: 0.0, **limits):
    return play_game(game, Options(), levels, seed, timer=timer, **limits)


def test_a_game_is_played_to_its_outcome():
    result = play()

    assert result.moves == 9
    assert sum(result.outcome.scores) == 3


def test_the_seed_settles_the_game():
    first, again = ([play(seed=seed) for seed in range(10)] for _ in range(2))

    assert first == again
    assert len(set(first)) > 1


def test_each_seat_has_its_own_bot_and_is_asked_only_when_it_owes_a_move():
    asked = []

    def spy(situation):
        asked.append(situation)
        return situation.legal[0]

    play(replace(AUCTION, bots=AUCTION.bots | {"spy": spy}), ["random", "spy", "random"])

    assert [(one.seat, len(one.legal)) for one in asked] == [(1, 3), (1, 2), (1, 1)]
    assert {type(one.view) for one in asked} == {View}


def test_a_seat_with_an_event_is_asked_once_in_each_pause_when_all_have_told_their_cards():
    asked, prompts = [], set()

    def spy(situation):
        view = situation.view
        asked.append((situation.seat, view.turn, view.step, view.infections_left, view.epidemics))
        assert situation.seat != view.active
        assert all(len(player.told) == player.hand_size for player in view.players)
        return Advice(AIRLIFT) if AIRLIFT in situation.legal and len(asked) > 5 else None

    def idle(situation):
        prompts.add(situation.view.step.type)
        return next(move for move in reversed(situation.legal) if isinstance(move, IDLE_MOVES))

    game = replace(PANDEMIC, bots={"idle": idle}, interjections={"idle": spy})
    for seed in range(8):
        asked.clear()
        play_game(game, game.options.read({"hands": "closed"}), ["idle"] * 4, seed, timer=float)
        assert len(asked) == len(set(asked))
    assert "airlift" in prompts


def test_a_game_that_reaches_the_cap_is_left_unfinished():
    assert play(most_moves=5) == Result(None, 5, 0.0)


def test_a_game_in_which_nobody_can_move_is_left_unfinished():
    class Endless(Auction):
        def outcome(self, state):
            return None

    assert play(replace(AUCTION, rules=Endless)) == Result(None, 9, 0.0)


def test_the_slowest_decision_is_kept():
    ticks = (min(tick, 4) ** 2 for tick in count())

    assert play(timer=lambda: next(ticks)).slowest_decision_seconds == 9 - 4


def test_one_level_fills_the_table():
    assert seat_levels(AUCTION, 3, ["random"]) == ("random",) * 3
    assert seat_levels(AUCTION, 2, ["random", "random"]) == ("random",) * 2


@pytest.mark.parametrize(
    ("seats", "levels", "code"),
    [
        (5, ["random"], "bad_seat_count"),
        (2, ["random", "genius"], "unknown_level"),
        (4, ["random", "random"], "bad_bot_count"),
        (2, [], "bad_bot_count"),
    ],
)
def test_a_table_that_cannot_be_set_is_refused(seats, levels, code):
    with pytest.raises(Malformed) as refusal:
        seat_levels(AUCTION, seats, levels)

    assert refusal.value.code == code


def test_a_summary_counts_shared_wins_for_each_winner_and_their_score_once():
    results = [
        Result(Outcome((0,), (50, 30, 20), "points"), 100, 0.1),
        Result(Outcome((0, 2), (40, 10, 40), "points"), 200, 0.4),
        Result(Outcome((), (1, 2, 3), "disaster"), 30, 0.2),
        Result(None, 1000, 0.3),
    ]

    assert Summary.of(results, 3) == Summary(
        games=4,
        finished=3,
        wins=(2, 0, 1),
        mean_winning_score=45,
        moves=1330,
        slowest_decision_seconds=0.4,
        endings={"points": 2, "disaster": 1},
    )


def test_a_game_without_scores_has_no_mean_winning_score():
    summary = Summary.of([Result(Outcome((0, 1), None, "cured"), 90, 0.0)], 2)

    assert (summary.wins, summary.mean_winning_score) == ((1, 1), None)


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))],
)
def test_the_win_interval_is_wilsons(wins, games, interval):
    assert win_interval(wins, games) == pytest.approx(interval, abs=1e-4)


def test_a_rotated_game_is_reported_by_each_bots_first_seat():
    def play(levels):
        scores = tuple({"a": 1, "b": 5, "c": 3}[level] for level in levels)
        seatings.append("".join(levels))
        return Result(Outcome((levels.index("b"),), scores, "points"), 0, 0)

    seatings = []
    outcomes = {play_rotated(play, "abc", turns).outcome for turns in range(4)}

    assert seatings == ["abc", "cab", "bca", "abc"]
    assert outcomes == {Outcome((1,), (1, 5, 3), "points")}
