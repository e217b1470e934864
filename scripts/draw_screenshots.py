"""Take the manual's pictures of the four tables, in `docs/images`.

    TABLEE_BOT_DELAY=0 TABLEE_RATE_LIMITS=false scripts/run &
    .venv/bin/python scripts/draw_screenshots.py http://127.0.0.1:8000

Each game is dealt at random, and played by its hints until the table has something to show.
"""

import io
import shutil
import sys
import time
import uuid
from pathlib import Path
from typing import Any

import httpx
from PIL import Image, ImageDraw
from playwright.sync_api import Browser, sync_playwright

from app.games.options import Seconds
from app.games.registry import GAMES
from app.web.http.caller import GUEST_COOKIE

IMAGES = Path(__file__).parent.parent / "docs" / "images"
LAPTOP, PHONE = (1366, 650), (390, 664)
GAP, CORNER = 24, 22
# A game's seats, how many moves its first player makes, and the type of move to stop before.
SCENES = {
    "pandemic": (4, 12, "drive"),
    "iberia": (4, 16, "carriage"),
    "lab": (5, 14, "play"),
    "puerto_rico": (4, 36, "pick_role"),
}


def under_way(api: httpx.Client, game: str) -> str:
    """A room in which the client's guest is to play. A game that ends too soon is dealt again."""
    seats, moves, awaited = SCENES[game]
    declared = GAMES[game].options.declared()
    options = {key: 0 for key, option in declared.items() if isinstance(option, Seconds)}

    def post(path: str, **body: object) -> Any:
        return api.post(path, json=body).json()

    room = post("/rooms", game=game, seats=seats, options=options | {"hints": True})["id"]

    def send(**command: object) -> None:
        post(f"/rooms/{room}/commands", id=uuid.uuid4().hex, **command)

    for _ in range(seats - 1):
        send(type="add_bot", level="basic")
    send(type="start")
    while not (document := api.get(f"/rooms/{room}").json()["document"])["outcome"]:
        if not document["owing"]:
            time.sleep(0.05)
        elif moves <= 0 and any(move["type"] == awaited for move in document["legal"]):
            return str(room)
        elif "move" in (hint := post(f"/rooms/{room}/hint")):
            send(type="move", move=hint["move"], decision=hint["decision"])
            moves -= 1
    return under_way(api, game)


def picture(browser: Browser, link: str, token: str, size: tuple[int, int]) -> Image.Image:
    page = browser.new_page(viewport={"width": size[0], "height": size[1]}, has_touch=size == PHONE)
    page.context.add_cookies([{"name": GUEST_COOKIE, "value": token, "url": link}])
    page.goto(link)
    page.locator(".prompt.mine").wait_for()
    page.wait_for_timeout(1500)
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def side_by_side(phones: list[Image.Image]) -> Image.Image:
    width, height = PHONE
    sheet = Image.new("RGB", (len(phones) * (width + GAP) + GAP, height + 2 * GAP), "#2b211b")
    screen = Image.new("L", PHONE)
    ImageDraw.Draw(screen).rounded_rectangle((0, 0, width - 1, height - 1), CORNER, fill=255)
    for place, phone in enumerate(phones):
        sheet.paste(phone, (GAP + place * (width + GAP), GAP), screen)
    return sheet


def save(image: Image.Image, name: str) -> None:
    small = image.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2)
    small.save(IMAGES / f"{name}.png", optimize=True)


def main(site: str) -> None:
    api = httpx.Client(base_url=f"{site}/api", timeout=60)
    token = api.post("/guests", json={"name": "Camille"}).json()["token"]
    api.headers["Authorization"] = f"Bearer {token}"
    links = {game: f"{site}/r/{under_way(api, game)}" for game in SCENES}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for game, link in links.items():
            save(picture(browser, link, token, LAPTOP), game)
        phones = [picture(browser, link, token, PHONE) for link in links.values()]
    save(side_by_side(phones), "phones")


if __name__ == "__main__":
    main(sys.argv[1])
