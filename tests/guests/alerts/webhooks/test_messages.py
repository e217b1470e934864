import re
from importlib import import_module

import pytest

from app.games.interface import Outcome
from app.games.registry import GAMES
from app.guests.alerts.webhooks import messages
from app.guests.alerts.webhooks.envelope import inert
from app.i18n.catalogues import languages
from app.rooms.model.state import RoomState, Seat

NAMES = {"a": "Ann", "b": "@here"}


def ending(game, *outcome, language="en"):
    seats = [Seat("a"), Seat(bot="basic", claims={"b": False}), Seat(bot="basic")]
    state = RoomState("a", {}, seats, outcome=Outcome(*outcome))
    return messages.ending(languages()[language], GAMES[game], state, NAMES)


@pytest.mark.parametrize(
    "name",
    [
        "@everyone",
        "<@123> <#1> <!channel>",
        "[win](https://example.test)",
        "www.example.test",
        "example\u3002test example.\u200btest",
        "**a** _b_ ~c~ `d` ||e|| \\",
        ":smile: # title > quote",
    ],
)
def test_a_name_is_no_mention_link_or_markup(name):
    assert not re.search(r"[@#<>\[\]*_~`|\\:/]|[.\u3002]\S", inert(name))
    assert re.findall(r"\w", inert(name)) == re.findall(r"[^\W_]", name)


@pytest.mark.parametrize("name", ["Éloi", "李", "Jean-Luc O’Neil", "Ann B.", "Tom & Jo (2) 🎲"])
def test_an_ordinary_name_is_left_alone(name):
    assert inert(name) == name


def test_an_ending_says_who_won_and_why():
    assert ending("puerto_rico", (2,), (31, 20, 44), "city") == (
        "Puerto Rico: Bot wins! A city is fully built. Scores: Bot (44), Ann (31), \uff20here (20)."
    )
    assert ending("lab", (0, 1), None, "round_limit", language="fr").startswith(
        "Le Lab\u00a0: Ann et \uff20here se partagent la victoire"
    )
    assert ending("lab", (), None, "no_survivor").startswith("Le Lab: nobody wins. The microbes")
    assert ending("pandemic", (), None, "cards") == (
        "Pandemic: the team loses. The Player deck ran out."
    )
    assert "the team wins!" in ending("iberia", (0, 1, 2), None, "cured")
    assert ending("pandemic", (), None, "agreed") == (
        "Pandemic: the game is over. The players agreed to end the game."
    )


@pytest.mark.parametrize(
    ("game", "module"),
    [
        ("pandemic", "contagion.events"),
        ("iberia", "contagion.events"),
        ("lab", "lab.events"),
        ("puerto_rico", "puerto_rico.state"),
    ],
)
def test_each_way_that_a_game_can_end_has_its_sentence(game, module):
    assert set(GAMES[game].endings) == set(import_module(f"app.games.{module}").Ending)
