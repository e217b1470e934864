"""What sketches and routes need to know of Pandemic."""

from app.games.contagion.planning.planner import ContagionPlanner
from app.games.pandemic.moves import Travel
from app.games.pandemic.rules.travel import Dispatching, PayForFlight


class PandemicPlanner(ContagionPlanner):
    travel = Travel
    # Not `MoveStation`, which has already picked a card that the author may not know of.
    follow_ups = (Dispatching, PayForFlight)
