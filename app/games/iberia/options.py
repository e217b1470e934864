"""Iberia's table options."""

from typing import Annotated

from app.games.contagion.options import ContagionOptions
from app.games.options import Choice, Toggle
from app.games.words import N_


class Options(ContagionOptions, frozen=True):
    influx: Annotated[
        bool,
        Toggle(
            N_("Influx of Patients"),
            N_("A challenge: the sick head for the hospitals, and may overrun them."),
        ),
    ] = False
    historical_diseases: Annotated[
        int,
        Choice(
            N_("Historical Diseases"),
            {
                0: N_("No historical disease"),
                1: N_("One disease, at random"),
                2: N_("Two diseases, at random"),
                3: N_("Three diseases, at random"),
                4: N_("All four diseases"),
            },
            N_("A challenge: each of these diseases gains a dangerous trait of its own."),
        ),
    ] = 0
