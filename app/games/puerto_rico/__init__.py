"""Puerto Rico: the base game, with its rules for two players."""

from app.games.interface import Game, random_bot
from app.games.puerto_rico.bots import basic_bot, load_judge, strong_bot
from app.games.puerto_rico.components import BOX
from app.games.puerto_rico.events import PuertoRicoEvent
from app.games.puerto_rico.moves import PuertoRicoMove
from app.games.puerto_rico.options import Options
from app.games.puerto_rico.rules.engine import PuertoRicoRules
from app.games.puerto_rico.state import State
from app.games.words import N_

GAME = Game(
    id="puerto_rico",
    title=N_("Puerto Rico"),
    pitch=N_("Plant, build and ship. Every role you pick serves your rivals too, so time it well."),
    designers="Andreas Seyfarth",
    minutes=90,
    seats=range(2, 6),
    cooperative=False,
    rules=PuertoRicoRules,
    components=BOX,
    options=Options,
    state=State,
    moves=PuertoRicoMove,
    events=PuertoRicoEvent,
    endings={
        "colonists": N_("Too few colonists are left to fill the ship."),
        "city": N_("A city is fully built."),
        "vp_chips": N_("The VP chips have run out."),
        "round_limit": N_("The limit on rounds is reached."),
        "last_round": N_("Time was called."),
    },
    bots={"random": random_bot, "basic": basic_bot, "strong": strong_bot},
    judge=load_judge,
)
