"""Taps on a phone whose processor is four times slower, and whose server is far away."""

import statistics
from collections.abc import Iterator
from typing import Any

from playwright.sync_api import Browser, JSHandle, Page

from benchmarks.bench import Figures
from benchmarks.touch.line import Line
from benchmarks.touch.tables import PHONE, Table, rest
from tests.browser import site

SLOWDOWN, ROUND_TRIP = 4, 0.25
MOVES, MOST_TAPS = 8, 24
# One button for each kind of thing that is in reach, and the log's.
LOOK_AROUND = """() => {
    const things = [...document.querySelectorAll(
        '.game-root [data-thing]:is(button, [role="button"]), .talk-toggle')];
    const kindOf = (thing) => thing.dataset.thing?.split(":")[0];
    return [...new Map(things.filter(probes.spotOn).map((one) => [kindOf(one), one])).values()];
}"""
HINTED = """() => [".prompt-actions .hinted", ".hinted"]
    .flatMap((selector) => [...document.querySelectorAll(selector)]).find(probes.spotOn)"""
CHOICE = "dialog[open] .choices .action:enabled"


class Finger:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._devtools = page.context.new_cdp_session(page)
        self.taps: list[dict[str, Any]] = []

    def tap(self, element: JSHandle) -> bool:
        """Whether it was in reach. Only this much runs on the slow processor."""
        page = self._page
        if not (spot := element.evaluate("(element) => element && probes.spotOn(element)")):
            return False
        name = element.evaluate("(element) => element.dataset.thing ?? element.className")
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.evaluate("probes.beforeTap()")
        page.touchscreen.tap(*spot)
        self.taps.append(page.evaluate("probes.afterTap()") | {"on": name})
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        if self.taps[-1]["sent"] and not self.taps[-1]["shown"]:
            raise RuntimeError(f"A tap on {name} sent a move and showed nothing")
        return True

    def times(self, key: str, *, sent: bool) -> list[float]:
        return [tap[key] for tap in self.taps if tap["shown"] and tap["sent"] == sent and tap[key]]


def taps(browser: Browser, table: Table) -> Iterator[tuple[str, Figures]]:
    with (
        Line(table.server.port, down=1e8, up=1e8, round_trip=ROUND_TRIP) as line,
        table.window(browser, PHONE, line.url) as page,
    ):
        rest(page)
        finger = Finger(page)
        for thing in page.evaluate_handle(LOOK_AROUND).get_properties().values():
            finger.tap(thing)
            page.keyboard.press("Escape")
            rest(page)
        for _ in range(MOST_TAPS):
            if len(finger.times("answer", sent=True)) >= MOVES or not table.come_round():
                break
            _follow_a_hint(page, finger)
    for name, times in (
        ("tap that changes the page", finger.times("response", sent=False)),
        ("tap that sends a move", finger.times("response", sent=True)),
        ("drawing the answer", finger.times("answer", sent=True)),
    ):
        yield name, {"count": len(times), "p50_ms": statistics.median(times), "most_ms": max(times)}


def _follow_a_hint(page: Page, finger: Finger) -> None:
    """One tap towards a move. The hint is put away first, as most taps are made without one."""
    site.reach(page)
    if page.locator(CHOICE).count():
        rest(page)
        finger.tap(page.locator(CHOICE).first.element_handle())
        return
    page.keyboard.press("Escape")
    page.locator(".bar-hint").dispatch_event("click")
    page.locator(".hint-strip p").wait_for(state="attached")
    rest(page)
    hinted = page.evaluate_handle(HINTED)
    page.locator(".hint-strip button").last.dispatch_event("click")
    rest(page)
    repeated = [tap["sent"] for tap in finger.taps[-3:]] == [False] * 3
    if repeated or not finger.tap(hinted):
        page.locator(".bar-hint").dispatch_event("click")
        play = page.locator(".hint-strip .primary").element_handle()
        rest(page)
        finger.tap(play)
