# /// script
# requires-python = ">=3.11"
# dependencies = ["pillow", "playwright"]
# ///
"""Draw the PNG files that home screens and link previews need, from the site's own SVG.

    pipx run scripts/draw_icons.py [PATH_TO_CHROMIUM]

writes the icons and the site's preview in `static/images`, and a `preview.png` beside each game's
`cover.svg`.
"""

import base64
import io
import shutil
import sys
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

STATIC = Path(__file__).parent.parent / "static"
IMAGES = STATIC / "images"
LINEN = "#f8f1e4"
PREVIEW = (1200, 630)
# A file's name, its side, how much of it the logo takes, and how round its corners are. A system
# may cut a maskable icon down to a circle of 80%, and rounds Apple's itself.
ICONS = (
    ("icon", 192, "70%", "22%"),
    ("icon", 512, "70%", "22%"),
    ("maskable", 512, "58%", "0"),
    ("apple", 180, "68%", "0"),
)


def layer(svg: Path, place: str) -> str:
    return f"url(data:image/svg+xml;base64,{base64.b64encode(svg.read_bytes()).decode()}) {place}"


def draw(page: Page, target: Path, size: tuple[int, int], *layers: str, radius: str = "0") -> None:
    page.set_viewport_size({"width": size[0], "height": size[1]})
    style = f"position: fixed; inset: 0; border-radius: {radius}; background: {','.join(layers)}"
    page.set_content(f'<div style="{style}; background-repeat: no-repeat"></div>')
    picture = Image.open(io.BytesIO(page.screenshot(omit_background=True)))
    if size == PREVIEW:
        # Some chats drop a picture of over 300 kB.
        picture = picture.convert("RGB")
        palette = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2)
        picture = picture.quantize(palette=palette)
    picture.save(target, optimize=True)


def main() -> None:
    chromium = sys.argv[1] if sys.argv[1:] else shutil.which("chromium")
    logo = IMAGES / "favicon.svg"
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        for name, side, share, radius in ICONS:
            mark = layer(logo, f"center / {share}")
            draw(page, IMAGES / f"{name}-{side}.png", (side, side), mark, LINEN, radius=radius)
        seal = (
            layer(logo, "left 56px top 494px / 80px"),
            f"radial-gradient(circle at 96px 534px, {LINEN} 63px, transparent 64px)",
        )
        hero = layer(IMAGES / "hero.svg", "center / auto 96%")
        draw(page, IMAGES / "preview.png", PREVIEW, *seal, hero, LINEN)
        for cover in sorted(STATIC.glob("games/*/cover.svg")):
            art = layer(cover, "50% 62% / cover")
            draw(page, cover.with_name("preview.png"), PREVIEW, *seal, art)


if __name__ == "__main__":
    main()
