import json

import pytest
import typer
from typer.testing import CliRunner

from app.cli.simulate import simulate
from app.games.registry import GAMES
from app.games.words import Refusal
from tests.support.auction import AUCTION

TIMINGS = {"seconds", "slowest_decision_seconds"}

command = typer.Typer()
command.command()(simulate)


@pytest.fixture
def auction(monkeypatch):
    monkeypatch.setitem(GAMES, AUCTION.id, AUCTION)


def run(line, **settings):
    return CliRunner().invoke(command, line.split(), catch_exceptions=False, **settings)


def figures(line):
    printed = json.loads(run(f"{line} --json").stdout)
    return {name: value for name, value in printed.items() if name not in TIMINGS}


@pytest.mark.usefixtures("auction")
def test_json_holds_the_published_figures_while_the_progress_bar_goes_to_stderr():
    result = run("auction --players 3 --games 10 --bots random --json", env={"FORCE_COLOR": "1"})

    printed = json.loads(result.stdout)
    assert (printed["games"], printed["finished"], printed["moves"]) == (10, 10, 90)
    assert len(printed["wins"]) == 3
    assert sum(printed["wins"]) >= 10
    assert 2 <= printed["mean_winning_score"] <= 4
    assert printed.keys() >= TIMINGS
    assert "Playing" in result.stderr


@pytest.mark.parametrize("game", GAMES)
def test_the_same_seed_gives_the_same_games_on_any_number_of_jobs(game):
    line = f"{game} --games 4 --bots basic"

    alone = figures(f"{line} --seed 7")

    assert alone["finished"] == 4
    assert figures(f"{line} --seed 7 --jobs 2") == alone
    assert figures(f"{line} --seed 8") != alone


@pytest.mark.usefixtures("auction")
def test_naming_a_level_for_each_seat_sets_the_number_of_players():
    assert len(figures("auction --games 1 --bots random,random,random,random")["wins"]) == 4


@pytest.mark.usefixtures("auction")
def test_the_summary_gives_each_seats_win_rate_and_how_games_ended():
    line = "auction --games 10 --bots random --option seconds=0.5"
    wins = figures(line)["wins"]

    rows = [" ".join(row.replace("│", "").split()) for row in run(line).stdout.splitlines()]

    assert rows[0] == "Auction, 2 players: 10 of 10 games finished"
    for seat, won in enumerate(wins):
        assert any(row.startswith(f"{seat} random {won} {won}0.0% ") for row in rows)
    assert "last card 10 100.0%" in rows


@pytest.mark.usefixtures("auction")
@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("chess", "unknown_game"),
        ("auction --bots random --players 9", "bad_seat_count"),
        ("auction --bots genius", "unknown_level"),
        ("auction --bots random,random --players 3", "bad_bot_count"),
        ("auction --bots random --option seconds", "bad_option"),
        ("auction --bots random --option seconds=soon", "bad_option"),
        ("auction --bots random --option seconds=61", "bad_option"),
        ("auction --bots random --option seconds=1e999", "bad_option"),
        ("auction --bots random --option speed=1", "bad_option"),
    ],
)
def test_a_bad_request_is_refused(line, code):
    with pytest.raises(Refusal) as refusal:
        run(line)

    assert refusal.value.code == code


@pytest.mark.parametrize("flag", ["--games", "--jobs"])
def test_a_count_of_zero_is_a_usage_error(flag):
    result = run(f"auction {flag} 0")

    assert result.exit_code == 2
    assert flag in result.stderr
