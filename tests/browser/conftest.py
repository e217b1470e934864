"""Playwright on the system's Chromium: the one on PATH, or the one that `CHROMIUM` names."""

import os
import shutil
import zlib
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.site import HIDE_SCENERY
from tests.support.seeding import seed_of
from tests.support.services import unavailable
from tests.support.stacks import as_written

# Browsers trust loopback addresses. By this name, a page gets only what plain HTTP allows.
HOME_NETWORK_HOST = "tablee.home.test"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# Chromium with no window to draw around each page: far cheaper, but it has no notifications.
SHELL = "chromium-headless-shell"
FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {HOME_NETWORK_HOST} 127.0.0.1",
)
LAPTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
LOCALES = {"en": "en-GB", "fr": "fr-FR"}
REPORT_VIOLATIONS = """
document.addEventListener("securitypolicyviolation", (event) => {
  const where = `${event.sourceFile}:${event.lineNumber}`;
  reportError(new Error(`CSP: ${event.effectiveDirective} blocked ${event.blockedURI}, ${where}`));
});
"""
# For the players that tests run inside a page. This is Park and Miller's generator.
SEED_RANDOM = """{
  let state = SEED % 2147483646 + 1;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
}"""

expect.set_options(timeout=15_000)


def needless_flags():
    """Playwright sends every frame through a file on disk, in case shared memory is small."""
    roomy = Path("/dev/shm").is_dir() and shutil.disk_usage("/dev/shm").free > 2**31
    return ["--disable-dev-shm-usage"] if roomy else []


@pytest.fixture(scope="module")
def browser(request):
    """Per module, because Playwright holds the thread's event loop, which `asyncio.run` needs."""
    names = NAMES if getattr(request.module, "NEEDS_NOTIFICATIONS", False) else (SHELL, *NAMES)
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else names
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        unavailable("Chromium", f"found none of {', '.join(names)}; set CHROMIUM to its path")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=path, args=FLAGS, ignore_default_args=needless_flags()
        )
        yield chromium
        chromium.close()


@pytest.fixture
def open_page(browser, request):
    """Open a page as a new visitor. An uncaught error or a CSP violation fails the test."""
    contexts, errors = [], []
    # Each new visitor would install the service worker, which few tests need.
    worker = any(hasattr(request.module, need) for need in ("NEEDS_NOTIFICATIONS", "NEEDS_WORKER"))

    def open_as(phone=False, language="en", dark=False, reduced_motion=True):
        context = browser.new_context(
            locale=LOCALES.get(language, language),
            color_scheme="dark" if dark else "light",
            reduced_motion="reduce" if reduced_motion else "no-preference",
            service_workers="allow" if worker else "block",
            **(PHONE if phone else LAPTOP),
        )
        contexts.append(context)
        context.add_init_script(REPORT_VIOLATIONS)
        seed = zlib.crc32(f"{seed_of(request.node)} {len(contexts)}".encode())
        context.add_init_script(SEED_RANDOM.replace("SEED", str(seed)))
        if not hasattr(request.module, "NEEDS_SCENERY"):
            context.add_init_script(HIDE_SCENERY)
        context.on("weberror", lambda event: errors.append(event.error.stack or str(event.error)))
        return context.new_page()

    yield open_as
    for context in contexts:
        context.close()
    if errors:
        pytest.fail(
            "\n\n".join(["The page reported errors:", *map(as_written, errors)]), pytrace=False
        )


@pytest.fixture
def on_home_network():
    """Turn a loopback address into the plain-HTTP one that a friend's phone would open."""
    return lambda url: url.replace("127.0.0.1", HOME_NETWORK_HOST)
