/** What players build and place: hospitals, rails and tokens, drawn around the origin. */

import { svg } from "../../../shell/dom.js";
import { cue, emblem, token } from "../../contagion/draw/pieces.js";
import { circle } from "../../contagion/draw/shapes.js";

/** @import { Colour, Point } from "../../contagion/types.js" */

const WELL = "M0-13 11.3-6.5v13L0 13-11.3 6.5v-13z";
const WAVES = "M-6-4q1.5-2 3 0t3 0 3 0 3 0M-6 0q1.5-2 3 0t3 0 3 0 3 0M-6 4q1.5-2 3 0t3 0 3 0 3 0";
const SHIELD = "M0-11.5 10-8v7.5C10 6 5.5 10 0 12.5-5.5 10-10 6-10-.5V-8z";
const ANCHOR = "M0-3V5.2M-2.5-1.2h5M-4.4 1.4Q-3.6 4.6 0 5.2 3.6 4.6 4.4 1.4M0-3a1.2 1.2 0 1 1 .1 0";

/** @param {Colour} colour */
export function hospital(colour) {
  return svg(
    "g",
    { class: ["hospital", colour], transform: "translate(0 -2)" },
    cue(circle(0, 0, 20)),
    svg("path", { class: "walls", d: "M-16 11V-2h26v13z" }),
    svg("path", { class: "roof", d: "M-17.5-1l3-5h23l3 5z" }),
    svg("path", { class: "walls", d: "M-10.5 11V-5h15v16z" }),
    svg("path", { class: "roof", d: "M-12.5-4.5-3-12l9.5 7.5z" }),
    svg("path", { class: "panes", d: "M-13.2 2v5M7.2 2v5" }),
    svg("g", { transform: "translate(-3 3.4)" }, emblem(colour, 1.05)),
  );
}

/**
 * Sleepers and two rails between two points.
 *
 * @param {Point} from
 * @param {Point} to
 * @param {number} [gap] What to leave bare at each end.
 */
export function track([x0, y0], [x1, y1], gap = 0) {
  const length = Math.hypot(x1 - x0, y1 - y0) - 2 * gap;
  const angle = (Math.atan2(y1 - y0, x1 - x0) * 180) / Math.PI;
  return svg(
    "g",
    { class: "railway", transform: `translate(${x0} ${y0}) rotate(${angle}) translate(${gap})` },
    svg("path", { class: "ballast", d: `M0 0h${length}` }),
    svg("path", { class: "sleepers", d: `M0 0h${length}` }),
    svg("path", { class: "irons", d: `M0-2.6h${length}M0 2.6h${length}` }),
  );
}

/**
 * Purification tokens, with their number if one is given.
 *
 * @param {number} [count]
 */
export function water(count) {
  return svg(
    "g",
    { class: "water" },
    svg("path", { class: "well", d: WELL }),
    count
      ? [svg("text", { y: 3 }, count), svg("path", { d: "M-6 6.5q1.5-2 3 0t3 0 3 0 3 0" })]
      : svg("path", {
          d: WAVES,
        }),
  );
}

/** Where a token may go: its outline. */
export const waterSite = () => [
  svg("path", { class: "socket", d: WELL }),
  svg("path", { class: "sketch", d: WAVES }),
];

/** Where a rail may go. */
export const railSite = () => [
  svg("circle", { class: "socket", r: 11 }),
  svg("path", { class: "sketch", d: "M-2.4-7V7M2.4-7V7M-5-4H5M-5 0H5M-5 4H5" }),
];

export function prevention() {
  return svg(
    "g",
    { class: "prevention" },
    svg("path", { d: SHIELD }),
    svg("path", { d: "M0-5.5v11M-5.5 0h11" }),
  );
}

export function port() {
  return svg("g", { class: "port" }, svg("circle", { r: 7.8 }), svg("path", { d: ANCHOR }));
}

/** @param {Colour} colour */
export const hospitalToken = (colour) => token(hospital(colour), "-17 -16.5 28 28");
export const railToken = () => token(track([-7.3, 7.3], [7.3, -7.3]));
export const waterToken = () => token(water(), "-13 -13 26 26");
export const preventionToken = () => token(prevention(), "-12.5 -12 25 25");
export const portToken = () => token(port(), "-8.5 -8.5 17 17");
