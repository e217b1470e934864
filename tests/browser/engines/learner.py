"""A guided game in another engine than Chromium, in French, with motion and scenery on.

`WINDOWS=1366x650` gives another size, and `SHOTS=folder` keeps a picture of each mark.
"""

import os
from pathlib import Path

from tests.browser.engines.pixels import LEAST_PIXELS, black_share, painted_by
from tests.browser.guides import MOST_TAPS, NEXT_TAP
from tests.browser.windows.sight import AT_REST

WITH_MAPS = ("pandemic", "iberia")
# The first thing that has each mark, with what kind of thing it is and whether it is on a map.
MARKED = """() => ["hinted", "coached"].flatMap((mark) => {
    const element = document.querySelector(`.game-root .${mark}`);
    if (!element || document.querySelector("dialog[open]")) return [];
    const kind = element.closest(".map") ? "map" : element.closest(".prompt") ? "prompt" : "table";
    return [{ element, name: `${mark}-${kind}`, mark }];
})"""
# Only the table's own things move, so a tap elsewhere need not wait for the animations.
NEXT_STEADY_TAP = f"""() => {{
    const tap = ({NEXT_TAP})();
    const still = tap?.spot
        && document.elementFromPoint(...tap.spot).closest(".coach, .prompt, dialog");
    return (still || !document.querySelector("[data-animating], [data-gliding]")) && tap;
}}"""


def choose_french(browser, server, window):
    browser.driver.get(server.url)
    browser.resize(os.environ.get("WINDOWS", window).split(",")[0])
    browser.press(".languages summary")
    browser.press('.languages [lang="fr"]')
    browser.wait_for("() => document.documentElement.lang === 'fr'")


class Learner:
    def __init__(self, browser, game):
        self.browser, self.game = browser, game
        self.lessons = []
        self.painted = {}
        """For each sort of mark met, how many pixels it paints."""

    def follow(self):
        self.browser.wait_for("() => document.querySelector('.coach')")
        while self.browser.call("() => document.querySelector('.coach')"):
            tap = self.browser.wait_for(NEXT_STEADY_TAP)
            if self._measure_new_marks():
                continue
            self.lessons.append(tap["lesson"])
            assert tap["spot"], f"Nothing to tap in {self.lessons}"
            assert len(self.lessons) <= MOST_TAPS, f"Stuck in {self.lessons}"
            self.browser.tap(*tap["spot"])

    def _measure_new_marks(self):
        if all(marked["name"] in self.painted for marked in self.browser.call(MARKED)):
            return False
        self.browser.call(AT_REST)
        for marked in self.browser.call(MARKED):
            name = marked["name"]
            if name not in self.painted:
                self.painted[name] = painted_by(self.browser, marked["element"], marked["mark"])
                self._keep_picture(name)
        return True

    def _keep_picture(self, name):
        if folder := os.environ.get("SHOTS"):
            Path(folder).mkdir(parents=True, exist_ok=True)
            engine = self.browser.driver.name.lower()
            self.browser.picture().save(Path(folder) / f"{engine}-{self.game}-{name}.png")


def check_guided_game(browser, server, game):
    browser.driver.get(server.url)
    assert browser.call("() => document.querySelector('.old-browser').offsetHeight") == 0
    browser.press(f'[data-guide="{game}"]')
    learner = Learner(browser, game)

    learner.follow()

    assert not browser.errors()
    assert (learner.lessons[0], learner.lessons[-1]) == ("goal", "last")
    assert len(set(learner.lessons)) >= 10
    assert ("hinted-map" if game in WITH_MAPS else "hinted-table") in learner.painted
    assert min(learner.painted.values()) >= LEAST_PIXELS, learner.painted
    if game in WITH_MAPS:
        assert black_share(browser, browser.call("() => document.querySelector('.map')")) < 0.1


def check_errors_are_caught(browser, server):
    browser.driver.get(f"{server.url}/?planted")
    browser.wait_for("() => sessionStorage.errors?.match(/^\\/: /gm).length >= 4")
    browser.driver.get(server.url)

    errors = browser.errors()
    for planted in ("planted error", "planted rejection", "CSP: style-src", "planted.png"):
        assert planted in errors
