"""A review's work, in pieces small enough that a live game's bot never waits long behind one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple, Self

from app.archive.history import Moment
from app.archive.review.inference import move_between
from app.games.interface import AnyRules, Components, Move, Situation
from app.games.judging import Judge, Verdict
from app.rooms.model.edition import Edition
from app.rooms.worker.bot_pool import read_components

AnyJudge = Judge[Any, Move, Any]


@dataclass(frozen=True)
class Bench:
    """A game's rules and its judge, in a form that travels to another process."""

    rules_type: type[AnyRules]
    load_judge: Callable[[], AnyJudge]
    kind: type[Components]
    components: str

    @classmethod
    def of(cls, edition: Edition) -> Self:
        game = edition.game
        assert game.judge is not None
        return cls(game.rules, game.judge, type(game.components), edition.components)

    def rules(self) -> AnyRules:
        return self.rules_type(read_components(self.kind, self.components))

    def chances(self, state: Any) -> Sequence[float] | None:
        rules = self.rules()
        for seat in rules.owing(state)[:1]:
            view, legal = rules.open_view(state, seat), rules.legal_moves(state, seat)
            return self.load_judge().chances(
                Situation(rules.components, seat, view, legal, Random(0))
            )
        return None

    def weigh(self, state: Any, seat: int, move: Move) -> Verdict[Move] | None:
        """Nothing that the seat could not see has any part in it."""
        rules, judge = self.rules(), self.load_judge()
        view, legal = rules.view(state, seat), rules.legal_moves(state, seat)
        return judge.weigh(Situation(rules.components, seat, view, legal, Random(0)), move)


class Judged(NamedTuple):
    seat: int
    played: Move
    verdict: Verdict[Move]


@dataclass(frozen=True)
class StepJob:
    bench: Bench
    before: Moment
    after: Moment
    seats: Sequence[int]
    """Those who had a choice to make, and whose play is reviewed."""

    def answer(self) -> tuple[Sequence[float] | None, Judged | None]:
        """The chances before the step, and what is to be said of its move."""
        bench, state, after = self.bench, self.before.state, self.after
        found = move_between(bench.rules(), state, after.state, after.events, self.seats)
        verdict = found and bench.weigh(state, *found)
        return bench.chances(state), Judged(*found, verdict) if found and verdict else None


@dataclass(frozen=True)
class RetryJob:
    bench: Bench
    state: Any
    seat: int
    move: Move

    def answer(self) -> Verdict[Move] | None:
        return self.bench.weigh(self.state, self.seat, self.move)
