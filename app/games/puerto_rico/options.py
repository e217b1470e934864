"""Puerto Rico's table options: two balance changes from tournaments, and one printed rule."""

from typing import Annotated

from app.games.options import GameOptions, Toggle
from app.games.words import N_


class Options(GameOptions, frozen=True):
    swap_factory_university: Annotated[
        bool,
        Toggle(
            N_("Swap the factory’s and the university’s costs"),
            N_("The factory costs 8 and the university 7."),
        ),
    ] = False
    corn_start_penalty: Annotated[
        bool,
        Toggle(
            N_("One doubloon fewer with corn"),
            N_("Players who start with a corn plantation get one doubloon fewer."),
        ),
    ] = False
    optional_bonuses: Annotated[
        bool,
        Toggle(
            N_("Bonuses and colonists may be declined"),
            N_("As in the printed rules, at the cost of a few more questions."),
        ),
    ] = False
