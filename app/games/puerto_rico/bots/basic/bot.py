"""The `basic` bot: it puts a worth in VP on each legal move, and makes the best."""

from functools import partial

from app.games.interface import Situation
from app.games.puerto_rico.bots.basic.assessment import Assessment
from app.games.puerto_rico.bots.basic.cargo import Voyage
from app.games.puerto_rico.bots.basic.colonists import best_placement
from app.games.puerto_rico.bots.basic.growth import Estate
from app.games.puerto_rico.bots.basic.roles import card_worth, lead
from app.games.puerto_rico.components import Box, Good
from app.games.puerto_rico.moves import (
    Build,
    Decline,
    Load,
    PickRole,
    Place,
    Produce,
    PuertoRicoMove,
    Sell,
    Settle,
    Store,
    TakeExtra,
    UseHacienda,
    UseWharf,
    Welcome,
)
from app.games.puerto_rico.view import View

ALWAYS = 100.0
NEVER = -ALWAYS
FREE_COLONIST = 0.5
SPOILAGE = 0.6
"""What is left of a barrel's worth once the chance to sell it has gone by."""


def basic_bot(situation: Situation[Box, PuertoRicoMove, View]) -> PuertoRicoMove:
    assessment = Assessment(situation.components, situation.view, situation.seat)
    if isinstance(situation.legal[0], Place):
        return best_placement(assessment)
    return max(situation.legal, key=partial(_worth, Estate(assessment, situation.seat)))


def _worth(estate: Estate, move: PuertoRicoMove) -> float:
    """Passing is worth nothing, and loses a tie since it is listed last."""
    assessment, view = estate.assessment, estate.assessment.view
    match move:
        case PickRole(decline_colonist=True) | PickRole(decline_doubloon=True) | Decline():
            return NEVER
        case PickRole(card):
            return card_worth(assessment, next(each for each in view.roles if each.card == card))
        case UseHacienda():
            # The last space is better spent on a tile that it can choose.
            return ALWAYS if len(assessment.me.island) < assessment.box.island_spaces - 1 else 0.0
        case Settle(tile, hospice):
            return estate.tile_worth(tile) + FREE_COLONIST * hospice
        case Welcome(count):
            return FREE_COLONIST * count
        case Build(building, university):
            worth = estate.building_worth(assessment.box.building[building], view.prices[building])
            return worth + FREE_COLONIST * university
        case Produce():
            return ALWAYS
        case TakeExtra(good):
            return assessment.barrel(good)
        case Sell(good):
            return assessment.me.sale_prices[
                good
            ] * assessment.doubloon - SPOILAGE * assessment.barrel(good)
        case Load(good, ship):
            return _load_worth(assessment, good, ship)
        case UseWharf(good):
            return _load_worth(assessment, good, None)
        case Store(keep):
            return sum(count * assessment.barrel(good) for good, count in keep.items())
    return 0.0


def _load_worth(assessment: Assessment, good: Good, ship: int | None) -> float:
    """Loads are weighed only against each other: any is better than leaving a wharf idle."""
    prompt = assessment.view.step
    assert prompt, "a bot is asked only while the table waits"
    offer = next(load for load in prompt.loads or () if (load.good, load.ship) == (good, ship))
    return ALWAYS + lead(assessment, Voyage(assessment).after(offer))
