"""The options that every table has, beside its game's own. A room keeps both in one mapping."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar

from app.games.interface import AnyGame
from app.games.options import GameOptions, Seconds, Toggle
from app.games.words import N_
from app.rooms.model.delta import plain

MINUTE, HOUR, DAY = 60, 3600, 86_400


@dataclass(frozen=True)
class Duration(Seconds):
    """Any length of time, of which the lobby offers a few."""

    MOST: ClassVar[int] = 30 * DAY

    labels: Mapping[int, str] = field(default_factory=dict)


class TableOptions(GameOptions, frozen=True):
    turn_seconds: Annotated[
        int | float,
        Duration(
            N_("Turn timer"),
            N_("Time for each decision. When it runs out, a bot makes that decision."),
            {
                0: N_("No timer"),
                MINUTE: N_("1 min"),
                2 * MINUTE: N_("2 min"),
                5 * MINUTE: N_("5 min"),
                DAY: N_("1 day"),
                3 * DAY: N_("3 days"),
                7 * DAY: N_("7 days"),
            },
        ),
    ] = 0
    undo: Annotated[
        bool,
        Toggle(
            N_("Undo"),
            N_("Take back your own moves, until something is revealed or someone else plays."),
        ),
    ] = True
    hints: Annotated[
        bool,
        Toggle(N_("Hints"), N_("Ask what the strong bot would play. Rivals see that you asked.")),
    ] = True


def read_options(game: AnyGame, given: Mapping[str, object]) -> dict[str, Any]:
    """Check options that came from outside, and fill in the defaults."""
    table = TableOptions.read({key: given[key] for key in TableOptions.declared() if key in given})
    own = game_options(game, given)
    return {**plain(own), **plain(table), **dict.fromkeys(own.turned_off(), False)}


def game_options(game: AnyGame, options: Mapping[str, object]) -> GameOptions:
    own = {key: value for key, value in options.items() if key not in TableOptions.declared()}
    read: GameOptions = game.options.read(own)
    return read
