/** The engraver's share of the map, which no rule depends on: waters, hills, lettering and a rose. */

import { svg } from "../../../shell/dom.js";
import { _ } from "../../../shell/i18n.js";
import { at } from "../../contagion/draw/map.js";
import { waterlines } from "./geography.js";

/** @import { Point } from "../../contagion/types.js" */

const BLEED = 600;
/** @type {Point} */
const ROSE = [1010, 556];

/** @type {[Point, Point, number][]} Each range's ends, and its number of peaks. */
const RANGES = [
  [[786, 84], [896, 70], 7],
  [[980, 72], [1040, 96], 4],
];

/** @type {(name: string, d: string) => SVGElement} */
const stroke = (name, d) => svg("path", { class: name, d });

/**
 * @param {number} count
 * @param {(turn: string, i: number) => SVGElement} draw
 */
const around = (count, draw) =>
  Array.from({ length: count }, (_item, i) => draw(`rotate(${(i * 360) / count})`, i));

/**
 * @param {string} id
 * @param {number} gap
 * @param {number} angle
 */
function hatching(id, gap, angle) {
  const tile = { width: 40, height: gap, patternUnits: "userSpaceOnUse" };
  return svg(
    "pattern",
    { id, ...tile, patternTransform: `rotate(${angle})` },
    svg("path", { d: `M0 ${gap / 2}h40` }),
  );
}

function rose() {
  /** @type {(length: number, width: number) => (transform: string) => SVGElement} */
  const point = (length, width) => (transform) =>
    svg(
      "g",
      { transform },
      stroke("paper", `M0 0l${-width} ${-width}L0 ${-length}z`),
      stroke("inked", `M0 0l${width} ${-width}L0 ${-length}z`),
    );
  return svg(
    "g",
    { class: "engraving", transform: at(ROSE) },
    svg("circle", { class: "paper", r: 47 }),
    svg("circle", { r: 41 }),
    around(64, (transform) => svg("path", { transform, d: "M0-41v-6" })),
    svg("g", { transform: "rotate(22.5)" }, around(8, point(33, 4))),
    svg("g", { transform: "rotate(45)" }, around(4, point(44, 6))),
    around(4, point(64, 8)),
    svg("circle", { class: "paper", r: 3.5 }),
    svg("text", { y: -69 }, "N"),
  );
}

/** @param {Point} place */
function brig(place) {
  return svg(
    "g",
    { class: "engraving", transform: at(place) },
    stroke(
      "",
      "M-9 0v-45M11 0v-50M23-3l14-7-26-34M-9-40l-17 34M-36 12q4-3 8 0t8 0 8 0 8 0 8 0 8 0 8 0 8 0M-18 17q4-3 8 0t8 0 8 0 8 0",
    ),
    stroke(
      "paper",
      "M-18-22h17q4 8 0 16h-17q4-8 0-16zM-16-38h13q3 7 0 13h-13q3-6 0-13zM2-25h18q4 10 0 19H2q4-9 0-19zM4-42h14q3 7 0 14H4q3-7 0-14zM21-30l13 19-10 3q1-12-3-22z",
    ),
    stroke("inked", "M-27-5l8 3H26Q22 6 16 9h-37q-5-6-6-14zM11-50l10 2-10 2z"),
  );
}

/** @type {(name: string, place: Point, angle?: number) => SVGElement} */
const lettering = (name, place, angle = 0) =>
  svg("text", { class: "lettering", transform: `${at(place)} rotate(${angle})` }, name);

export function sea() {
  const rhumbs = around(32, (transform) => svg("path", { transform, d: "M0-47v-1800" }));
  const shoals = waterlines.map((d, i) =>
    svg("path", { class: "waterline", d, style: { "--shoal": `${(i + 1) * 22}%` } }),
  );
  return [
    svg(
      "defs",
      null,
      hatching("swell", 4, 0),
      hatching("purified", 5, -35),
      hatching("prevented", 5, 50),
    ),
    svg("rect", { x: -BLEED, y: -BLEED, width: 2600, height: 2000, fill: "url(#swell)" }),
    svg("g", { class: "rhumbs", transform: at(ROSE) }, rhumbs),
    shoals,
  ];
}

export function relief() {
  const peaks = RANGES.flatMap(([[x0, y0], [x1, y1], count]) =>
    Array.from({ length: count }, (_item, i) => {
      const along = i / (count - 1);
      const place = at([x0 + (x1 - x0) * along, y0 + (y1 - y0) * along + (i % 2) * 8]);
      return svg("path", {
        transform: `${place} scale(${1 + ((i * 2) % 3) * 0.16})`,
        d: "M-12 0l6-8 2 1 4-7 5 8 2-1 6 7M0-14l1 6-2 3 2 5M3-7l1 7M6-5l1 5M9-3v3",
      });
    }),
  );
  return [
    svg("g", { class: "peaks" }, peaks),
    lettering(_("Atlantic Ocean"), [24, 310], -90),
    lettering(_("Mediterranean Sea"), [850, 626], -24),
    rose(),
    brig([1066, 330]),
  ];
}
