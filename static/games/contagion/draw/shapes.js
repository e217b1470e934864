/** Flat pictures, written as layers of paths. */

import { svg } from "../../../shell/dom.js";

/** @typedef {[paint: string, d: string, width?: number]} Layer Filled, or a line of some width. */

/** @type {(x: number, y: number, r: number) => string} */
export const circle = (x, y, r) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** @param {Layer[]} layers From the back to the front. */
export function painted(layers) {
  const round = { fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" };
  return layers.map(([paint, d, width]) =>
    svg("path", width ? { d, stroke: paint, "stroke-width": width, ...round } : { d, fill: paint }),
  );
}

/**
 * A star.
 *
 * @param {number} x
 * @param {number} y
 * @param {number} r
 * @param {number} points
 * @param {number} [waist] The share of the radius that lies between two points.
 */
export function burst(x, y, r, points, waist = 0.58) {
  const corners = Array.from({ length: 2 * points }, (_item, i) => {
    const [angle, reach] = [(Math.PI * i) / points, i % 2 ? r * waist : r];
    return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)].map((n) => n.toFixed(1));
  });
  return `M${corners.join(" ")}z`;
}
