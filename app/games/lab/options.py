"""Le Lab's table options."""

from typing import Annotated

from app.games.options import Choice, GameOptions, Seconds, Toggle
from app.games.words import N_


class Options(GameOptions, frozen=True):
    boards: Annotated[
        str,
        Choice(
            N_("Player boards"),
            {"generic": N_("The same for everyone"), "characters": N_("Characters")},
            N_("Each character has an advantage and a handicap. Anyone may go without."),
        ),
    ] = "generic"
    expert: Annotated[
        bool, Toggle(N_("Expert variant"), N_("Three infections are fatal, instead of four."))
    ] = False
    patient_zero: Annotated[
        str,
        Choice(
            N_("First Patient Zero"),
            {"random": N_("Drawn at random"), "first_seat": N_("The first seat")},
        ),
    ] = "random"
    reaction_seconds: Annotated[
        int | float,
        Seconds(
            N_("Time to react"),
            N_("Time to play a scheme against a cure. With no timer, everyone has to answer."),
        ),
    ] = 10
