"""What counts, with the figures that the organiser's manual gives."""

from itertools import count

import pytest

from app.games.registry import GAMES
from app.groups.standings import seasons
from app.groups.standings.tally import CHARTED_MEETINGS, difficulties, ranks, tally
from app.refusals import Conflict
from app.storage.groups.standings import Finished, Player, Season

LAB = GAMES["lab"]
clock = count()


def seat(member, place=None, won=False, moves=10, bot_moves=0):
    return Player(0, member, None if member else "basic", 0, place, won, moves, bot_moves)


def game(*players, options="{}", meeting=None):
    at = next(clock)
    return Finished(0, meeting or str(at), at, str(at), 1, "lab", options, players)


def figures(*games):
    return {m: (line.played, line.won, line.rating) for m, line in tally(LAB, games).lines.items()}


def test_a_first_win_between_two_is_worth_105_points():
    # With variances of 69.45 and 17.36, mu moves by 69.45 / sqrt(2 * 86.81) / 2 = 2.635, times 40.
    assert figures(game(seat("a", 1, True), seat("b", 2))) == {"a": (1, 1, 1105), "b": (1, 0, 895)}


def test_four_newcomers_are_spread_by_their_places():
    table = game(*(seat(member, place) for place, member in enumerate("abcd", 1)))

    assert [rating for *_, rating in figures(table).values()] == [838, 988, 1062, 1112]


def test_a_shared_win_is_a_win_for_both_and_a_shared_rank():
    tied = game(seat("a", 1, True), seat("b", 1, True))

    assert figures(tied) == {"a": (1, 1, 1000), "b": (1, 1, 1000)}
    assert ranks(tally(LAB, [tied]).lines) == {"a": 1, "b": 1}


def test_a_game_cut_short_is_rated_as_it_stood_and_won_by_nobody():
    cut = game(seat("a", 1, None), seat("b", 2, None))

    assert figures(cut) == {"a": (1, 0, 1105), "b": (1, 0, 895)}


@pytest.mark.parametrize(("moves", "bot_moves"), [(0, 0), (11, 6)])
def test_bots_and_the_seats_that_they_mostly_played_are_not_rated(moves, bot_moves):
    late = seat("late", 1, True, moves, bot_moves)
    table = game(late, seat("a", 2, bot_moves=5), seat(None, 3), seat("b", 4))

    assert figures(table) == {"late": (1, 1, None), "a": (1, 0, 1105), "b": (1, 0, 895)}
    assert ranks(tally(LAB, [table]).lines) == {"a": 1, "b": 2, "late": 3}


def test_beating_bots_or_oneself_earns_no_rating():
    assert figures(game(seat("a", 3), seat("a", 1, True), seat(None, 2))) == {"a": (1, 1, None)}


def test_a_rating_is_provisional_until_the_fifth_game():
    games = [game(seat("a", 1), seat("b", 2)) for _ in range(5)]

    assert [tally(LAB, games[:n]).lines["a"].provisional for n in (4, 5)] == [True, False]


def test_of_two_teams_with_as_many_wins_the_bolder_comes_first():
    games = [
        game(seat("a", won=True)),
        game(seat("b", won=True), options='{"epidemics": 6}'),
        game(seat("a", won=False), options='{"epidemics": 6}'),
        game(seat("b", won=None), options='{"epidemics": 5}'),
    ]

    board = tally(GAMES["pandemic"], games)

    assert [board.lines[member].wins for member in "ab"] == [(1, 0, 0), (0, 0, 1)]
    assert ranks(board.lines) == {"b": 1, "a": 2}
    assert board.tables == {(0, True): 1, (2, True): 1, (2, False): 1, (1, None): 1}


def test_each_team_game_names_its_difficulty():
    assert all(bool(difficulties(each)) == each.cooperative for each in GAMES.values())


def test_going_on_from_an_earlier_board_gives_what_starting_afresh_does():
    games = [game(seat("abc"[n % 3], 1), seat("d", 2), meeting=str(n // 2)) for n in range(60)]
    whole = tally(LAB, games)

    for known in (games[:45], games[:10] + games[11:]):
        assert tally(LAB, games, tally(LAB, known)) == whole
    assert len(whole.milestones) == CHARTED_MEETINGS + 1


def test_a_new_season_takes_no_game_from_the_last_whatever_the_clock_says():
    first, second = seasons.start([Season("first", "", 0)], "", latest=100, now=90)

    assert seasons.season_at([first, second], 100) == first


def test_seasons_have_a_ceiling():
    many = [Season(str(n), "", n) for n in range(seasons.MOST_SEASONS)]

    with pytest.raises(Conflict) as refusal:
        seasons.start(many, "", latest=500, now=501)
    assert refusal.value.code == "too_many_seasons"
