"""The games on offer, described in a reader's language for the home page, lobby and API."""

from functools import cache
from typing import Any

from msgspec.structs import asdict

from app.games.interface import AnyGame
from app.games.options import Choice, Number, Option, Seconds, Toggle
from app.games.registry import GAMES
from app.games.usual_table import usual_table
from app.i18n.catalogues import Language
from app.ops.policy import Policy
from app.resources import STATIC, TEMPLATES
from app.rooms.model.edition import standard_edition
from app.rooms.model.options import Duration, TableOptions, read_options


def describe_games(language: Language, policy: Policy) -> list[dict[str, Any]]:
    on_offer = (game for game in GAMES.values() if game.id not in policy.games_off)
    return [describe_game(game, language) for game in on_offer]


def describe_game(game: AnyGame, language: Language) -> dict[str, Any]:
    defaults = read_options(game, {})
    return {
        "id": game.id,
        "title": language.gettext(game.title),
        "pitch": language.gettext(game.pitch),
        "notice": language.gettext(game.notice) if game.notice else None,
        "designers": language.gettext(game.designers),
        "minutes": game.minutes,
        "cooperative": game.cooperative,
        "seats": {"min": game.seats[0], "max": game.seats[-1]},
        "custom_decks": game.sheet is not None,
        "has_editor": game.sheet is not None and game.sheet.form is not None,
        "has_rules": has_rules(game.id),
        "has_guide": _has_guide(game.id),
        "bots": list(game.bots),
        "against_bots": usual_table(game)._asdict(),
        "ready_made": [
            asdict(ready) | {"name": language.gettext(ready.name)} for ready in game.ready_made
        ],
        "orders": [
            asdict(order)
            | {key: language.gettext(getattr(order, key)) for key in ("label", "help")}
            for order in standard_edition(game).rules.orders.declared
        ],
        "options": [
            {"key": key, "default": defaults[key], **_describe_option(option, language)}
            for key, option in {**game.options.declared(), **TableOptions.declared()}.items()
        ],
    }


@cache
def has_rules(game_id: str) -> bool:
    return (TEMPLATES / "games" / game_id / "rules.html").is_file()


@cache
def _has_guide(game_id: str) -> bool:
    return (STATIC / "games" / game_id / "lessons.js").is_file()


def _describe_option(option: Option, language: Language) -> dict[str, Any]:
    described: dict[str, Any] = {
        "kind": type(option).__name__.lower(),
        "label": language.gettext(option.label),
        "help": language.gettext(option.help),
    }
    if isinstance(option, Choice | Duration | Number):
        described["choices"] = [
            {"value": value, "label": language.gettext(label)}
            for value, label in option.labels.items()
        ]
    if isinstance(option, Seconds):
        described |= {"min": 0, "max": option.MOST}
    if isinstance(option, Number):
        described |= {"min": option.among[0], "max": option.among[-1]}
    if isinstance(option, Toggle) and option.turns_off:
        described["turns_off"] = list(option.turns_off)
    return described
