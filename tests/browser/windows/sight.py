"""The windows that people really have, and what can be seen in each.

`WINDOWS=375x553,1366x650` tries only those, and `SHOTS=folder` keeps a picture of every look.
"""

import os
from pathlib import Path

WINDOWS = ("1366x650", "1280x600", "390x664", "375x553", "360x600", "844x340", "1920x970")
OUT_OF_SIGHT = Path(__file__).with_name("sight.js").read_text("utf-8")
# No move on its way, no animation to come, and the marks where they were two frames ago.
AT_REST = """async () => {
    const busy = () => document.querySelector("[data-moving], [data-animating], [data-gliding]");
    const places = () => JSON.stringify(
        [...document.querySelectorAll(".hinted, .coached, .asked, .prompt, dialog")]
            .map((element) => element.getBoundingClientRect()));
    const frame = () => new Promise(requestAnimationFrame);
    const deadline = performance.now() + 30000;
    while (performance.now() < deadline) {
        if (busy()) await new Promise((done) => setTimeout(done, 50));
        const before = places();
        await frame().then(frame);
        if (!busy() && places() === before) return;
    }
    throw new Error("The table never came to rest");
}"""


def windows():
    return os.environ["WINDOWS"].split(",") if os.environ.get("WINDOWS") else WINDOWS


def open_window(open_page, window):
    """As hard as it gets: in French, with motion on."""
    phone = min(map(int, window.split("x"))) < 500
    page = open_page(phone=phone, language="fr", reduced_motion=False)
    resize(page, window)
    return page


def resize(page, window):
    width, height = map(int, window.split("x"))
    page.set_viewport_size({"width": width, "height": height})


def look(page, scene, then="null"):
    """What is out of sight once the table is at rest, and the value of `then` at that instant."""
    faults, value = page.evaluate(
        f"async () => {{ await ({AT_REST})(); {OUT_OF_SIGHT}; return [outOfSight(), {then}]; }}"
    )
    window = "{width}x{height}".format(**page.viewport_size)
    if folder := os.environ.get("SHOTS"):
        page.screenshot(path=Path(folder) / f"{scene.replace(' ', '-')}-{window}.png")
    return [f"{window}, {scene}: {fault}" for fault in faults], value
