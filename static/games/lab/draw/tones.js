/** The lab's sounds: glassware, bubbles and a heart monitor. */

/** @import { Tone } from "../../../shell/sound.js" */

/** @type {(after: number) => Tone[]} */
const heartbeat = (after) => [
  { hertz: 150, to: 70, seconds: 0.16, after, wave: "triangle" },
  { hertz: 125, to: 60, seconds: 0.2, after: after + 0.17, wave: "triangle", loudness: 0.8 },
];

/** @type {(hertz: number, after: number) => Tone[]} A flask, tapped. */
const glass = (hertz, after) => [
  { hertz, after, seconds: 1.1, loudness: 0.55 },
  { hertz: hertz * 2.76, after, seconds: 0.35, loudness: 0.14 },
];

/** @type {(pitches: number[], step: number) => Tone[]} */
const bubbles = (pitches, step) =>
  pitches.map((hertz, i) => ({
    hertz,
    to: hertz * 1.7,
    after: i * step,
    seconds: 0.12,
    loudness: 0.6,
  }));

/** @type {(hertz: number, after: number, seconds: number) => Tone} */
const reed = (hertz, after, seconds) => ({
  hertz,
  after,
  seconds,
  wave: "square",
  cutoff: 900,
  loudness: 0.35,
});

/** @satisfies {Record<string, Tone[]>} */
export const TONES = {
  // Three steps on tiptoe, and something is spilt.
  scheme: [
    reed(247, 0, 0.12),
    reed(294, 0.14, 0.12),
    reed(349, 0.28, 0.12),
    { ...reed(330, 0.46, 0.45), to: 196 },
    { hertz: 3200, to: 1100, after: 0.46, seconds: 0.35, wave: "noise", loudness: 0.3 },
  ],
  transfusion: [...heartbeat(0), ...heartbeat(0.55), ...glass(659, 0.75)],
  death: [
    { hertz: 932, seconds: 0.12, loudness: 0.4 },
    { hertz: 932, after: 0.38, seconds: 0.12, loudness: 0.3 },
    { hertz: 932, after: 0.9, seconds: 1.5, loudness: 0.3 },
    { hertz: 117, to: 87, after: 0.9, seconds: 1.4, wave: "triangle", attack: 0.1 },
  ],
  cure: [...bubbles([330, 415, 370, 494, 554], 0.07), ...glass(1109, 0.4)],
  won: [587, 740, 880, 1109, 988, 1175].flatMap((hertz, i) => glass(hertz, i * 0.14)),
  over: [587, 494, 440].flatMap((hertz, i) => glass(hertz, i * 0.26)),
  overrun: [
    ...bubbles([262, 208, 233, 165, 185, 131, 147, 110], 0.11),
    { ...reed(98, 0.8, 1.4), to: 73 },
  ],
};
