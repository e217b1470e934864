/** A picture of each way in which a game can end. It is cropped, so what matters is in the middle. */

import { svg } from "../../../shell/dom.js";
import { cube } from "./pieces.js";
import { portrait } from "./portraits.js";
import { burst, circle, painted } from "./shapes.js";

/** @import { Child } from "../../../shell/dom.js" */
/** @import { Skyline, View } from "../types.js" */

/**
 * @typedef {object} Scene
 * @property {[string, string]} sky At the top, and at the horizon.
 * @property {[string, string, string]} town Far, near, and its windows.
 * @property {(view: View) => Child} [behind]
 * @property {(view: View) => Child} front
 */

/** @type {<T>(count: number, make: (i: number) => T) => T[]} */
const times = (count, make) => Array.from({ length: count }, (_item, i) => make(i));

/** The same scatter every time, from 0 to 1. @param {number} i */
const scatter = (i) => Math.abs(Math.sin(i * 12.9898) * 437.585) % 1;

/** @type {(x: number, y: number, more: string, ...children: Child[]) => SVGElement} */
const placed = (x, y, more, ...children) =>
  svg("g", { transform: `translate(${x} ${y}) ${more}` }, ...children);

/** @param {View} view */
function team({ players }) {
  return players.map(({ role }, seat) => {
    const face = portrait(role);
    // Sized by its frame alone, whatever a stylesheet says of portraits.
    const framed = svg("svg", { viewBox: face.getAttribute("viewBox"), width: 66, height: 66 }, [
      ...face.children,
    ]);
    const off = seat - (players.length - 1) / 2;
    const frame = painted([["#fff7ea", "M-3-3h72v76H-3z"]]);
    return placed(267 + off * 80, 42, `rotate(${off * 5} 33 33)`, frame, framed);
  });
}

/** @param {View} view */
function flood({ exhausted }) {
  const heights = [1, 1, 2, 1, 2, 3, 3, 4, 5, 4, 3, 2, 3, 2, 1, 2, 1];
  return heights.flatMap((height, column) =>
    times(height, (row) => {
      const tilt = (scatter(column * 7 + row) - 0.5) * 26;
      const x = 28 + column * 34 + tilt / 3;
      return placed(x, 140 - row * 27, `rotate(${tilt}) scale(2.5)`, cube(exhausted ?? "blue"));
    }),
  );
}

/** @type {Record<string, Scene>} By the outcome's reason. */
const SCENES = {
  cured: {
    sky: ["#4aa8d8", "#ffe3a1"],
    town: ["#7fb0b4", "#1f5560", "#ffe08a"],
    behind: () =>
      painted([
        ["#fff6d055", burst(300, 120, 330, 18, 0.2)],
        ["#fff3c4", circle(300, 120, 84)],
        ["#1f5560", "M110 34q6-6 11 1 5-7 11-1m10-12q4-4 8 1 4-5 8-1m320 6q6-6 11 1 5-7 11-1", 1.6],
      ]),
    front: team,
  },
  outbreaks: {
    sky: ["#24060a", "#e5482a"],
    town: ["#6b1518", "#190507", "#ff9a3b"],
    behind: () =>
      painted([
        ["#ffb13b33", circle(300, 80, 70)],
        ["#ffb13b22", circle(300, 80, 110)],
        [
          "#ffb13b88",
          "M300 75Q220 20 150 40m150 35q80-60 160-37M300 75q-40-10-86 8M300 75q46-14 92 4M150 40q-40 0-62 26M460 38q40 4 56 32",
          1.5,
        ],
      ]),
    front: ({ outbreaks }) => [
      painted(
        [
          [88, 66, 12],
          [150, 40, 17],
          [214, 83, 20],
          [392, 79, 21],
          [460, 38, 16],
          [516, 70, 12],
          [364, 26, 10],
          [300, 75, 50],
        ].flatMap(([x = 0, y = 0, r = 0]) => [
          ["#ff5d4f", burst(x, y, r, 11)],
          ["#ffd76a", burst(x, y, r * 0.68, 9, 0.7)],
        ]),
      ),
      svg(
        "text",
        {
          x: 300,
          y: 88,
          fill: "#24060a",
          "font-size": 36,
          "font-weight": 800,
          "text-anchor": "middle",
        },
        outbreaks,
      ),
    ],
  },
  cubes: {
    sky: ["#1d2a1c", "#b4bf6a"],
    town: ["#556238", "#1b2316", "#556238"],
    behind: () =>
      painted([
        ["#e6edb044", circle(300, 70, 62)],
        ["#e6edb022", circle(300, 70, 96)],
      ]),
    front: flood,
  },
  cards: {
    sky: ["#0a1030", "#5a5a94"],
    town: ["#2b2f5c", "#0b0e24", "#2b2f5c"],
    behind: () =>
      painted([
        [
          "#dfe4ff",
          times(36, (i) => circle(600 * scatter(i + 1), 70 * scatter(i + 50), 0.9)).join(""),
        ],
        ["#f3eecb", "M128 18a20 20 0 1 0 18 30 18 18 0 0 1-18-30z"],
      ]),
    front: () => [
      times(5, (i) =>
        placed(
          356 + i * 36,
          92 - i * 14 - (i % 2) * 12,
          `rotate(${20 + i * 37}) scale(${1 - i / 8})`,
          painted([
            ["#f3eecb", "M-11-15h22v30h-22z"],
            ["#5a5a94", "M-8-12H8v24H-8z"],
            ["#f3eecb", burst(0, 0, 6, 4, 0.4)],
          ]),
        ),
      ),
      placed(
        300,
        75,
        "",
        painted([
          ["#dfe4ff44", "M-24-42h48C24-14 4-10 4 0s20 14 20 42h-48C-24 14-4 10-4 0s-20-14-20-42z"],
          ["#e9b949", `M-23 42q2-14 23-24 21 10 23 24z${circle(0, 7, 1.5)}`],
          ["#dfe4ff", "M-24-42C-24-14-4-10-4 0s-20 14-20 42m48-84C24-14 4-10 4 0s20 14 20 42", 1.5],
          ["#b98a55", "M-31-44h62m-62 88h62", 7],
        ]),
      ),
    ],
  },
};

/**
 * @param {string} reason
 * @param {View} view
 * @param {Skyline} skyline
 */
export function endingScene(reason, view, skyline) {
  const scene = SCENES[reason];
  if (!scene) return undefined;
  const [far, near, lights] = scene.town;
  const stops = scene.sky.map((colour, offset) => svg("stop", { offset, "stop-color": colour }));
  const sky = `sky-${reason}`;
  return svg(
    "svg",
    { viewBox: "0 0 600 150", preserveAspectRatio: "xMidYMid slice", "data-scene": reason },
    svg("linearGradient", { id: sky, x2: 0, y2: 0.8 }, stops),
    painted([[`url(#${sky})`, "M0 0h600v150H0z"]]),
    scene.behind?.(view),
    painted([
      [far, skyline.far],
      [near, skyline.near],
      [lights, skyline.windows, 2.5],
    ]),
    scene.front(view),
  );
}
