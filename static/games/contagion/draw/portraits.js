/** Each role as a person: a bust on a 64-unit square, which may be cropped to a circle. */

import { svg } from "../../../shell/dom.js";
import { circle, painted } from "./shapes.js";

/** @import { Layer } from "./shapes.js" */

/**
 * @typedef {object} Sitter
 * @property {string} wall
 * @property {string} skin
 * @property {string} hair The colour of the eyebrows.
 * @property {string} coat
 * @property {Layer[]} [behind] Long hair, or a hood.
 * @property {Layer[]} dress Over the coat and the neck.
 * @property {Layer[]} head Over the face.
 */

const INK = "#241a1a";
const SHADE = "#2a100826";
const WHITE = "#f7f4ec";
const GOLD = "#e9b949";
const GREY = "#d5d2cc";
const AUBURN = "#93401f";
const BROWN = "#4a2c1b";

const SHOULDERS = "M5 64c0-10 8-13 20-16h14c12 3 20 6 20 16z";
const NECK = "M26.5 40h11v9L32 55l-5.5-6z";
const OVAL = "M21 26c0-9 5-13 11-13s11 4 11 13c0 11-4 18.5-11 18.5S21 37 21 26z";
const EARS = circle(20.8, 31, 2.4) + circle(43.2, 31, 2.4);
const CROP = "M20.5 30C17 15 25 11 32 11s15 4 11.5 19L41 21c-6 1-12 0-17-2z";
const PARTED = "M20 31C16 15 25 10.5 32 10.5S48 15 44 31c-1-6-8-7-12-13-4 6-11 7-12 13z";
const TEMPLES = "M20 21h4l-2 9h-1.5zm24 0h-4l2 9h1.5z";
const WHISKERS =
  "M20 21h4c-2 8 0 11 2 14l-2 6c-4-4-5-12-4-20zm24 0h-4c2 8 0 11-2 14l2 6c4-4 5-12 4-20z";
const MOUSTACHE = "M32 35.5c-3-1.5-5 2-8 1.5 2 3 6 2 8 .6 2 1.4 6 2.4 8-.6-3 .5-5-3-8-1.5z";
const BEARD =
  "M21 29c1 5 3 7 5 7 3-1.5 9-1.5 12 0 2 0 4-2 5-7 1 12-4 18-11 18s-12-6-11-18zm7 9c0 4 8 4 8 0z";
const SHIRT = "M25 47l7 5 7-5 1 17H24z";
const COLLAR = "M26 45l6 6-5 4-4-6zm12 0-6 6 5 4 4-6z";
const LAPELS = "M25 48l-5 6 4 1-1 3 6 6m10-16 5 6-4 1 1 3-6 6";
const CRAVAT = "M32 50l-7-2v6l7-2 7 2v-6zm-1 1-2 9h6l-2-9z";
const SPECTACLES = `${circle(27, 29.6, 3.9)}${circle(37, 29.6, 3.9)}M31 29h2`;
const LIPS = "M28.5 38.4q3.5-.9 7 0-3.5 4.2-7 0z";

