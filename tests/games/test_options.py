from typing import Annotated

import pytest

from app.games.options import Choice, GameOptions, Seconds, Toggle
from app.games.words import Malformed


class Options(GameOptions):
    level: Annotated[int, Choice("Level", {1: "Gentle", 2: "Hard"})] = 1
    hands: Annotated[str, Choice("Hands", {"open": "Open", "closed": "Closed"})] = "open"
    expert: Annotated[bool, Toggle("Expert")] = False
    pause: Annotated[int | float, Seconds("Pause")] = 4


def refusal_of(given):
    with pytest.raises(Malformed) as refusal:
        Options.read(given)
    assert refusal.value.code == "bad_option"
    return str(refusal.value)


def test_options_left_out_take_their_defaults():
    assert Options.read({}) == Options(1, "open", False, 4)
    assert Options.read({"hands": "closed", "expert": True}) == Options(1, "closed", True, 4)


def test_options_are_declared_in_order_with_their_labels():
    labels = [(key, option.label) for key, option in Options.declared().items()]

    assert labels == [
        ("level", "Level"),
        ("hands", "Hands"),
        ("expert", "Expert"),
        ("pause", "Pause"),
    ]


@pytest.mark.parametrize("seconds", [0, 0.25, 60])
def test_a_time_runs_from_0_to_60_seconds(seconds):
    assert Options.read({"pause": seconds}).pause == seconds


@pytest.mark.parametrize("value", [-1, 60.5, 10**400, float("nan"), float("inf"), "4", True, None])
def test_any_other_time_is_refused(value):
    assert refusal_of({"pause": value}) == (
        "The option “pause” must be a number of seconds from 0 to 60."
    )


@pytest.mark.parametrize("value", [3, "1", 1.0, True, None, [1], {}])
def test_a_choice_takes_only_its_own_values_and_no_lookalike(value):
    assert refusal_of({"level": value}) == "The option “level” must be one of: 1, 2."


@pytest.mark.parametrize("value", [1, "true", None])
def test_a_toggle_takes_only_true_or_false(value):
    assert refusal_of({"expert": value}) == "The option “expert” must be true or false."


def test_an_unknown_option_is_refused_with_the_known_ones():
    assert refusal_of({"{speed}": 1}) == (
        "This game has no option “{speed}”. It has: level, hands, expert, pause."
    )


def test_a_refusal_does_not_echo_a_huge_key():
    assert len(refusal_of({"x" * 10_000: 1})) < 200
