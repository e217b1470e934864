"""Le Lab's table options."""

from typing import Annotated

from app.games.lab.state import CURE_TO_WIN, LOWEST_TARGET, MOST_MINUTES
from app.games.options import Choice, GameOptions, Number, Seconds, Toggle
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
    target: Annotated[
        int,
        Number(
            N_("Cure points to win"),
            range(LOWEST_TARGET, CURE_TO_WIN + 1),
            {3: N_("3 points"), 5: N_("5 points"), 7: N_("7 points"), 10: N_("10 points")},
        ),
    ] = CURE_TO_WIN
    minutes: Annotated[
        int,
        Number(
            N_("Time limit"),
            range(MOST_MINUTES + 1),
            {0: N_("No limit"), 15: N_("15 min"), 25: N_("25 min"), 40: N_("40 min")},
            N_("When the time is up, the round is played out and the leader wins."),
        ),
    ] = 0
    learning: Annotated[
        bool,
        Toggle(
            N_("Learning mode"),
            N_("No hints: try a card, and learn why it works or not. A short quiz ends the game."),
            turns_off=("hints",),
        ),
    ] = False