/** @type {Record<string, Sitter>} */
const SITTERS = {
  contingency_planner: {
    wall: "#2596a8",
    skin: "#e2b184",
    hair: "#555",
    coat: "#1e3350",
    dress: [
      [WHITE, SHIRT],
      ["#e0603c", "M30 52h4l-1 3 2 9h-6l2-9z"],
      [GREY, COLLAR],
      ["#45628a", LAPELS, 1],
    ],
    head: [
      ["#8d9399", CROP],
      [WHITE, "M25 17q7 1 14-2m-11-1q4 0 7-1", 0.8],
      [INK, "M23 27h7.5v5H24zm10.5 0H41l-1 5h-6.5zm-3 1.5h3", 1.1],
    ],
  },
  dispatcher: {
    wall: "#c9579c",
    skin: "#8d5636",
    hair: INK,
    coat: "#43286b",
    behind: [[INK, circle(32, 21, 16) + circle(20, 26, 7) + circle(44, 26, 7)]],
    dress: [
      ["#f0d7f0", COLLAR],
      [GOLD, "M42 56h7v2.5h-7z"],
    ],
    head: [
      [INK, "M20 27c0-20 24-20 24 0-3-10-21-10-24 0z"],
      ["#6e2530", LIPS],
      [WHITE, "M19 28C17 6 47 6 45 28M19 33q1 8 8 8", 1.6],
      [WHITE, "M19 28v5m26-5v5", 4.5],
      [INK, "M26.5 41h1.5", 3],
    ],
  },
  medic: {
    wall: "#ee8330",
    skin: "#6d4027",
    hair: INK,
    coat: "#166a78",
    dress: [
      [WHITE, "M25 48l7 8 7-8", 1.2],
      [INK, "M24 48q-5 6-2 11m18-11q5 5 3 10", 1.8],
      [GREY, circle(43, 59, 2.8)],
    ],
    head: [
      [INK, BEARD],
      [WHITE, "M29 38.6h6q-3 3-6 0z"],
      ["#1d8b9b", "M20 25C17 6 47 6 44 25q-12-6-24 0z"],
      [WHITE, "M27 17h3l1.5-3 1.5 5 1.5-2H37", 1],
    ],
  },
  operations_expert: {
    wall: "#5fa544",
    skin: "#f0c3a0",
    hair: AUBURN,
    coat: "#2d3e4d",
    dress: [
      ["#f26b21", "M14 52l10-4 5 16H13zm36 0-10-4-5 16h16z"],
      [WHITE, "M19 52v12m26-12v12", 2.2],
    ],
    head: [
      [AUBURN, TEMPLES + MOUSTACHE],
      ["#ffd23a", "M19 22C19 5 45 5 45 22l3 1v2H16v-2z"],
      ["#d39a12", "M29.5 10v8m5-8v8M17 24.5h30", 1.2],
    ],
  },
  quarantine_specialist: {
    wall: "#1d6b4c",
    skin: "#c98f62",
    hair: INK,
    coat: "#f2cf3c",
    behind: [["#f2cf3c", "M15 30C13 1 51 1 49 30q0 14-8 20H23q-8-6-8-20z"]],
    dress: [
      ["#f2cf3c", "M23 42h18v14H23z"],
      ["#b88d14", "M22 47q10 7 20 0M32 51v13", 1.2],
    ],
    head: [
      [INK, PARTED],
      ["#d9ad22", "M19.5 33C16 5 48 5 44.5 33", 2.6],
      ["#bfefff55", "M21 24h22v9H21z"],
      [WHITE, "M21.5 24.5h21v8h-21z", 1],
      ["#e8eef0", "M32 32l9 4q-1 10-9 10t-9-10z"],
      ["#39474f", circle(23.5, 41, 3.4) + circle(40.5, 41, 3.4)],
      ["#39474f", "M30 39h4m-4 2.5h4", 1],
    ],
  },
  researcher: {
    wall: "#a9713f",
    skin: "#d6a173",
    hair: INK,
    coat: "#ece2cf",
    behind: [["#7a2247", "M17 29C15 3 49 3 47 29q0 12-3 19H20q-3-7-3-19z"]],
    dress: [
      ["#7a2247", "M20 40h24l3 11q-9 11-24 6l-6-6z"],
      ["#a84570", "M21 46q11 9 22-1m-19 9q11 3 20-4", 1],
    ],
    head: [
      ["#7a2247", "M18 36V22c2-16 26-16 28 0v14h-4c2-12-4-17-10-19-6 2-12 7-10 19z"],
      [GOLD, "M22 27q1-7 10-10 9 3 10 10", 1],
      ["#a2403f", LIPS],
    ],
  },
  scientist: {
    wall: "#5578c4",
    skin: "#f1cba6",
    hair: INK,
    coat: WHITE,
    behind: [[INK, "M17 42C13 2 51 2 47 42q-15 5-30 0z"]],
    dress: [
      ["#1f8f86", "M26 47q6 5 12 0l-1 17H27z"],
      ["#9aa6b5", LAPELS, 1],
      ["#d6452f", "M47 57v5", 1.4],
    ],
    head: [
      [INK, "M19 35V21c3-13 23-13 26 0v14h-3l-1-12H23l-1 12z"],
      ["#c0474b", LIPS],
      ["#9fe6f2", "M23 14h18l1 6h-8l-2-2-2 2h-8z"],
      [WHITE, "M23 14h18l1 6h-8l-2-2-2 2h-8z", 1],
    ],
  },
  agronomist: {
    wall: "#6f8f45",
    skin: "#cf9463",
    hair: BROWN,
    coat: "#efe4c8",
    behind: [
      ["#c99a3f", "M7 24c0-13 50-13 50 0 0 10-50 10-50 0z"],
      [BROWN, "M21 33q-3 9 0 20", 5],
    ],
    dress: [
      ["#a8402c", "M25 47l11 17H24l-9-13zm14 0L28 64h12l9-13z"],
      [GOLD, "M48 64V47m0 5-2.5-3m2.5 3 2.5-3M48 56l-2.5-3m2.5 3 2.5-3", 1.4],
    ],
    head: [
      [BROWN, PARTED],
      ["#a2403f", LIPS],
      ["#ecc66b", "M7 24q4-6 15-8c0-12 20-12 20 0q11 2 15 8-25-9-50 0z"],
      ["#a8402c", "M22.5 15.5q9.5-2.5 19 0", 2.2],
    ],
  },
  nurse: {
    wall: "#4f86a3",
    skin: "#efc5a4",
    hair: BROWN,
    coat: "#2c3550",
    behind: [["#dcd9d2", "M19 16h26l7 36H12z"]],
    dress: [
      [WHITE, "M26 45h12l7 6-4 13H23l-4-13z"],
      ["#b9b4aa", "M26 48q6 4 12 0", 1],
      [GOLD, circle(32, 55, 2)],
    ],
    head: [
      [BROWN, PARTED],
      ["#b9524f", LIPS],
      [WHITE, "M17 29l-4-17q19-9 38 0l-4 17c-3-16-27-16-30 0z"],
      ["#2c3550", "M18 16q14-8 28 0", 1.4],
    ],
  },
  politician: {
    wall: "#8e3f66",
    skin: "#ecc09c",
    hair: "#77716a",
    coat: "#23222b",
    dress: [
      [WHITE, `${SHIRT}M25 42l7 7 7-7v7H25z`],
      ["#c9342f", "M45 51 30 66", 5],
      [GOLD, "M45 51 30 66", 1.4],
      [INK, CRAVAT],
      [GOLD, circle(18, 58, 2.2)],
    ],
    head: [
      [GREY, WHISKERS],
      ["#23222b", "M21 20 19.5 3h25L43 20l6-2q0 6-17 6t-17-6z"],
      [GOLD, "M22 17.5q10 2 20 0", 1.6],
      [GOLD, `${circle(37, 29.8, 3.4)}M40 32q3 8 1 15`, 0.8],
    ],
  },
  railwayman: {
    wall: "#b9683a",
    skin: "#d9a274",
    hair: INK,
    coat: "#27405e",
    dress: [
      ["#c9342f", "M25 46q7 4 14 0l1 3-8 8-8-8z"],
      [GOLD, circle(25, 58, 1.3) + circle(39, 58, 1.3) + circle(25, 62, 1.3) + circle(39, 62, 1.3)],
    ],
    head: [
      [INK, TEMPLES + MOUSTACHE],
      ["#27405e", "M20 22 18 11q14-6 28 0l-2 11z"],
      ["#c9342f", "M21 19h22", 2],
      [INK, "M19 21h26q-3 4.5-13 4.5T19 21z"],
      [GOLD, circle(32, 14, 2.3)],
    ],
  },
  royal_academy_scientist: {
    wall: "#c9a23f",
    skin: "#f0c8a8",
    hair: "#8a857e",
    coat: "#24503f",
    behind: [
      [
        WHITE,
        circle(20, 21, 5.5) + circle(44, 21, 5.5) + circle(18.5, 28, 4.5) + circle(45.5, 28, 4.5),
      ],
    ],
    dress: [
      [WHITE, SHIRT],
      [GOLD, LAPELS, 1.2],
      ["#6d2a6b", CRAVAT],
    ],
    head: [
      [WHITE, `${MOUSTACHE}M28 41h8l-4 8z`],
      [SHADE, "M27 19q5-1.5 10 0m-11 2.5q6-1.5 12 0", 0.8],
      [BROWN, SPECTACLES, 0.9],
    ],
  },
  rural_doctor: {
    wall: "#3f8f80",
    skin: "#c98d5e",
    hair: INK,
    coat: "#6a4428",
    dress: [
      [WHITE, SHIRT],
      ["#8b5d38", "M25 45l3 19-13-9 4-12zm14 0-3 19 13-9-4-12z"],
      [INK, CRAVAT],
    ],
    head: [
      ["#4b4440", BEARD + TEMPLES],
      ["#33261f", "M11 22q3-3 11-4l1-10h18l1 10q8 1 11 4-21 5-42 0z"],
      ["#b98a55", "M23 17h18", 1.8],
    ],
  },
  sailor: {
    wall: "#2f6fb0",
    skin: "#7c4a2d",
    hair: INK,
    coat: "#1b2a4a",
    dress: [
      [WHITE, "M24 48q8 7 16 0l2 16H22z"],
      ["#1b2a4a", "M23 55h18m-18 3.5h18M23 62h18", 1.4],
    ],
    head: [
      [INK, TEMPLES],
      [WHITE, "M28.5 38.2h7q-3.5 4-7 0z"],
      [GOLD, circle(20, 35, 2), 1],
      ["#d23c32", "M20 23C18 8 36 5 45 11q7 5 5 14-4 0-6-4z"],
      ["#8f211d", "M21 22q11-4 22 0", 3.4],
    ],
  },
};

