"""Comparing a game with its reference pages."""

import re
from importlib import import_module
from pathlib import Path
from typing import get_args

from app.games.interface import Event

PAGES = Path(__file__).parents[2] / "docs" / "games"


def public_names(game, *views, shared=()):
    """Every option, move, event, field, step and refusal that a program can meet.

    `shared` names the packages, each with a page of its own, that the game builds on.
    """
    modules = [import_module(f"app.games.{name}.events") for name in (*shared, game.id)]
    folders = [Path(module.__file__).parent for module in modules]
    source = "".join(path.read_text() for folder in folders for path in folder.rglob("*.py"))
    events = [kind for kind in Event.__subclasses__() if import_module(kind.__module__) in modules]
    tagged = [*get_args(game.moves), *events]

    names = {kind.__struct_config__.tag for kind in tagged}
    for kind in (*tagged, game.options, *views):
        names.update(kind.__struct_fields__)
    return names | set(re.findall(r'(?:IllegalMove|Prompt|Question)\(\s*"(\w+)"', source))


def documented_names(game, shared=()):
    text = "".join((PAGES / f"{name}.md").read_text() for name in (*shared, game.id))
    return set(re.findall(r"`(\w+)`", text))
