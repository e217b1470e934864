/**
 * A city and what stands in it. When full, it takes about 40 units to the left of its spot, 55 to
 * the right, 44 above and 30 below.
 */

import { svg } from "../../../shell/dom.js";
import { _ } from "../../../shell/i18n.js";
import { thing } from "../../../shell/things.js";
import { COLOURS, cube, cue, disc, FOCUS, pawn, rounded } from "./pieces.js";
import { circle } from "./shapes.js";

/** @import { City, Cubes, Point, Scene } from "../types.js" */
/** @import { GameMap } from "./map.js" */

const PAWN_WIDTH = 13;
/** A cube's side, before the map's own `cubes.size`. */
const CUBE = 13.4;
/** @type {Point[]} */
const TOWER = [0, 1, 2, 3].map((level) => [0, -0.88 * level]);

/** @param {Point} point */
export const at = ([x, y]) => `translate(${x} ${y})`;

/**
 * The attributes that stand a piece on a spot, where the camera finds it. It stops shrinking when
 * the map is seen from afar.
 *
 * @param {Point} spot
 */
export function standing([x, y]) {
  const transform = `translate(${x}px, ${y}px) scale(var(--piece-size, 1))`;
  return { "data-spot": `${x} ${y}`, style: { transform } };
}

/** The colour of which one more cube would start an outbreak. @param {Cubes} [cubes] */
export const brink = (cubes = {}) => COLOURS.find((colour) => (cubes[colour] ?? 0) >= 3);

/** The mark of a journey that costs a card. */
export function fare() {
  return svg("rect", { class: "fare", x: -19, y: -18, width: 9, height: 12, rx: 1.5 });
}

/**
 * @param {GameMap} map
 * @param {City} city
 * @param {Scene} scene
 */
export function cityParts(map, city, scene) {
  const { id, name, colour } = city;
  const cost = scene.targets.get(id)?.cost;
  const caption = map.geography.caption?.(city) ?? svg("text", { class: "name", y: 28 }, _(name));
  return [
    brink(scene.cubes[id]) &&
      svg(
        "g",
        { key: "brink", class: "brink" },
        svg("circle", { r: 46, fill: "url(#wash-alarm)" }),
        svg("circle", { r: 22, pathLength: 24 }),
      ),
    svg("circle", { class: "touch", r: 28 }),
    cue(circle(0, 0, 25)),
    svg("circle", { key: "ring", class: "ring", r: 16 }),
    svg("g", { key: "caption", class: "caption" }, caption),
    disc(colour),
    svg("g", { key: "building", transform: "translate(-26 2)" }, scene.building(id)),
    svg("g", { key: "cubes" }, heaps(map, id, scene)),
    (cost === "card" || cost === "anywhere") && fare(),
    svg("rect", FOCUS),
  ];
}

/**
 * A pile for each colour; with three colours or more, one numbered cube each.
 *
 * @param {GameMap} map
 * @param {string} city
 * @param {Scene} scene
 */
function heaps({ geography, taps }, city, scene) {
  const cubes = scene.cubes[city] ?? {};
  const present = COLOURS.filter((colour) => cubes[colour]);
  const crowded = present.length > 2;
  const size = present.length > 1 ? 1.2 : (geography.cubes?.size ?? 1.3);
  const shape = (present.length === 1 && geography.cubes?.pile) || TOWER;
  return present.map((colour, i) => {
    const count = cubes[colour] ?? 0;
    const [column, row] = crowded ? [i % 2, Math.floor(i / 2)] : [i, 0];
    const x = 14 + (column + 0.5) * (CUBE + 1) * size;
    const places = shape.slice(0, crowded ? 1 : count).map(([dx, dy]) => [dx * CUBE, dy * CUBE]);
    const [wide, top] = [Math.max(...places.map(([dx]) => dx)), places.at(-1)?.[1] ?? 0];
    const treatable = scene.treatable(city, colour);
    /** @param {Event} event */
    const onclick = (event) => {
      event.stopPropagation();
      taps.cube(city, colour);
    };
    return svg(
      "g",
      {
        key: colour,
        class: ["heap", treatable && "treatable"],
        "data-thing": thing("cubes", city, colour),
        transform: `${at([x, 3 - row * 26])} scale(${size})`,
        // Elsewhere, a tap on the cubes is a tap on their city.
        onclick: treatable && onclick,
      },
      cue(rounded(-10, top - 10.5, wide + 20, 20 - top)),
      places.map(([dx, dy]) => svg("g", { transform: at([dx, dy]) }, cube(colour))),
      crowded && svg("text", { class: "count", y: -8 }, count),
    );
  });
}

/**
 * @param {GameMap} map
 * @param {number} seat
 * @param {Scene} scene
 */
export function standingPawn(map, seat, scene) {
  const city = scene.pawns[seat];
  if (!city) return null;
  const company = scene.pawns.flatMap((other, i) => (other === city ? [i] : []));
  // The row grows to the left, since cubes pile up on the right.
  const last = Math.min(((company.length - 1) * PAWN_WIDTH) / 2, 6);
  const offset = last - (company.length - 1 - company.indexOf(seat)) * PAWN_WIDTH;
  const movable = scene.movable.includes(seat);
  const { style, ...spot } = standing(map.spot(city));
  return svg(
    "g",
    {
      key: seat,
      class: ["stand", seat === scene.leading && "leading", movable && "movable"],
      "data-thing": thing("pawn", seat),
      ...spot,
      style: { transform: `${style.transform} translate(${offset}px, -10px)` },
      onclick: () => (movable ? map.taps.pawn(seat) : map.taps.city(city)),
    },
    cue(rounded(-13, -35, 26, 41)),
    pawn(seat),
  );
}
