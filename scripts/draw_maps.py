# /// script
# requires-python = ">=3.11"
# dependencies = ["numpy", "scipy", "shapely>=2.1"]
# ///
"""Draw each game's coastline, bent so that its cities fall where its layout wants them.

    npm pack world-atlas@2.0.2 && tar xzf world-atlas-2.0.2.tgz
    pipx run scripts/draw_maps.py package

reads every `static/games/*/draw/layout.json` and writes `geography.js` beside it. The land is
Natural Earth's, which is in the public domain. A layout holds:

    size       the map's width and height
    atlas      which file of world-atlas to read
    window     the west, south, east and north limits of the land to draw, in degrees
    bleed      how far to draw past the edges, for screens of another shape than the map
    waterlines optional: how far from the coast each line of water runs
    cities     for each, [longitude, latitude, x, y]
    anchors    more such points, which only hold the coast in shape

Any other entry is for the game's own drawing, which imports it from `geography.js` under its name.
"""

import argparse
import json
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import shapely
from scipy.interpolate import RBFInterpolator

GAMES = Path(__file__).parent.parent / "static" / "games"
TOLERANCE = 0.7
SMALLEST_ISLAND = 14
STIFFNESS = 3e-5  # Lets the coast miss a city slightly rather than fold around it.
COAST_KEYS = {"size", "atlas", "window", "bleed", "waterlines", "cities", "anchors"}

Warp = Callable[[np.ndarray], np.ndarray]


def outlines(atlas: Path) -> Iterator[shapely.Geometry]:
    """Each land mass of a TopoJSON file, in degrees."""
    topology = json.loads(atlas.read_text())
    scale, shift = topology["transform"]["scale"], topology["transform"]["translate"]
    arcs = [np.cumsum(arc, axis=0) * scale + shift for arc in topology["arcs"]]
    for outer, *_lakes in topology["objects"]["land"]["geometries"][0]["arcs"]:
        ring = np.vstack([arcs[i] if i >= 0 else arcs[~i][::-1] for i in outer])
        # Siberia crosses the date line; keep it in one piece, on the eastern side.
        ring[:, 0] = np.unwrap(ring[:, 0], period=360)
        if ring[:, 0].min() < -181:
            ring[:, 0] += 360
        if len(ring) > 3:
            yield shapely.Polygon(ring).buffer(0)


def miller(degrees: np.ndarray) -> np.ndarray:
    longitude, latitude = np.radians(degrees).T
    return np.column_stack([longitude, 1.25 * np.arcsinh(np.tan(0.8 * latitude))])


def warp_through(points: np.ndarray) -> Warp:
    """The smoothest bending of the globe that takes each place to its spot on the map."""
    places = miller(points[:, :2])
    extent = np.ptp(places[:, 0])
    spline = RBFInterpolator(places / extent, points[:, 2:], smoothing=STIFFNESS)
    return lambda degrees: spline(miller(degrees) / extent)


def path(line: shapely.Geometry, grid: float) -> str:
    """SVG path data in relative steps, which compress well."""
    points = np.round(shapely.get_coordinates(line.simplify(max(TOLERANCE, grid))) / grid) * grid
    steps = " ".join(f"{x:g} {y:g}" for x, y in np.diff(points, axis=0))
    return f"M{points[0, 0]:g} {points[0, 1]:g}l{steps}".replace(" -", "-")


def land_of(layout: dict, atlas: Path, warp: Warp) -> shapely.Geometry:
    width, height = layout["size"]
    bleed = layout["bleed"]
    sheet = shapely.box(-bleed, -bleed, width + bleed, height + bleed)
    window = shapely.box(*layout["window"])
    masses = [(mass & window).segmentize(1) for mass in outlines(atlas / layout["atlas"])]
    bent = [shapely.transform(mass, warp).buffer(0) & sheet for mass in masses if mass.area]
    land = shapely.get_parts(shapely.union_all(bent).buffer(0.7).buffer(-0.7))
    return shapely.MultiPolygon([part for part in land if part.area >= SMALLEST_ISLAND])


def shores(land: shapely.Geometry, grid: float = 0.5) -> str:
    """Inland seas run the other way round, which leaves them unfilled."""
    rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(land)))
    large = [ring for ring in rings if shapely.Polygon(ring).area >= SMALLEST_ISLAND]
    return "".join(f"{path(ring, grid)}z" for ring in large)


def waterlines(land: shapely.Geometry, reaches: list[float]) -> str:
    """Outlines of their own, since a browser is slow to paint a wide stroke along a coast."""
    lines = "".join(f'  "{shores(land.buffer(reach), grid=1)}",\n' for reach in reaches)
    return f"\nexport const waterlines = [\n{lines}];\n" if reaches else ""


def js_type(entries: dict) -> str:
    points = all(isinstance(value, list) for value in entries.values())
    return "[number, number]" if points else "number"


def draw(source: Path, atlas: Path) -> Path:
    layout = json.loads(source.read_text())
    warp = warp_through(np.array([*layout["cities"].values(), *layout["anchors"].values()]))
    spots = "".join(
        f"    {json.dumps(city) if '-' in city else city}: [{x}, {y}],\n"
        for city, (_, _, x, y) in layout["cities"].items()
    )
    extras = "".join(
        f"\n/** @type {{Record<string, {js_type(entries)}>}} */\n"
        f"export const {name} = {json.dumps(entries)};\n"
        for name, entries in layout.items()
        if name not in COAST_KEYS
    )
    land = land_of(layout, atlas, warp)
    target = source.with_name("geography.js")
    target.write_text(
        "// Drawn by scripts/draw_maps.py from layout.json and Natural Earth. Do not edit.\n\n"
        '/** @type {Omit<import("../../contagion/types.js").Geography, "sea" | "relief">} */\n'
        "export const geography = {\n"
        f"  width: {layout['size'][0]},\n"
        f"  height: {layout['size'][1]},\n"
        f"  bleed: {layout['bleed']},\n"
        f"  spots: {{\n{spots}  }},\n"
        f'  land: "{shores(land)}",\n'
        f"}};\n{waterlines(land, layout.get('waterlines', []))}{extras}"
    )
    return target


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw the games' coastlines.")
    parser.add_argument("atlas", type=Path, help="the unpacked world-atlas package")
    atlas = parser.parse_args().atlas
    for source in sorted(GAMES.glob("*/draw/layout.json")):
        target = draw(source, atlas)
        print(f"{target}: {target.stat().st_size / 1000:.0f} kB")


if __name__ == "__main__":
    main()
