"""Pandemic: the base game, second edition."""

from app.games.contagion.endings import DEFEATS
from app.games.interface import Game, random_bot
from app.games.pandemic.bots import basic_bot, load_judge, strong_bot, strong_interjection
from app.games.pandemic.components import WORLD
from app.games.pandemic.events import PandemicEvent
from app.games.pandemic.moves import PandemicMove
from app.games.pandemic.options import Options
from app.games.pandemic.planning import PandemicPlanner
from app.games.pandemic.rules.engine import PandemicRules, State
from app.games.words import N_

GAME = Game(
    id="pandemic",
    title=N_("Pandemic"),
    pitch=N_("Four diseases are spreading across the world. Find the cures together, in time."),
    designers="Matt Leacock",
    minutes=45,
    seats=range(2, 5),
    cooperative=True,
    difficulty="epidemics",
    rules=PandemicRules,
    components=WORLD,
    options=Options,
    state=State,
    moves=PandemicMove,
    events=PandemicEvent,
    endings={"cured": N_("All four diseases are cured."), **DEFEATS},
    planner=PandemicPlanner,
    bots={"random": random_bot, "basic": basic_bot, "strong": strong_bot},
    judge=load_judge,
    interjections={"strong": strong_interjection},
)
