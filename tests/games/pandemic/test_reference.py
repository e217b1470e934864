"""The reference pages name everything that a program can meet."""

from app.games.contagion.view import Prompt
from app.games.pandemic import GAME
from app.games.pandemic.view import Teammate, View
from tests.games.reference import documented_names, public_names


def test_every_option_move_event_field_and_refusal_is_documented():
    names = public_names(GAME, View, Teammate, Prompt, shared=["contagion"])

    assert {"not_linked", "outbreak", "drive"} < names
    assert names - documented_names(GAME, shared=["contagion"]) == set()
