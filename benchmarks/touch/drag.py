"""The frames while a mouse drags a map."""

import statistics
from collections.abc import Iterator

from playwright.sync_api import Browser, Page

from benchmarks.bench import Figures
from benchmarks.touch.tables import LAPTOP, Table, rest

CORNERS = ((50, 0), (0, 30), (-50, 0), (0, -30))
LAPS, STEPS_A_SIDE = 3, 10
STEPS = LAPS * len(CORNERS) * STEPS_A_SIDE
ZOOMED_IN = 2.0
MOSTLY = 0.75
MOST_NOTCHES = 40


def drags(browser: Browser, table: Table) -> Iterator[tuple[str, Figures]]:
    """Nothing, for a game that has no map."""
    with table.window(browser, LAPTOP, table.server.url) as page:
        rest(page)
        if not (whole := page.evaluate("probes.map()")):
            return
        # A map that just fits its frame may have nowhere to go, so it is enlarged until it has.
        for name, zooms in (("whole", (1.0, 1.1, 1.2, 1.4)), ("zoomed in", (ZOOMED_IN,))):
            for wanted in zooms:
                zoom = _zoom(page, whole, wanted)
                frames = _drag(page, whole)
                if len(frames) > MOSTLY * STEPS:
                    break
            else:
                raise RuntimeError(f"The map moved in {len(frames)} steps of {STEPS}")
            p95 = statistics.quantiles(frames, n=20, method="inclusive")[-1]
            median = statistics.median(frames)
            yield name, {"zoom": zoom, "frames": len(frames), "p50_ms": median, "p95_ms": p95}


def _zoom(page: Page, whole: dict[str, float], wanted: float) -> float:
    page.mouse.move(whole["x"], whole["y"])
    for _ in range(MOST_NOTCHES):
        if (zoom := page.evaluate("probes.map().span") / whole["span"]) >= wanted - 0.01:
            page.wait_for_timeout(500)
            return zoom
        page.mouse.wheel(0, -50)
        rest(page)
    raise RuntimeError(f"The wheel zooms the map only {zoom:.2f} times")


def _drag(page: Page, middle: dict[str, float]) -> list[float]:
    x, y = middle["x"], middle["y"]
    page.mouse.move(x, y)
    page.mouse.down()
    page.evaluate("void probes.beforeDrag()")
    for across, down in (*CORNERS * LAPS, (0, 0)):
        page.mouse.move(x + across, y + down, steps=STEPS_A_SIDE)
    frames = page.evaluate("probes.afterDrag()")
    page.mouse.up()
    rest(page)
    return frames
