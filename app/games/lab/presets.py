"""What Le Lab offers a teacher."""

from app.games.presets import ReadyMade
from app.games.words import N_

LESSON = ReadyMade(
    "lesson",
    N_("A lesson of Le Lab"),
    seats=5,
    # The last round and the quiz come after the time limit, and must still end before the bell.
    options={"learning": True, "target": 5, "minutes": 25},
    lesson=True,
)
