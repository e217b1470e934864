/** Signs along the map's edge that point to the three-cube cities out of view. */

import { h, svg } from "../../../shell/dom.js";
import { _, list } from "../../../shell/i18n.js";
import { overlap } from "./framing.js";
import { cube } from "./pieces.js";

/** @import { Colour, Point } from "../types.js" */
/** @import { Box, Size } from "./framing.js" */

/**
 * @typedef {object} Danger A city on the brink of an outbreak.
 * @property {string} id
 * @property {string} name
 * @property {Colour} colour
 * @property {Point} place In the frame's pixels.
 *
 * @typedef {{place: Point, dangers: Danger[]}} Sign
 */

const RADIUS = 20;
const STEP = 10;
/** Cities whose signs would stand closer than this share one. */
const SHARED = 64;
/** How far a sign will go out of its way to spare a city. */
const DETOUR = 50;

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(place: Point) => Box} */
const boxAt = ([x, y]) => ({
  left: x - RADIUS,
  top: y - RADIUS,
  right: x + RADIUS,
  bottom: y + RADIUS,
});

/** @type {(place: Point, frame: Size) => boolean} */
export const outOfView = ([x, y], { width, height }) =>
  x < 0 || y < 0 || x > width - STEP || y > height;

/**
 * @param {Size} frame
 * @returns {Point[]}
 */
function perimeter({ width, height }) {
  /** @param {number} length */
  const along = (length) =>
    Array.from({ length: (length - 2 * RADIUS) / STEP + 1 }, (_item, i) => RADIUS + i * STEP);
  /** @type {(x: number, y: number) => Point} */
  const point = (x, y) => [x, y];
  return [
    ...along(width).flatMap((x) => [point(x, RADIUS), point(x, height - RADIUS)]),
    ...along(height).flatMap((y) => [point(RADIUS, y), point(width - RADIUS, y)]),
  ];
}

/**
 * Where the line from the frame's middle to a place leaves the frame.
 *
 * @param {Point} place
 * @param {Size} frame
 * @returns {Point}
 */
function exit([x, y], { width, height }) {
  const [dx, dy] = [x - width / 2, y - height / 2];
  const share = Math.min(width / Math.abs(dx), height / Math.abs(dy)) / 2;
  return [width / 2 + dx * share, height / 2 + dy * share];
}

/**
 * @param {Danger[]} dangers Those out of view.
 * @param {Size} frame
 * @param {{never: Box[], rather: Box[]}} spare What no sign may cover, and what it had better not.
 * @returns {Sign[]}
 */
export function placeSigns(dangers, frame, { never, rather }) {
  /** @type {(place: Point, boxes: Box[]) => boolean} */
  const covers = (place, boxes) => boxes.some((box) => overlap(box, boxAt(place)));
  let free = perimeter(frame).filter((place) => !covers(place, never));
  /** @type {(Sign & {exit: Point})[]} */
  const signs = [];
  for (const danger of dangers) {
    const ideal = exit(danger.place, frame);
    const shared = signs.find((sign) => distance(sign.exit, ideal) < SHARED);
    shared?.dangers.push(danger);
    if (shared || free.length === 0) continue;
    const costs = free.map(
      (place) => distance(place, ideal) + (covers(place, rather) ? DETOUR : 0),
    );
    const place = free[costs.indexOf(Math.min(...costs))];
    signs.push({ place, exit: ideal, dangers: [danger] });
    free = free.filter((other) => !covers(other, [boxAt(place)]));
  }
  return signs;
}

/**
 * A pile of three cubes in a pointer, with the number of cities if there are several.
 *
 * @param {Sign} sign
 * @param {(cities: string[]) => void} visit
 */
export function drawSign({ place: [x, y], dangers }, visit) {
  const [{ id, colour, place }] = dangers;
  const angle = (Math.atan2(place[1] - y, place[0] - x) * 180) / Math.PI;
  const label = _("Three cubes: {cities}", { cities: list(dangers.map(({ name }) => name)) });
  const pile = ["-4.5 4", "4.5 4", "0 -4.5"].map((offset, i) =>
    svg("g", { transform: `translate(${offset}) scale(0.66)` }, cube(dangers[i]?.colour ?? colour)),
  );
  return h(
    "button",
    {
      key: id,
      class: "edge-sign",
      // The arrow keys reach every city already.
      tabindex: -1,
      title: label,
      "aria-label": label,
      style: { left: `${x - RADIUS}px`, top: `${y - RADIUS}px` },
      onclick: () => visit(dangers.map((danger) => danger.id)),
    },
    svg(
      "svg",
      { viewBox: "-20 -20 40 40", "aria-hidden": true },
      svg("path", {
        class: "pointer",
        d: "M20 0 9.8 10a14 14 0 1 1 0-20z",
        transform: `rotate(${angle})`,
      }),
      pile,
      dangers.length > 1 && svg("text", { class: "count", x: 0, y: 18 }, `×${dangers.length}`),
    ),
  );
}
