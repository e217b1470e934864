"""How the service is doing, now and over time."""

import time

from fastapi import APIRouter, Request, Response
from sqlalchemy import text

from app.admin.dashboard import dashboard_of
from app.admin.pages import render
from app.rooms.meter import Tally
from app.web.services import services_of

router = APIRouter()


@router.get("/overview")
async def overview(request: Request) -> Response:
    dashboard, asked = dashboard_of(request), time.perf_counter()
    engine = await services_of(request).database.read(
        lambda db: db.execute(text("SELECT 1")).dialect.name
    )
    answered_in = time.perf_counter() - asked
    workers = await dashboard.workers()
    alive = [worker for worker in workers if not worker.silent]
    return render(
        request,
        "overview",
        counts=await dashboard.directory.counts(dashboard.patience),
        workers=workers,
        online=sum(worker.load.guests for worker in alive),
        recent=Tally.sum(worker.recent for worker in alive),
        total=Tally.sum(worker.total for worker in workers),
        database={"engine": engine, "seconds": answered_in},
        redis={worker.load.redis for worker in alive},
        charts=await dashboard.charts.figures(),
    )
