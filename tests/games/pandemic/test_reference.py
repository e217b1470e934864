"""The reference page names everything that a program can meet."""

import re
from pathlib import Path
from typing import get_args

from app.games import contagion, pandemic
from app.games.contagion.view import Prompt
from app.games.interface import Event
from app.games.pandemic import GAME
from app.games.pandemic.view import Teammate, View

PAGE = Path(__file__).parents[3] / "docs" / "games" / "pandemic.md"


def test_every_option_move_event_field_and_refusal_is_documented():
    folders = [Path(package.__file__).parent for package in (contagion, pandemic)]
    source = "".join(path.read_text() for folder in folders for path in folder.glob("*.py"))
    modules = (contagion.events.__name__, pandemic.events.__name__)
    events = [event for event in Event.__subclasses__() if event.__module__ in modules]
    tagged = [*get_args(GAME.moves), *events]

    names = {kind.__struct_config__.tag for kind in tagged}
    for kind in (*tagged, GAME.options, View, Teammate, Prompt):
        names.update(kind.__struct_fields__)
    names.update(re.findall(r'(?:IllegalMove|Prompt)\(\s*"(\w+)"', source))

    assert {"not_linked", "outbreak", "drive"} < names
    assert names - set(re.findall(r"`(\w+)`", PAGE.read_text())) == set()
