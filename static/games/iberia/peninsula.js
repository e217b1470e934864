/**
 * The peninsula's lines and regions, and what lies on them. Its styles are in map.css.
 *
 * A table takes from here `geography`, `ground` and `route` for its Variant, `hospital(colour)` for
 * a city's building, `regionName`, and the pieces as icons: `hospitalToken(colour)`, `railToken()`,
 * `waterToken()`, `preventionToken()` and `portToken()`.
 */

import { svg } from "../../shell/dom.js";
import { _, list, ngettext } from "../../shell/i18n.js";
import { at } from "../contagion/map.js";
import { geography as coast, lines, names, regions as wells } from "./geography.js";
import { relief, sea } from "./plate.js";
import { port, prevention, railSite, track, water, waterSite } from "./works.js";

export {
  hospital,
  hospitalToken,
  portToken,
  preventionToken,
  railToken,
  waterToken,
} from "./works.js";

/** @import { GameMap } from "../contagion/map.js" */
/** @import { City, Geography, Kit, Point } from "../contagion/types.js" */

/**
 * @typedef {{a: string, b: string, rail: boolean}} Line
 * @typedef {{id: string, cities: string[]}} Region
 * @typedef {{edges: Line[], regions: Region[]}} Chart
 */

/**
 * What has been placed. Cities beside a token are marked as protected.
 *
 * @typedef {object} Works
 * @property {string[][]} rails The two cities of each, in either order.
 * @property {Record<string, number>} tokens Purification tokens, by region.
 * @property {string | null} prevention The region that holds the prevention token.
 */

/**
 * What can be tapped. A line or region that has a label is highlighted, and reached by Tab, as
 * `[data-line="a b"]` or `[data-region="r01"]`. The handlers also hear taps on those with no label,
 * so that they can say why not.
 *
 * @typedef {object} Choice
 * @property {(a: string, b: string) => string | null | undefined} [lineLabel]
 * @property {(a: string, b: string) => void} [onLine]
 * @property {(region: string) => string | null | undefined} [regionLabel]
 * @property {(region: string) => void} [onRegion]
 */

const LONGEST_ROW = 16;
/** Near enough to centre a name, which is all that depends on it. */
const LETTER_WIDTH = 7;
const PORT_WIDTH = 17;
/** Rails stop this short of a city, so that a junction does not bury its pieces. */
const STATION = 13;
const TOUCH = 22;
const SHIELD = "M0-25q9 6 20 6V-2C20 10 11 18 0 23-11 18-20 10-20-2v-17q11 0 20-6z";

/** @type {Geography} */
export const geography = { ...coast, sea, relief, caption };

/** @param {Kit} kit */
const chart = (kit) => /** @type {Chart} */ (/** @type {unknown} */ (kit.shell.components));

/** @type {(map: GameMap, from: string, to: string) => string} */
export const route = (map, from, to) => map.line(from, to);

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
 * @param {City & {port: boolean}} city
 */
function caption(city) {
  const text = rows(_(city.name));
  const width = Math.max(...text.map((row) => row.length)) * LETTER_WIDTH;
  const x = (names[city.id] ?? 0) + (city.port ? (PORT_WIDTH - width) / 2 : 0);
  return svg(
    "g",
    { key: "caption", class: city.port && "of-port", transform: at([x, 26]) },
    text.map((row, i) => svg("text", { class: "name", y: i * 13 }, row)),
    city.port && svg("g", { transform: at([-9.5, -4.5]) }, port()),
  );
}

/**
 * A region's cities, as in "Madrid, Salamanca and Valladolid".
 *
 * @param {Kit} kit
 * @param {string} region
 */
export function regionName(kit, region) {
  const cities = chart(kit).regions.find(({ id }) => id === region)?.cities ?? [];
  return list(cities.map((city) => kit.words.name(city)));
}

/**
 * What lies in a region, as a sentence; empty if nothing does.
 *
 * @param {Kit} kit
 * @param {Works} works
 * @param {string} region
 */
export function regionSummary(kit, works, region) {
  const count = works.tokens[region] ?? 0;
  const contents = [
    count > 0 && ngettext("{n} purification token", "{n} purification tokens", count),
    works.prevention === region && _("the prevention token"),
  ].filter((thing) => thing !== false);
  const terms = { cities: regionName(kit, region), contents: list(contents) };
  return contents.length > 0 ? _("Between {cities}: {contents}.", terms) : "";
}

/**
 * The attributes that make a mark on the map a button.
 *
 * @param {GameMap} map
 * @param {Point} spot
 * @param {() => void} run
 */
function button(map, spot, run) {
  return {
    role: "button",
    tabindex: 0,
    transform: at(spot),
    onclick: run,
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      run();
    },
    onkeyup: () => map.camera.reveal(spot),
  };
}

