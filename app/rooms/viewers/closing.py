"""What a document says of a game's close: the time that it has left, and how it stood."""

from app.games.scoring import Ranking
from app.rooms.handlers.ending import CUT_SHORT
from app.rooms.model.delta import Json
from app.rooms.model.position import Position, iso_time


def time_limit(position: Position, ahead: float) -> Json:
    """`ahead` is what turns table time into the time of day."""
    state, ends = position.state, position.state.last_round_at
    if ends is None or not position.playing:
        return None
    if state.paused_at is None:
        return {"ends": iso_time(ends + ahead), "left": None}
    return {"ends": None, "left": max(0, round(ends - state.paused_at))}


def ranking(position: Position) -> Ranking | None:
    """Of a game that was cut short. Older ones kept no scores, but their last position tells."""
    outcome = position.state.outcome
    if outcome is None or outcome.reason not in CUT_SHORT:
        return None
    found = position.edition.rules.ranking(position.state.game)
    # Scores stay as they were announced, whatever later rules make of the position.
    if outcome.scores and (found is None or found.scores != outcome.scores):
        return Ranking.by(outcome.scores, outcome.scores)
    return found
