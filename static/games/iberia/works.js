/** What players build and place: hospitals, rails and tokens, drawn around the origin. */

import { svg } from "../../shell/dom.js";
import { emblem, token } from "../contagion/pieces.js";

/** @import { Colour } from "../contagion/types.js" */

const SHIELD = "M0-11.5 10-8v7.5C10 6 5.5 10 0 12.5-5.5 10-10 6-10-.5V-8z";
const ANCHOR = "M0-3.2V5.5M-2.8-1h5.6M-5 1.8C-4.4 6.6 4.4 6.6 5 1.8M0-3.2a1.4 1.4 0 1 1 .1 0";

/** @param {Colour} colour */
export function hospital(colour) {
  return svg(
    "g",
    { class: ["hospital", colour] },
    svg("path", { class: "walls", d: "M-12 9V-4h24V9z" }),
    svg("path", { class: "roof", d: "M-13.5-3l2.5-4h22l2.5 4z" }),
    svg("path", { class: "front", d: "M-7 9V-8l7-6 7 6V9z" }),
    svg("path", { class: "panes", d: "M-9.5 0v5M9.5 0v5M0-14v-6M-2.4-17.6h4.8" }),
    svg("g", { transform: "translate(0 0)" }, emblem(colour, 0.95)),
  );
}

/**
 * Sleepers and two rails along some path data.
 *
 * @param {string} d
 */
export function track(d) {
  const layers = ["ballast", "sleepers", "irons", "gap"];
  return svg(
    "g",
    { class: "railway" },
    layers.map((layer) => svg("path", { class: layer, d })),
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
    svg("path", { class: "well", d: "M0-13 11.3-6.5v13L0 13-11.3 6.5v-13z" }),
    count
      ? [svg("text", { y: 3 }, count), svg("path", { d: "M-6 6.5q1.5-2 3 0t3 0 3 0 3 0" })]
      : svg("path", {
          d: "M-6-4q1.5-2 3 0t3 0 3 0 3 0M-6 0q1.5-2 3 0t3 0 3 0 3 0M-6 4q1.5-2 3 0t3 0 3 0 3 0",
        }),
  );
}

export function prevention() {
  return svg(
    "g",
    { class: "prevention" },
    svg("path", { d: SHIELD }),
    svg("path", { d: "M0-5.5v11M-5.5 0h11" }),
  );
}

export const anchor = () => svg("path", { class: "anchor", d: ANCHOR });

/** @param {Colour} colour */
export const hospitalToken = (colour) => token(hospital(colour), "-14 -18 28 28");
export const railToken = () => token(track("M-9 9 9-9"));
export const waterToken = () => token(water(), "-13 -13 26 26");
export const preventionToken = () => token(prevention(), "-12.5 -12 25 25");
export const portToken = () => token(anchor(), "-7 -7 14 14");
