/** The table's sounds: bells, surf, mallets and a plucked string. */

/** @import { Tone } from "../../../shell/sound.js" */

/**
 * A bell's overtone is out of tune with its note, and dies first.
 *
 * @type {(hertz: number, after: number, seconds: number) => Tone[]}
 */
const bell = (hertz, after, seconds) => [
  { hertz, after, seconds, loudness: 0.55 },
  { hertz: hertz * 2.76, after, seconds: seconds / 2, loudness: 0.18 },
];

/** @type {(hertz: number, after: number, seconds?: number) => Tone} */
const pluck = (hertz, after, seconds = 0.45) => ({
  hertz,
  after,
  seconds,
  wave: "sawtooth",
  cutoff: 1700,
  loudness: 0.35,
});

/** @type {(notes: number[], after: number) => Tone[]} */
const strum = (notes, after) => notes.map((hertz, at) => pluck(hertz, after + at * 0.035, 1.4));

/** @type {(after: number) => Tone} */
const mallet = (after) => ({ hertz: 320, to: 140, after, seconds: 0.1, wave: "triangle" });

/** @type {Tone} */
const SURF = { hertz: 900, to: 350, seconds: 1.7, attack: 0.6, wave: "noise", loudness: 0.5 };

export const SAILING = [...bell(1047, 0, 0.7), ...bell(1047, 0.22, 1), SURF];

export const MASONS = [mallet(0), mallet(0.16), mallet(0.32), ...strum([294, 370, 440], 0.52)];

export const CURFEW = [...bell(294, 0, 1.3), ...bell(247, 0.5, 1.3), ...bell(196, 1, 1.6)];

export const FIESTA = [
  ...[392, 494, 587, 523, 587].map((hertz, at) => pluck(hertz, [0, 0.3, 0.6, 0.8, 1][at])),
  ...strum([196, 294, 392, 494, 784], 1.25),
  ...bell(1568, 1.4, 1.2),
];

export const SUNSET = [pluck(494, 0), pluck(440, 0.3), ...strum([196, 294, 392], 0.65), SURF];
