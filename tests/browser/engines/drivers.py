"""Firefox and WebKit, driven by Selenium. It is given each program's path, so it fetches none."""

import io
import os
import shutil
import subprocess
import time
from contextlib import contextmanager

from PIL import Image, ImageGrab
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.support.server import ROOT
from tests.support.services import PATIENCE, unavailable

os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")

PATH = os.pathsep.join([os.environ["PATH"], str(ROOT / ".tools/bin")])
QUIET_FIREFOX = {
    "browser.region.update.enabled": False,
    "browser.safebrowsing.provider.mozilla.updateURL": "",
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
}


def program(*names):
    found = next(filter(None, (shutil.which(name, path=PATH) for name in names)), None)
    return found or unavailable(names[0], "it is not on PATH, nor in .tools/bin")


class Browser:
    """One window. `display` is the X display that shows it, if it is not headless."""

    def __init__(self, driver, display=None):
        self.driver = driver
        self._display = display
        driver.set_script_timeout(PATIENCE)

    def call(self, function, *arguments):
        """The result of a JavaScript function, which may be asynchronous."""
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def wait_for(self, function, *arguments):
        deadline = time.monotonic() + PATIENCE
        while not (result := self.call(function, *arguments)):
            assert time.monotonic() < deadline, f"Never true: {function}\n{self.errors()}"
            time.sleep(0.03)
        return result

    def resize(self, window):
        """Give the page this size, such as "1366x650", whatever the browser's bars take."""
        width, height = map(int, window.split("x"))
        outer, inner = self.driver.get_window_rect(), self._size()
        bars = outer["width"] - inner[0], outer["height"] - inner[1]
        self.driver.set_window_rect(0, 0, width + bars[0], height + bars[1])
        self.wait_for("(height) => innerHeight === height", height)

    def tap(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(round(x), round(y)).click()
        actions.perform()

    def press(self, selector):
        self.wait_for("(it) => document.querySelector(`${it}:not(:disabled)`)", selector).click()

    def picture(self):
        """What the page shows, pixel for pixel."""
        if not self._display:
            return Image.open(io.BytesIO(self.driver.get_screenshot_as_png())).convert("RGB")
        # WebKit's own screenshot command can hang. The page is the bottom of the window.
        self.call(
            "async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame) }"
        )
        (width, height), bottom = self._size(), self.driver.get_window_rect()["height"]
        return ImageGrab.grab((0, bottom - height, width, bottom), xdisplay=self._display)

    def errors(self):
        """What `watch.js` has noted since the last call."""
        return self.call(
            "() => { const { errors } = sessionStorage; sessionStorage.clear(); return errors }"
        )

    def _size(self):
        return self.call("() => [innerWidth, innerHeight]")


def _environment(home, **more):
    """Nothing of the user's is read, and nothing is left in their folders."""
    return {"PATH": PATH, "HOME": str(home), "LANG": "C.UTF-8", **more}


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("-headless")
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(program("geckodriver"), env=_environment(home))
    with webdriver.Firefox(options, service) as driver:
        yield Browser(driver)


@contextmanager
def _virtual_display():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "2000x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def webkit(home):
    path = program("WebKitWebDriver")
    with _virtual_display() as display:
        environment = _environment(
            home,
            DISPLAY=display,
            DBUS_SESSION_BUS_ADDRESS="disabled:",
            NO_AT_BRIDGE="1",
            LIBGL_ALWAYS_SOFTWARE="1",
            WEBKIT_DISABLE_COMPOSITING_MODE="1",
        )
        service = webdriver.WebKitGTKService(path, env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield Browser(driver, display)
