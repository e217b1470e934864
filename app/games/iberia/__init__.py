"""Pandemic Iberia, with both of its challenges."""

from app.games.contagion.endings import DEFEATS
from app.games.iberia.bots import basic_bot, load_judge, strong_bot, strong_interjection
from app.games.iberia.components import PENINSULA
from app.games.iberia.events import IberiaEvent
from app.games.iberia.moves import IberiaMove
from app.games.iberia.options import Options
from app.games.iberia.planning import IberiaPlanner
from app.games.iberia.rules.engine import IberiaRules, State
from app.games.interface import Game, random_bot
from app.games.words import N_

GAME = Game(
    id="iberia",
    title=N_("Pandemic Iberia"),
    pitch=N_("Spain and Portugal, 1848. Lay rails, purify water and research four diseases."),
    designers="Jesús Torres Castro, Matt Leacock",
    minutes=45,
    seats=range(2, 6),
    cooperative=True,
    difficulty="epidemics",
    rules=IberiaRules,
    components=PENINSULA,
    options=Options,
    state=State,
    moves=IberiaMove,
    events=IberiaEvent,
    endings={"cured": N_("All four diseases are researched."), **DEFEATS},
    planner=IberiaPlanner,
    bots={"random": random_bot, "basic": basic_bot, "strong": strong_bot},
    judge=load_judge,
    interjections={"strong": strong_interjection},
)
