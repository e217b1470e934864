/**
 * The peninsula's lines and regions, and what lies on them. Its styles are in map.css.
 *
 * A table takes from here `geography`, `ground` and `route` for its Variant, `hospital(colour)` for
 * a city's building, `regionName`, and the pieces as icons: `hospitalToken(colour)`, `railToken()`,
 * `waterToken()`, `preventionToken()` and `portToken()`.
 */

import { svg } from "../../shell/dom.js";
import { list } from "../../shell/i18n.js";
import { at } from "../contagion/map.js";
import { prevention, track, water } from "./works.js";

export { geography } from "./geography.js";
export {
  hospital,
  hospitalToken,
  portToken,
  preventionToken,
  railToken,
  waterToken,
} from "./works.js";

/** @import { GameMap } from "../contagion/map.js" */
/** @import { Kit, Point } from "../contagion/types.js" */

/**
 * @typedef {{a: string, b: string, rail: boolean}} Line
 * @typedef {{id: string, cities: string[]}} Region
 * @typedef {{cities: {id: string, port: boolean}[], edges: Line[], regions: Region[]}} Chart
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

/** @param {Kit} kit */
const chart = (kit) => /** @type {Chart} */ (/** @type {unknown} */ (kit.shell.components));

/** @type {(map: GameMap, from: string, to: string) => string} */
export const route = (map, from, to) => map.line(from, to);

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
 * Everything under the cities.
 *
 * @param {Kit} kit
 * @param {Works} works
 * @param {Choice} [choice]
 */
export function ground(kit, works, choice = {}) {
  const { map } = kit;
  const { edges, regions } = chart(kit);
  /** @type {(cities: string[]) => Point} */
  const middle = (cities) => {
    const mean = (/** @type {0 | 1} */ axis) =>
      cities.reduce((sum, city) => sum + map.spot(city)[axis], 0) / cities.length;
    return [mean(0), mean(1)];
  };
  /** @type {(attributes: object, cities: string[], label: string, run: () => void) => SVGElement} */
  const mark = (attributes, cities, label, run) =>
    svg("circle", {
      ...attributes,
      r: 14,
      transform: at(middle(cities)),
      role: "button",
      tabindex: 0,
      "aria-label": label,
      onclick: run,
      onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && run(),
    });
  return [
    edges.map(({ a, b }) => svg("path", { class: "link", d: map.line(a, b) })),
    works.rails.map(([a = "", b = ""]) => track(map.line(a, b))),
    regions.map(({ id, cities }) =>
      svg(
        "g",
        { transform: at(middle(cities)) },
        works.tokens[id] ? water(works.tokens[id]) : null,
        works.prevention === id && prevention(),
      ),
    ),
    edges.map(({ a, b }) => {
      const label = choice.lineLabel?.(a, b);
      return (
        label && mark({ "data-line": `${a} ${b}` }, [a, b], label, () => choice.onLine?.(a, b))
      );
    }),
    regions.map(({ id, cities }) => {
      const label = choice.regionLabel?.(id);
      return label && mark({ "data-region": id }, cities, label, () => choice.onRegion?.(id));
    }),
  ];
}
