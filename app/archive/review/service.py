"""Working out each review once, behind the live games, and answering from it."""

import asyncio
import logging
import time
from collections.abc import Callable, Collection, Sequence

from msgspec.json import decode, encode

from app.archive.library import Library
from app.archive.review.findings import DIGITS, Findings
from app.archive.review.jobs import Bench, RetryJob, StepJob
from app.archive.review.planning import plan
from app.refusals import Conflict, Missing, Unavailable
from app.rooms.model.delta import Json
from app.rooms.model.position import Position
from app.rooms.worker.assembly import Worker
from app.rooms.worker.bot_pool import NoProcess
from app.storage.reviews import ReviewStore

log = logging.getLogger(__name__)

MOST_WAITING = 20
MOST_FAULTS = 5
"""After so many steps that its judge fails on, a review makes do with what it has."""
REPORT_SECONDS = 0.5


class Reviews:
    def __init__(self, worker: Worker, library: Library, store: ReviewStore) -> None:
        self._worker = worker
        self._library = library
        self._store = store
        self._wanted: set[str] = set()
        self._turn = asyncio.Lock()

    async def read(
        self, room_id: str, end: Position, seats: Collection[int], charge: Callable[[], None]
    ) -> Json | float:
        """The review, or the share of it that is done. `charge` is called before work starts."""
        if end.edition.game.judge is None:
            raise Conflict("no_review", "This game has no review.")
        stored = await self._store.find(room_id)
        if stored.findings:
            assert end.state.outcome is not None
            findings = decode(stored.findings, type=Findings)
            return findings.shown(end.edition, end.state.outcome, seats)
        if room_id not in self._wanted and not stored.is_held:
            if len(self._wanted) >= MOST_WAITING:
                raise Unavailable("busy", "The server is busy with other games. Try again shortly.")
            charge()
            self._wanted.add(room_id)
            self._worker.tasks.spawn(self._work_out(room_id, end))
        return stored.progress

    async def retry(self, room_id: str, end: Position, seq: int, given: object) -> float | None:
        """What another move would have cost at a turning point, if the judge can tell."""
        stored, edition = await self._store.find(room_id), end.edition
        findings = decode(stored.findings, type=Findings) if stored.findings else None
        points = [each for each in findings.turning_points if each.seq == seq] if findings else []
        if not (findings and points):
            raise Missing(
                "no_turning_point", "That move is not one of the review’s turning points."
            )
        point, move = points[0], edition.game.read_move(given)
        edition.rules.play(findings.state_at(edition, point), point.seat, move)  # It says why not.
        for known, cost in ((point.better, 0), (point.played, point.cost)):
            if move == edition.game.read_move(known):
                return cost
        job = RetryJob(Bench.of(edition), findings.state_at(edition, point), point.seat, move)
        try:
            verdict = await self._worker.bots.run(job)
        except NoProcess:
            return None
        return round(max(0, verdict.cost), DIGITS) if verdict else None

    async def _work_out(self, room_id: str, end: Position) -> None:
        """If it is interrupted, its hold runs out, and the next request starts it again."""
        try:
            async with self._turn:
                async with self._worker.rooms.open(room_id) as room:
                    if not await self._store.hold(room_id):
                        return
                    jobs = await self._library.read(room, plan)
                findings = await self._run(room_id, end, jobs)
                await self._store.finish(room_id, encode(findings).decode())
        except NoProcess:
            log.warning("A review found no process to run in.", extra={"room": room_id})
        finally:
            self._wanted.discard(room_id)

    async def _run(self, room_id: str, end: Position, jobs: Sequence[StepJob]) -> Findings:
        game, faults, reported = end.edition.game, 0, time.monotonic()
        seats = len(end.state.seats)
        findings = Findings(game.format, given_up=[0] * seats, judged=[0] * seats)
        for done, job in enumerate(jobs):
            if time.monotonic() - reported > REPORT_SECONDS:
                await self._store.report(room_id, done / len(jobs))
                reported = time.monotonic()
            try:
                findings.note(job, *await self._worker.bots.run_behind(job))
            except NoProcess:
                raise
            except Exception as error:
                # An imported position has its pieces, but may make no sense to the judge.
                log.warning("A review leaves out a step: %r", error, extra={"room": room_id})
                if (faults := faults + 1) == MOST_FAULTS:
                    break
        if jobs and end.state.outcome:
            first, last = jobs[0].before.seq, jobs[-1].after.seq
            findings.close(first, last, end.state.outcome, cooperative=game.cooperative)
        return findings
