"""Le Lab: cure microbes, beg for help, and scheme against whoever is ahead."""

from app.games.interface import Game
from app.games.lab.bots import basic_bot, load_judge, random_bot, strong_bot
from app.games.lab.components import DECK
from app.games.lab.events import LabEvent
from app.games.lab.moves import LabMove
from app.games.lab.options import Options
from app.games.lab.presets import LESSON
from app.games.lab.report import REPORTING
from app.games.lab.rules.engine import LabRules
from app.games.lab.spreadsheet.deck import SHEET
from app.games.lab.state import State
from app.games.words import N_

GAME = Game(
    id="lab",
    title=N_("Le Lab"),
    pitch=N_("Fight off microbes, ask your rivals for help, and scheme against their cures."),
    designers="Patrick Fillion",
    minutes=45,
    seats=range(3, 7),
    cooperative=False,
    notice=N_(
        "The standard deck is original and model-written, not the publisher’s. "
        "Its facts are not medical advice and have had no expert’s review."
    ),
    sheet=SHEET,
    reporting=REPORTING,
    rules=LabRules,
    components=DECK,
    options=Options,
    state=State,
    moves=LabMove,
    events=LabEvent,
    endings={
        "cured": N_("The target of cure points is reached."),
        "last_survivor": N_("Only one player is still alive."),
        "no_survivor": N_("The microbes have left no survivor."),
        "round_limit": N_("The limit on rounds is reached."),
        "last_round": N_("The last round has been played."),
    },
    bots={"random": random_bot, "basic": basic_bot, "strong": strong_bot},
    judge=load_judge,
    ready_made=[LESSON],
)
