"""What sketches and routes need to know of Iberia."""

from app.games.contagion.planning.planner import ContagionPlanner
from app.games.iberia.moves import Travel
from app.games.iberia.rules.actions import SecondCube, SecondRail
from app.games.iberia.rules.card_powers import SwapWithDiscards
from app.games.iberia.rules.travel import PayForShip, PlacePrevention, TakePassenger
from app.games.iberia.rules.water import PayToPurify, ThirdToken


class IberiaPlanner(ContagionPlanner):
    travel = Travel
    follow_ups = (
        PayForShip,
        TakePassenger,
        PlacePrevention,
        SecondRail,
        SecondCube,
        PayToPurify,
        ThirdToken,
        SwapWithDiscards,
    )