const touch = () => svg("circle", { class: "touch", r: TOUCH });

/**
 * @param {Kit} kit
 * @param {Region} region
 * @param {Works} works
 * @param {Choice} choice
 */
function drawRegion(kit, { id, cities }, works, { regionLabel, onRegion }) {
  const { map } = kit;
  const label = regionLabel?.(id);
  const count = works.tokens[id] ?? 0;
  const prevented = works.prevention === id;
  const spot = wells[id] ?? [0, 0];
  const d = `M${cities.map((city) => map.spot(city)).join("L")}z`;
  const pieces = [prevented && prevention(), count > 0 && water(count)].filter(Boolean);
  const laid = pieces.map((piece, i) =>
    svg("g", { transform: at([(i - (pieces.length - 1) / 2) * 21, 0]) }, piece),
  );
  const tap = onRegion && (() => onRegion(id));
  const area = svg("path", {
    key: id,
    class: ["region", count > 0 && "purified", prevented && "prevented", label && "offered"],
    "data-area": id,
    d,
    onclick: tap,
  });
  if (label && tap) {
    const attributes = { key: id, class: "mark", "data-region": id, ...button(map, spot, tap) };
    const ring =
      pieces.length > 0 && svg("ellipse", { class: "socket", rx: 8 + 10 * pieces.length, ry: 18 });
    return {
      area,
      mark: svg("g", attributes, svg("title", null, label), touch(), ring || waterSite(), laid),
    };
  }
  if (pieces.length === 0) return { area };
  const summary = regionSummary(kit, works, id);
  const onclick = tap ?? (() => kit.shell.notice(summary));
  const attributes = { key: id, class: "placed", role: "img", transform: at(spot), onclick };
  return { area, mark: svg("g", attributes, svg("title", null, summary), laid) };
}

/**
 * @param {Kit} kit
 * @param {Line} line
 * @param {Works} works
 * @param {Choice} choice
 */
function drawLine({ map, words }, { a, b, rail }, works, { lineLabel, onLine }) {
  const key = `${a} ${b}`;
  const d = map.line(a, b);
  const label = lineLabel?.(a, b);
  const built = works.rails.some((ends) => ends.includes(a) && ends.includes(b));
  const tap = onLine && (() => onLine(a, b));
  const road = svg(
    "g",
    {
      key,
      class: ["road", label && "offered"],
      "data-road": key,
      role: built && "img",
      onclick: tap,
    },
    built &&
      svg("title", null, _("Railway between {a} and {b}", { a: words.name(a), b: words.name(b) })),
    built
      ? track(map.spot(a), map.spot(b), STATION)
      : svg("path", { class: ["link", !rail && "dashed"], d }),
    tap && svg("path", { key: "verge", class: "verge", d }),
  );
  if (!label || !tap) return { road };
  const [[x0, y0], [x1, y1]] = [map.spot(a), map.spot(b)];
  const along = lines[key] ?? 0.5;
  /** @type {Point} */
  const spot = [x0 + (x1 - x0) * along, y0 + (y1 - y0) * along];
  const attributes = { key, class: "mark", "data-line": key, ...button(map, spot, tap) };
  return { road, mark: svg("g", attributes, svg("title", null, label), touch(), railSite()) };
}

/**
 * A shield behind each protected city. The prevention token's takes precedence, as in the rules.
 *
 * @param {Kit} kit
 * @param {Works} works
 */
function shields(kit, works) {
  /** @param {(id: string) => unknown} holds */
  const beside = (holds) =>
    chart(kit).regions.flatMap(({ id, cities }) => (holds(id) ? cities : []));
  const prevented = beside((id) => id === works.prevention);
  return [...new Set([...prevented, ...beside((id) => works.tokens[id])])].map((city) =>
    svg(
      "g",
      {
        key: city,
        class: ["shield", prevented.includes(city) && "prevented"],
        "data-shield": city,
        transform: at(kit.map.spot(city)),
      },
      svg("path", { d: SHIELD }),
      prevented.includes(city) && svg("path", { d: SHIELD, transform: "scale(1.18)" }),
    ),
  );
}

/**
 * Everything under the cities.
 *
 * @param {Kit} kit
 * @param {Works} works
 * @param {Choice} [choice]
 */
export function ground(kit, works, choice = {}) {
  const regions = chart(kit).regions.map((region) => drawRegion(kit, region, works, choice));
  const roads = chart(kit).edges.map((line) => drawLine(kit, line, works, choice));
  const layers = [
    regions.map(({ area }) => area),
    roads.map(({ road }) => road),
    shields(kit, works),
    [...regions, ...roads].map(({ mark }) => mark),
  ];
  return layers.map((layer) => svg("g", null, layer));
}
