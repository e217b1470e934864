/** The scenery, which is painted once, and the names that there is room for on it. */

import { pinClass, svg } from "../../../shell/dom.js";
import { overlap } from "./framing.js";
import { COLOURS } from "./pieces.js";

/** @import { City, Colour, Geography, Point } from "../types.js" */
/** @import { Box } from "./framing.js" */

/** How far a disease's tint reaches beyond its cities. */
const TINT = 130;
/** The cities whose names matter, the most first. */
const NAMED_FIRST = [
  ".hinted, .coached, :focus, :has(.hinted, .coached)",
  ".asked, .reach-free, :has(.asked)",
  ":has(.brink)",
];

/** @param {Colour | "alarm"} colour */
const fading = (colour) =>
  svg(
    "radialGradient",
    { id: `wash-${colour}`, class: ["wash", colour] },
    svg("stop", { offset: 0.45 }),
    svg("stop", { offset: 1, "stop-opacity": 0 }),
  );

/**
 * @param {Colour} colour
 * @param {Point[]} spots
 */
function tint(colour, spots) {
  const [[cx, rx], [cy, ry]] = [0, 1].map((axis) => {
    const all = spots.map((spot) => spot[axis]);
    const [low, high] = [Math.min(...all), Math.max(...all)];
    return [(low + high) / 2, (high - low) / 2 + TINT];
  });
  return svg("ellipse", { cx, cy, rx, ry, fill: `url(#wash-${colour})` });
}

/**
 * @param {Geography} geography
 * @param {City[]} cities
 */
export function scenery({ land, spots, sea, relief }, cities) {
  const tints = COLOURS.map((colour) =>
    tint(
      colour,
      cities.filter((city) => city.colour === colour).map(({ id }) => spots[id]),
    ),
  );
  return [
    svg(
      "defs",
      null,
      svg("path", { id: "land", d: land }),
      svg("clipPath", { id: "ashore" }, svg("use", { href: "#land" })),
      COLOURS.map(fading),
      fading("alarm"),
    ),
    sea(),
    svg("use", { href: "#land", class: "land" }),
    svg("g", { "clip-path": "url(#ashore)" }, tints),
    relief(),
  ];
}

/**
 * From afar, hide the names that would lie on another name or city. Those that matter give way
 * only to each other.
 *
 * @param {Element[]} cities
 * @param {boolean} far
 */
export function thinNames(cities, far) {
  const hidden = far ? crowdedOut(cities) : [];
  for (const city of cities) pinClass(city, "unnamed", hidden.includes(city));
}

/** @param {Element[]} cities */
function crowdedOut(cities) {
  /** @type {(city: Element, selector: string) => Box[]} Less the air above and below letters. */
  const boxes = (city, selector) =>
    [...city.querySelectorAll(selector)]
      .map((part) => part.getBoundingClientRect())
      .map(({ left, top, right, bottom }) => ({ left, top: top + 2, right, bottom: bottom - 2 }));
  const urgent = NAMED_FIRST.flatMap((selector) => cities.filter((city) => city.matches(selector)));
  const pieces = cities.map((city) => ({ city, boxes: boxes(city, ".disc, .heap") }));
  /** @type {Box[]} */
  const written = [];
  return [...new Set([...urgent, ...cities])].filter((city) => {
    const [name] = boxes(city, ".caption");
    const others = urgent.includes(city) ? [] : pieces.filter((other) => other.city !== city);
    const taken = [...written, ...others.flatMap((other) => other.boxes)];
    const crowded = taken.some((box) => overlap(box, name));
    if (!crowded) written.push(name);
    return crowded;
  });
}
