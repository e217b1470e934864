"""The table options that these games share."""

from typing import Annotated

from app.games.options import Choice, GameOptions, Seconds, Toggle
from app.games.words import N_


class ContagionOptions(GameOptions, frozen=True):
    epidemics: Annotated[
        int,
        Choice(
            N_("Difficulty"),
            {
                4: N_("Introductory: 4 Epidemics"),
                5: N_("Standard: 5 Epidemics"),
                6: N_("Heroic: 6 Epidemics"),
            },
        ),
    ] = 4
    roles: Annotated[
        str,
        Choice(N_("Roles"), {"dealt": N_("Dealt at random"), "chosen": N_("Chosen in turn")}),
    ] = "dealt"
    pause_seconds: Annotated[
        int | float,
        Seconds(
            N_("Pause before a card"),
            N_(
                "Time to play an Event before a card is revealed. With no timer, the active "
                "player says when to go on; a bot waits a few seconds."
            ),
        ),
    ] = 4
    odds: Annotated[
        bool,
        Toggle(
            N_("Show the odds"),
            N_("The chances of an Epidemic and of each Infection card, as if you counted cards."),
        ),
    ] = True
