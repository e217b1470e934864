/** The turning points of these games: what each says, shows and sounds like. */

import { svg } from "../../../shell/dom.js";
import { _ } from "../../../shell/i18n.js";
import { cube, emblem } from "./pieces.js";
import { burst, circle, painted } from "./shapes.js";
import * as sounds from "./sounds.js";

/** @import { Child } from "../../../shell/dom.js" */
/** @import { Moment } from "../../../shell/moments.js" */
/** @import { Colour, Of, Parts } from "../types.js" */

const PAPER = "#fff7ea";
const INK = "#231a14";
const FLASK = "M-7-32H7v20l19 33q3 8-6 8h-40q-9 0-6-8l19-33z";

/** @param {Child[]} children Drawn within 48 units of the origin. */
const picture = (...children) => svg("svg", { viewBox: "-48 -48 96 96" }, ...children);

/**
 * @param {number} count
 * @param {(turn: number) => SVGElement} draw Is given its angle, in degrees.
 */
const around = (count, draw) =>
  Array.from({ length: count }, (_item, i) => draw((360 * i) / count));

/** @param {Colour} colour */
const stained = (colour) => ({ class: ["stained", colour] });

function germ() {
  const spike = (/** @type {number} */ turn) =>
    svg(
      "g",
      { transform: `rotate(${turn})` },
      painted([
        ["#ff5d4f", "M0-26v-13", 4],
        ["#ffb199", circle(0, -41, 5)],
      ]),
    );
  return picture(
    svg("g", { class: "turning" }, around(11, spike)),
    painted([
      ["#ff5d4f", circle(0, 0, 30)],
      ["#c22a2a", "M21-21A30 30 0 1 1-21 21 38 38 0 0 0 21-21z"],
      [PAPER, "M-17-3c0-23 34-23 34 0q0 9-7 12v9h-20V9q-7-3-7-12z"],
      ["#3d0a0e", `${circle(-7, -2, 5)}${circle(7, -2, 5)}M0 4l3 6h-6zM-4 13h2v5h-2zm6 0h2v5H2z`],
    ]),
  );
}

/**
 * @param {Of<"epidemic_struck">} event
 * @returns {Moment}
 */
export function epidemic({ infection_rate: rate }) {
  const detail = _("Infection rate: {rate}", { rate });
  return {
    title: _("Epidemic!"),
    detail,
    mood: "bad",
    art: germ(),
    tones: sounds.EPIDEMIC,
    ms: 1800,
  };
}

/**
 * @param {Parts} parts
 * @param {Of<"outbreak">} event
 * @param {number} links How many outbreaks its chain has had, itself included.
 * @returns {Moment}
 */
export function outbreak({ words, shell }, { city, colour, number }, links) {
  const flung = (/** @type {number} */ turn) =>
    svg("g", { transform: `rotate(${turn + 25}) translate(0 -38) scale(1.1)` }, cube(colour));
  const art = picture(
    painted([
      ["#ff5d4f", burst(0, 0, 46, 7 + 2 * links)],
      ["#ffb13b", burst(0, 0, 33, 7 + links)],
      [PAPER, circle(0, 0, 15)],
    ]),
    svg("g", { class: "flung" }, around(Math.min(1 + 2 * links, 9), flung)),
    svg(
      "text",
      { y: 8, fill: INK, "font-size": 22, "font-weight": 800, "text-anchor": "middle" },
      number,
    ),
  );
  const terms = { city: words.name(city), number, limit: shell.components.outbreak_limit };
  return {
    title: links > 1 ? _("Chain reaction ×{links}", { links }) : _("Outbreak"),
    detail: _("{city}: outbreak {number} of {limit}", terms),
    mood: "bad",
    kind: `outbreak links-${Math.min(links, 3)}`,
    art,
    tones: sounds.outbreak(links),
    ms: 1500,
  };
}

/**
 * @param {string} title
 * @param {string} detail
 * @param {Colour} colour
 * @returns {Moment}
 */
export function cure(title, detail, colour) {
  const art = picture(
    svg("g", { class: "turning" }, painted([["#74e0a4", burst(0, 0, 48, 16, 0.82)]])),
    painted([[PAPER, circle(0, 0, 38)]]),
    svg(
      "g",
      stained(colour),
      painted([
        ["currentColor", "M-14 0q7-4 14 0t14 0l12 21q3 8-6 8h-40q-9 0-6-8z"],
        ["currentColor", circle(-1, -9, 2.5) + circle(2, -17, 2) + circle(-1, -24, 1.5)],
        [INK, `${FLASK}M-10-32h20`, 2.5],
      ]),
      svg("g", { transform: "translate(0 16)" }, emblem(colour, 1.6)),
    ),
  );
  return { title, detail, mood: "good", art, tones: sounds.CURE, ms: 1800 };
}

/**
 * @param {string} title
 * @param {string} detail
 * @param {Colour} colour
 * @returns {Moment}
 */
export function eradication(title, detail, colour) {
  const art = picture(
    painted([[PAPER, circle(0, 0, 36)]]),
    svg("g", { transform: "scale(2.8)" }, cube(colour)),
    painted([["#1f9d5b", `${circle(0, 0, 35)}M-24 24 24-24`, 7]]),
    svg(
      "g",
      { class: "flung" },
      painted([
        [
          "#ffe08a",
          burst(-36, -34, 12, 4, 0.3) + burst(38, 32, 10, 4, 0.3) + burst(40, -38, 7, 4, 0.3),
        ],
      ]),
    ),
  );
  return { title, detail, mood: "good", art, tones: sounds.ERADICATION, ms: 1800 };
}
