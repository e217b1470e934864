/** What the world map has of its own: its scenery, links, the Pacific crossings and research stations. */

import { svg } from "../../../shell/dom.js";
import { _ } from "../../../shell/i18n.js";
import { at, standing } from "../../contagion/draw/city.js";
import { cue, token } from "../../contagion/draw/pieces.js";
import { circle } from "../../contagion/draw/shapes.js";
import { routeName } from "../../contagion/things.js";
import { geography as coast } from "./geography.js";

/** @import { GameMap } from "../../contagion/draw/map.js" */
/** @import { Geography, Parts, Point } from "../../contagion/types.js" */
/** @import { View } from "../types.js" */

/**
 * Where each half of a Pacific link leaves the map, and where its label stands: the heights of
 * both, keyed by the city it starts from and the one it leads to.
 *
 * @type {Record<string, [number, number]>}
 */
const CROSSINGS = {
  "san-francisco tokyo": [88, 72],
  "san-francisco manila": [172, 190],
  "los-angeles sydney": [296, 316],
  "tokyo san-francisco": [66, 52],
  "manila san-francisco": [408, 426],
  "sydney los-angeles": [496, 482],
};

const OVERRUN = 4;
const SHIELD = "M0-27 23-19V0c0 14-10 23-23 28C-13 23-23 14-23 0v-19z";

/** @type {Geography} */
export const geography = {
  ...coast,
  sea,
  relief,
  cubes: {
    size: 1.5,
    pile: [
      [0, 0],
      [0.92, 0],
      [0.46, -0.9],
    ],
  },
};

/** The lines of a globe, as on the wall of a crisis room, and the land's shadow on them. */
function sea() {
  const { width, height, bleed } = coast;
  const steps = Array.from({ length: 21 }, (_item, i) => i - 10);
  const meridians = steps.map(
    (i) =>
      `M${width / 2 + i * 62} ${-bleed}q${i * 70} ${height / 2 + bleed} 0 ${height + 2 * bleed}`,
  );
  const parallels = steps.map((i) => `M${-bleed} ${height / 2 + i * 80}h${width + 2 * bleed}`);
  return [
    [...meridians, ...parallels].map((d) => svg("path", { class: "graticule", d })),
    svg("use", { href: "#land", class: "land-shadow", y: 4 }),
  ];
}

function relief() {
  /** @type {(name: string, point: Point) => SVGElement} */
  const ocean = (name, point) => svg("text", { class: "ocean", transform: at(point) }, name);
  const tile = { width: 7, height: 7, patternUnits: "userSpaceOnUse" };
  return [
    svg("pattern", { id: "lights", ...tile }, svg("circle", { cx: 3.5, cy: 3.5, r: 0.9 })),
    svg("use", { href: "#land", fill: "url(#lights)" }),
    ocean(_("Pacific Ocean"), [112, 396]),
    ocean(_("Indian Ocean"), [886, 544]),
  ];
}

/** A domed laboratory, with a wing and a mast. */
export function station() {
  /** @type {(name: string, d: string) => SVGElement} */
  const part = (name, d) => svg("path", { class: name, d });
  return svg(
    "g",
    { class: "station" },
    cue(circle(0, 0, 18)),
    part("walls", "M-12 10V-1l4-3H12V7l-4 3zM6-5v-9"),
    part("shade", "M8-1l4-3V7l-4 3z"),
    part("dome", "M-10-1.5a8 9.5 0 0 1 16 0z"),
    part("gleam", "M-7-4q.6-3.4 3.6-4.6"),
    part("door", "M-4.2 10V3.5h4.4V10zM-9.8 2.5h3v3h-3zM2.8 2.5h3v3h-3z"),
    svg("circle", { class: "beacon", cx: 6, cy: -13, r: 2 }),
  );
}

export const stationToken = () => token(station(), "-14 -16 28 28");

/**
 * Path data from a city to its neighbour, leaving by one edge and returning by the other if need be.
 *
 * @param {GameMap} map
 * @param {string} from
 * @param {string} to
 */
export function route(map, from, to) {
  const out = CROSSINGS[`${from} ${to}`];
  const back = CROSSINGS[`${to} ${from}`];
  if (!out || !back) return map.line(from, to);
  /** @type {(city: string, y: number) => string} */
  const half = (city, y) => {
    const [x0, y0] = map.spot(city);
    const edge = x0 > map.geography.width / 2 ? map.geography.width : 0;
    // On past the edge, for screens that show more than the map.
    return `M${x0} ${y0}l${(edge - x0) * OVERRUN} ${(y - y0) * OVERRUN}`;
  };
  return half(from, out[0]) + half(to, back[0]);
}

/**
 * @param {Parts} parts
 * @param {string} from
 * @param {string} to
 */
function signpost({ map, words }, from, to) {
  const east = map.spot(from)[0] > map.geography.width / 2;
  const y = CROSSINGS[`${from} ${to}`]?.[1] ?? 0;
  const name = words.name(to);
  return svg(
    "g",
    { class: ["crossing", east && "east"], onclick: () => map.taps.city(to) },
    svg(
      "text",
      { class: "name", x: east ? map.geography.width - 5 : 5, y },
      east ? `${name} ›` : `‹ ${name}`,
    ),
  );
}

/**
 * @param {Parts} parts
 * @param {View} view
 */
export function ground(parts, view) {
  const { map } = parts;
  const { edges } = parts.shell.components;
  const crossings = edges.filter(({ a, b }) => `${a} ${b}` in CROSSINGS);
  /** @param {typeof edges} some */
  const links = (some) =>
    some.map(({ a, b }) =>
      svg("path", { class: "link", "data-thing": routeName(a, b), d: route(map, a, b) }),
    );
  return [
    svg("g", null, links(edges.filter((edge) => !crossings.includes(edge)))),
    svg("g", { class: "crossing" }, links(crossings)),
    crossings.map(({ a, b }) => [signpost(parts, a, b), signpost(parts, b, a)]),
    Object.keys(view.protected).map((city) =>
      svg("path", { key: city, class: "shelter", d: SHIELD, ...standing(map.spot(city)) }),
    ),
  ];
}
