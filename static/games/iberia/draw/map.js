/**
 * The peninsula's lines and regions, and what lies on them. Its styles are in `css/map.css`.
 *
 * A table takes from here `geography`, `ground` and `route` for its Variant, `hospital(colour)` for
 * a city's building, `regionName`, and the pieces as icons: `hospitalToken(colour)`, `railToken()`,
 * `waterToken()`, `preventionToken()` and `portToken()`.
 */

import { svg } from "../../../shell/dom.js";
import { _, list, ngettext } from "../../../shell/i18n.js";
import { thing } from "../../../shell/things.js";
import { at, standing } from "../../contagion/draw/city.js";
import { cue, FOCUS } from "../../contagion/draw/pieces.js";
import { circle } from "../../contagion/draw/shapes.js";
import { routeName } from "../../contagion/things.js";
import { board } from "../text/words.js";
import { geography as coast, lines, names, regions as wells } from "./geography.js";
import { port, prevention, railSite, track, water, waterSite } from "./pieces.js";
import { relief, sea } from "./scenery.js";

export {
  hospital,
  hospitalToken,
  portToken,
  preventionToken,
  railToken,
  waterToken,
} from "./pieces.js";

/** @import { GameMap } from "../../contagion/draw/map.js" */
/** @import { City, Geography, Parts, Point } from "../../contagion/types.js" */
/** @import { Components, View } from "../types.js" */

/**
 * @typedef {Components["edges"][number]} Line
 * @typedef {Components["regions"][number]} Region
 * @typedef {Pick<View, "rails" | "tokens" | "prevention">} Placed
 */

/**
 * What can be tapped. A line or region that has a label is highlighted, and reached by Tab. The
 * handlers also hear taps on those with no label, so that they can say why not.
 *
 * @typedef {object} Choice
 * @property {(a: string, b: string) => string | null | undefined} [lineLabel]
 * @property {(a: string, b: string) => void} [onLine]
 * @property {(region: string) => string | null | undefined} [regionLabel]
 * @property {(region: string) => void} [onRegion]
 */

const LONGEST_ROW = 14;
/** Near enough to centre a name, which is all that depends on it. */
const LETTER_WIDTH = 8;
const PORT_WIDTH = 17;
/** Rails stop this short of a city, so that a junction does not bury its pieces. */
const STATION = 13;
const TOUCH = 24;
const SHIELD = "M0-25q9 6 20 6V-2C20 10 11 18 0 23-11 18-20 10-20-2v-17q11 0 20-6z";

/** @type {Geography} */
export const geography = { ...coast, sea, relief, caption };

/** @type {(map: GameMap, from: string, to: string) => string} */
export const route = (map, from, to) => map.line(from, to);

/** @type {(map: GameMap, a: string, b: string) => Point} Where a line's mark stands. */
function lineSpot(map, a, b) {
  const [[x0, y0], [x1, y1]] = [map.spot(a), map.spot(b)];
  const along = lines[`${a} ${b}`] ?? 1 - (lines[`${b} ${a}`] ?? 0.5);
  return [x0 + (x1 - x0) * along, y0 + (y1 - y0) * along];
}

/**
 * A long name is broken at the space or hyphen nearest its middle.
 *
 * @param {string} name
 */
function rows(name) {
  if (name.length <= LONGEST_ROW) return [name];
  const breaks = [...name.matchAll(/[ -]/g)].map(({ index }) => index + 1);
  const [cut] = breaks.sort(
    (a, b) => Math.abs(2 * a - name.length) - Math.abs(2 * b - name.length),
  );
  return cut ? [name.slice(0, cut).trim(), name.slice(cut)] : [name];
}

/**
 * A city's name, slid aside from the lines that leave it, and after an anchor if it is a port.
 *
 * @param {City} city
 */
function caption(city) {
  const isPort = "port" in city && city.port;
  const text = rows(_(city.name));
  const width = Math.max(...text.map((row) => row.length)) * LETTER_WIDTH;
  const x = (names[city.id] ?? 0) + (isPort ? (PORT_WIDTH - width) / 2 : 0);
  return svg(
    "g",
    { class: isPort && "of-port", transform: at([x, 28]) },
    text.map((row, i) => svg("text", { class: "name", y: i * 14 }, row)),
    isPort && svg("g", { transform: at([-9.5, -4.5]) }, port()),
  );
}

/**
 * A region's cities, as in "Madrid, Salamanca and Valladolid".
 *
 * @param {Parts} parts
 * @param {string} region
 */
export function regionName(parts, region) {
  const cities = board(parts).regions.find(({ id }) => id === region)?.cities ?? [];
  return list(cities.map((city) => parts.words.name(city)));
}

/**
 * What lies in a region, as a sentence; empty if nothing does.
 *
 * @param {Parts} parts
 * @param {Placed} placed
 * @param {string} region
 */
export function regionSummary(parts, placed, region) {
  const count = placed.tokens[region] ?? 0;
  const contents = [
    count > 0 && ngettext("{n} purification token", "{n} purification tokens", count),
    placed.prevention === region && _("the prevention token"),
  ].filter((item) => item !== false);
  const terms = { cities: regionName(parts, region), contents: list(contents) };
  return contents.length > 0 ? _("Between {cities}: {contents}.", terms) : "";
}

