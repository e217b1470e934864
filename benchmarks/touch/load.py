"""From following a link to seeing the table, with nothing in the browser's cache."""

from playwright.sync_api import Browser

from benchmarks.bench import Figures, medians
from benchmarks.touch.line import Line
from benchmarks.touch.tables import PHONE, Table

RUNS = 3


def cold_load(browser: Browser, table: Table) -> Figures:
    return medians([_load(browser, table) for _ in range(RUNS)])


def _load(browser: Browser, table: Table) -> Figures:
    with (
        Line(table.server.port, down=1.6e6, up=0.75e6, round_trip=0.15) as line,
        table.window(browser, PHONE, line.url) as page,
    ):
        page.evaluate("probes.loaded()")
        carried = None
        while carried != line.down.carried:
            carried = line.down.carried
            page.wait_for_timeout(400)
        seconds = page.evaluate("probes.loaded()") / 1000
        return {"seconds": seconds, "requests": line.up.requests, "kB": carried / 1000}