/**
 * @param {string} skin
 * @param {string} hair
 * @returns {Layer[]}
 */
const face = (skin, hair) => [
  [skin, OVAL],
  [SHADE, "M38 15c7 7 6 27-6 29.5 7-5 10-18 6-29.5z"],
  [WHITE, "M24.6 29.8q2.6-3 5.2 0-2.6 2.2-5.2 0zm9.6 0q2.6-3 5.2 0-2.6 2.2-5.2 0z"],
  [INK, circle(27.4, 29.5, 1.3) + circle(36.6, 29.5, 1.3)],
  [hair, "M24.5 26.4q2.5-1.4 5 0m5 0q2.5-1.4 5 0", 1.3],
  ["#3a150a66", "M32.5 30.5l1.3 4.2-2.8.5", 0.9],
  ["#52201a", "M29 38.7q3 1.6 6 0", 1],
];

/**
 * A picture with no size of its own. A seat that has yet to choose its role gets a silhouette.
 *
 * @param {string | null | undefined} role
 */
export function portrait(role) {
  const sitter = SITTERS[role ?? ""];
  /** @type {Layer[]} */
  const layers = sitter
    ? [
        [sitter.wall, "M0 0h64v64H0z"],
        ["#ffffff2b", circle(32, 30, 23)],
        ...(sitter.behind ?? []),
        [sitter.coat, SHOULDERS],
        [sitter.skin, NECK],
        [SHADE, "M26.5 40h11v5q-6 4-11 1z"],
        ...sitter.dress,
        [sitter.skin, EARS],
        ...face(sitter.skin, sitter.hair),
        ...sitter.head,
      ]
    : [
        ["#87919a", "M0 0h64v64H0z"],
        ["#c9d0d6", SHOULDERS],
        ["#c9d0d6", NECK],
        ["#c9d0d6", OVAL],
      ];
  const attributes = { class: "portrait", viewBox: "3 3 58 58", key: role, "aria-hidden": true };
  return svg("svg", attributes, painted(layers));
}