/**
 * The attributes that make a mark on the map a button.
 *
 * @param {Point} spot
 * @param {() => void} run
 */
function button(spot, run) {
  return {
    role: "button",
    tabindex: 0,
    ...standing(spot),
    onclick: run,
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      run();
    },
  };
}

/** What every mark has: somewhere to tap, and the signs of a hint and of the focus. */
const touch = () => [
  svg("circle", { class: "touch", r: TOUCH }),
  cue(circle(0, 0, 19)),
  svg("rect", FOCUS),
];

/**
 * @param {Parts} parts
 * @param {Region} region
 * @param {Placed} placed
 * @param {Choice} choice
 */
function drawRegion(parts, { id, cities }, placed, { regionLabel, onRegion }) {
  const { map } = parts;
  const label = regionLabel?.(id);
  const count = placed.tokens[id] ?? 0;
  const prevented = placed.prevention === id;
  const spot = wells[id] ?? [0, 0];
  const d = `M${cities.map((city) => map.spot(city)).join("L")}z`;
  const pieces = [prevented && prevention(), count > 0 && water(count)].filter(Boolean);
  const laid = pieces.map((piece, i) =>
    svg("g", { transform: at([(i - (pieces.length - 1) / 2) * 21, 0]) }, piece),
  );
  const tap = onRegion && (() => onRegion(id));
  const classes = ["region", count > 0 && "purified", prevented && "prevented", label && "offered"];
  const area = svg(
    "g",
    { key: id, "data-thing": thing("region", id), onclick: tap },
    svg("path", { class: classes, d }),
    cue(d),
  );
  if (label && tap) {
    const attributes = {
      key: id,
      class: "mark",
      "data-thing": thing("region", id),
      ...button(spot, tap),
    };
    const ring =
      pieces.length > 0 && svg("ellipse", { class: "socket", rx: 8 + 10 * pieces.length, ry: 18 });
    return {
      area,
      mark: svg("g", attributes, svg("title", null, label), touch(), ring || waterSite(), laid),
    };
  }
  if (pieces.length === 0) return { area };
  const summary = regionSummary(parts, placed, id);
  const onclick = tap ?? (() => parts.shell.notice(summary));
  const attributes = { key: id, class: "placed", role: "img", ...standing(spot), onclick };
  return { area, mark: svg("g", attributes, svg("title", null, summary), laid) };
}

/**
 * @param {Parts} parts
 * @param {Line} line
 * @param {Placed} placed
 * @param {Choice} choice
 */
function drawLine({ map, words }, { a, b, rail }, placed, { lineLabel, onLine }) {
  const key = `${a} ${b}`;
  const d = map.line(a, b);
  const label = lineLabel?.(a, b);
  const built = placed.rails.some((ends) => ends.includes(a) && ends.includes(b));
  const tap = onLine && (() => onLine(a, b));
  const road = svg(
    "g",
    {
      key,
      class: ["road", label && "offered"],
      "data-thing": routeName(a, b),
      role: built && "img",
      onclick: tap,
    },
    built &&
      svg("title", null, _("Railway between {a} and {b}", { a: words.name(a), b: words.name(b) })),
    cue(d),
    built
      ? track(map.spot(a), map.spot(b), STATION)
      : svg("path", { class: ["link", !rail && "dashed"], d }),
    tap && svg("path", { key: "verge", class: "verge", d }),
  );
  if (!label || !tap) return { road };
  const attributes = {
    key,
    class: "mark",
    "data-thing": routeName(a, b),
    ...button(lineSpot(map, a, b), tap),
  };
  return { road, mark: svg("g", attributes, svg("title", null, label), touch(), railSite()) };
}

/**
 * A shield behind each protected city. The prevention token's takes precedence, as in the rules.
 *
 * @param {Parts} parts
 * @param {Placed} placed
 */
function shields(parts, placed) {
  /** @param {(id: string) => unknown} holds */
  const beside = (holds) =>
    board(parts).regions.flatMap(({ id, cities }) => (holds(id) ? cities : []));
  const prevented = beside((id) => id === placed.prevention);
  return [...new Set([...prevented, ...beside((id) => placed.tokens[id])])].map((city) =>
    svg(
      "g",
      {
        key: city,
        class: ["shield", prevented.includes(city) && "prevented"],
        ...standing(parts.map.spot(city)),
      },
      svg("path", { d: SHIELD }),
      prevented.includes(city) && svg("path", { d: SHIELD, transform: "scale(1.18)" }),
    ),
  );
}

/**
 * Everything under the cities.
 *
 * @param {Parts} parts
 * @param {Placed} placed
 * @param {Choice} [choice]
 */
export function ground(parts, placed, choice = {}) {
  const regions = board(parts).regions.map((region) => drawRegion(parts, region, placed, choice));
  const roads = board(parts).edges.map((line) => drawLine(parts, line, placed, choice));
  const layers = [
    regions.map(({ area }) => area),
    roads.map(({ road }) => road),
    shields(parts, placed),
    [...regions, ...roads].map(({ mark }) => mark),
  ];
  return layers.map((layer) => svg("g", null, layer));
}
