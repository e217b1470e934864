"""What a review found, as it is stored and as one reader is shown it."""

from collections.abc import Collection, Sequence
from operator import attrgetter
from typing import Any

import msgspec

from app.archive.history import read_state
from app.archive.review.jobs import Judged, StepJob
from app.games.advice import Saying
from app.games.interface import Outcome
from app.rooms.handlers.ending import CUT_SHORT
from app.rooms.model.delta import Json, plain
from app.rooms.model.edition import Edition

MOST_POINTS = 5
LEAST_COST = 0.03
"""A judge's own errors are about this large."""
FEWEST_JUDGED = 10
"""With fewer moves judged, a lack of mistakes shows nothing."""
DIGITS = 3


class Chances(msgspec.Struct):
    seq: int
    by_seat: list[float]


class TurningPoint(msgspec.Struct):
    seq: int
    seat: int
    played: Json
    better: Json
    cost: float
    reason: Saying | None
    before: int
    """The `seq` of the position in which the move was made."""
    state: Json
    """That position, with all its secrets."""


class Findings(msgspec.Struct):
    format: int
    """Of the game's states."""
    given_up: list[float]
    """By seat, the cost of all its mistakes, the lesser ones included."""
    judged: list[int]
    """By seat, how many of its moves were."""
    chances: list[Chances] = []
    turning_points: list[TurningPoint] = []

    def note(self, job: StepJob, chances: Sequence[float] | None, judged: Judged | None) -> None:
        before = job.before
        if chances is not None:
            self.chances.append(Chances(before.seq, [round(each, DIGITS) for each in chances]))
        if judged is None:
            return
        seat, played, verdict = judged
        self.judged[seat] += 1
        if verdict.cost < LEAST_COST:
            return
        self.given_up[seat] += verdict.cost
        point = TurningPoint(
            job.after.seq,
            seat,
            plain(played),
            plain(verdict.better),
            round(verdict.cost, DIGITS),
            verdict.reason,
            before.seq,
            plain(before.state),
        )
        others = [each for each in self.turning_points if each.seat != seat]
        self.turning_points = others + _costliest([*self.turning_points, point], [seat])

    def close(self, first: int, last: int, outcome: Outcome, *, cooperative: bool) -> None:
        """Draw the chances back to the deal, and on to the ending."""
        if self.chances and self.chances[0].seq != first:
            self.chances.insert(0, Chances(first, self.chances[0].by_seat))
        if outcome.reason not in CUT_SHORT or outcome.winners:
            share = 1 if cooperative else round(1 / (len(outcome.winners) or 1), DIGITS)
            seats = range(len(self.given_up))
            self.chances.append(
                Chances(last, [share * (seat in outcome.winners) for seat in seats])
            )
        elif self.chances:
            self.chances.append(Chances(last, self.chances[-1].by_seat))

    def state_at(self, edition: Edition, point: TurningPoint) -> Any:
        return read_state(edition.game, point.state, self.format)

    def shown(self, edition: Edition, outcome: Outcome, seats: Collection[int]) -> Json:
        points = sorted(_costliest(self.turning_points, seats), key=attrgetter("seq"))
        cooperative = edition.game.cooperative
        return {
            "chances": self.chances,
            "turning_points": [self._shown(edition, point) for point in points],
            "seats": sorted(seats),
            "hard_deal": all(self._was_hard(outcome, seat, cooperative) for seat in seats),
        }

    def _shown(self, edition: Edition, point: TurningPoint) -> Json:
        rules, state = edition.rules, self.state_at(edition, point)
        seen = {
            "state": rules.view(state, point.seat),
            "legal": rules.legal_moves(state, point.seat),
        }
        return plain(point) | seen

    def _was_hard(self, outcome: Outcome, seat: int, cooperative: bool) -> bool:
        """Whether a defeat was mostly luck: it began badly, or mistakes gave little of it away."""
        if seat in outcome.winners or outcome.reason in CUT_SHORT or not self.chances:
            return False
        opening = self.chances[0].by_seat[seat]
        fair = 1 if cooperative else 1 / len(self.given_up)
        side = slice(None) if cooperative else slice(seat, seat + 1)
        blameless = sum(self.given_up[side]) < opening / 3
        return opening < fair / 3 or (blameless and sum(self.judged[side]) >= FEWEST_JUDGED)


def _costliest(points: Sequence[TurningPoint], seats: Collection[int]) -> list[TurningPoint]:
    theirs = (point for point in points if point.seat in seats)
    return sorted(theirs, key=attrgetter("cost"), reverse=True)[:MOST_POINTS]
