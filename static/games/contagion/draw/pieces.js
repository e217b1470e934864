/** Cubes, pawns and each disease's emblem, drawn around the origin in map units. */

import { seatColour, svg } from "../../../shell/dom.js";

/** @typedef {import("../types.js").Colour} Colour */

/** @type {readonly Colour[]} */
export const COLOURS = ["blue", "yellow", "black", "red"];

/** A drop, a triangle, a cross and a star, so that colour is never the only sign. */
const EMBLEMS = {
  blue: "M0-5.4C1.6-3 4-1 4 1.3a4 4 0 0 1-8 0C-4-1-1.6-3 0-5.4z",
  yellow: "M0-5.2 5 3.6H-5z",
  black: "M-2.6-4.6 0-2l2.6-2.6 2 2L2 0l2.6 2.6-2 2L0 2l-2.6 2.6-2-2L-2 0l-2.6-2.6z",
  red: "M0-5.8 1.7-1.7 5.8 0 1.7 1.7 0 5.8-1.7 1.7-5.8 0-1.7-1.7z",
};

const PAWN =
  "M-6.5 0v-1.6C-4-3.4-2.6-6-2.3-9.4h-1.5v-1.5h1.4a4.9 4.9 0 1 1 4.8 0h1.4v1.5H2.3C2.6-6 4-3.4 6.5-1.6V0c-3 1.9-10 1.9-13 0z";
const PAWN_SHADE = "M.6-9.4h1.7C2.6-6 4-3.4 6.5-1.6V0Q4.8 1 2 1.3C2.4-2 .8-5 .6-9.4z";

/** The keyboard's focus: a square, since rings mark what can be chosen. */
export const FOCUS = { class: "focus-frame", x: -25, y: -25, width: 50, height: 50 };

/** @type {(x: number, y: number, width: number, height: number) => string} Path data. */
export const rounded = (x, y, width, height) =>
  `M${x + 5} ${y}h${width - 10}q5 0 5 5v${height - 10}q0 5-5 5h${10 - width}q-5 0-5-5v${10 - height}q0-5 5-5z`;

/**
 * What shows when a hint or the coach marks the group that holds it. It is made of shapes, since
 * WebKit paints neither an outline nor a filter on a group.
 *
 * @param {string} d
 */
export function cue(d) {
  return svg("g", { key: "cue", class: "cue" }, svg("path", { d }), svg("path", { d }));
}

/**
 * @param {Colour} colour
 * @param {number} [scale]
 */
export function emblem(colour, scale = 1) {
  return svg("path", { class: "emblem", d: EMBLEMS[colour], transform: `scale(${scale})` });
}

/**
 * A city's marker, also the sign of its disease on cards and tracks.
 *
 * @param {Colour} colour
 */
export function disc(colour) {
  return svg("g", { class: ["disc", colour] }, svg("circle", { r: 10 }), emblem(colour, 1.05));
}

/** @param {Colour} colour */
export function cube(colour) {
  return svg(
    "g",
    { class: ["cube", colour] },
    svg("path", { class: "cube-body", d: "M-7-4.5-4-7.5H7v11L4 6.5H-7z" }),
    svg("path", { class: "cube-top", d: "M-7-4.5-4-7.5H7L4-4.5z" }),
    svg("path", { class: "cube-side", d: "M4-4.5 7-7.5v11L4 6.5z" }),
    svg("g", { transform: "translate(-1.5 1)" }, emblem(colour, 0.68)),
  );
}

/**
 * A pawn standing on the origin. Its seat's number tells it from the others without colour.
 *
 * @param {number} seat
 */
export function pawn(seat) {
  return svg(
    "g",
    { class: "pawn", style: seatColour(seat) },
    svg("path", { class: "pawn-body", d: PAWN }),
    svg("path", { class: "pawn-shade", d: PAWN_SHADE }),
    svg("text", { y: -12.5 }, seat + 1),
  );
}

/**
 * A piece on its own, to set in text or on a button.
 *
 * @param {SVGElement} piece
 * @param {string} [viewBox]
 */
export function token(piece, viewBox = "-11.5 -11.5 23 23") {
  return svg("svg", { class: "token", viewBox, "aria-hidden": true }, piece);
}

/** @param {Colour} colour */
export const cubeToken = (colour) => token(cube(colour), "-9 -9.5 18 18");

/** @param {number} seat */
export const pawnToken = (seat) => token(pawn(seat), "-12 -21.5 24 24");

/**
 * A line drawing on a 24-unit grid.
 *
 * @param {string} d
 */
export function glyph(d) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d }));
}
