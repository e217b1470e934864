/** What the turning points and the endings sound like. */

/** @typedef {import("../../../shell/sound.js").Tone} Tone */

/** The pitch so many semitones above the A below middle C. @param {number} semitones */
const note = (semitones) => 220 * 2 ** (semitones / 12);

/**
 * Notes one after another.
 *
 * @param {number[]} semitones
 * @param {number} step Seconds from one to the next.
 * @param {Omit<Tone, "hertz">} voice
 * @returns {Tone[]}
 */
const run = (semitones, step, voice) =>
  semitones.map((n, i) => ({ ...voice, hertz: note(n), after: (voice.after ?? 0) + i * step }));

/** @type {(after: number, loudness?: number) => Tone[]} A phone's speaker needs the knock. */
const thud = (after, loudness = 1) => [
  { hertz: 130, to: 45, seconds: 0.35, after, loudness },
  { hertz: 420, to: 160, wave: "noise", seconds: 0.14, after, loudness },
];

/** @type {(semitones: number, after: number) => Tone[]} */
const bell = (semitones, after) =>
  [1, 2, 2.4, 3.01].map((partial) => ({
    hertz: note(semitones) * partial,
    seconds: 2.6 / partial,
    loudness: 0.7 / partial,
    after,
  }));

/** @type {Omit<Tone, "hertz">} */
const HORN = { wave: "sawtooth", cutoff: 1100, attack: 0.25, seconds: 2, loudness: 0.4 };

/** A heartbeat, under horns that disagree. @type {Tone[]} */
export const EPIDEMIC = [
  ...thud(0),
  ...thud(0.24),
  ...run([-7, -1, 6], 0.2, { ...HORN, after: 0.2 }),
];

/**
 * A burst and an alarm, which has a higher pitch and one more note at each link of a chain.
 *
 * @param {number} links
 * @returns {Tone[]}
 */
export function outbreak(links) {
  const alarm = Array.from({ length: links + 1 }, (_item, i) => 9 + 2 * links - 6 * (i % 2));
  return [
    { hertz: 1800, to: 180, wave: "noise", seconds: 0.7 },
    ...thud(0),
    ...run(alarm, 0.11, {
      wave: "square",
      cutoff: 2000,
      seconds: 0.22,
      loudness: 0.35,
      after: 0.1,
    }),
  ];
}

/** Three bubbles, and a chord that opens. @type {Tone[]} */
export const CURE = [
  ...[0, 1, 2].map((i) => ({ hertz: 300 + 90 * i, to: 900, seconds: 0.12, after: i * 0.09 })),
  ...run([5, 12, 16, 21], 0.1, { wave: "triangle", seconds: 1.3, loudness: 0.6, after: 0.3 }),
];

/** A clean wind, and chimes. @type {Tone[]} */
export const ERADICATION = [
  { hertz: 500, to: 5000, wave: "noise", attack: 0.35, seconds: 0.9, loudness: 0.5 },
  ...run([17, 19, 24, 28, 29, 36], 0.08, { seconds: 1.1, loudness: 0.45, after: 0.3 }),
];

/** @type {Record<string, Tone[]>} By the outcome's reason. */
export const ENDINGS = {
  cured: [
    ...run([5, 12, 9, 14, 12, 16], 0.16, { wave: "triangle", seconds: 0.6, loudness: 0.8 }),
    ...run([-7, 5, 9, 12], 0, { ...HORN, seconds: 2.6, after: 0.95, loudness: 0.3 }),
    ...bell(17, 1),
  ],
  // Sirens wind down.
  outbreaks: [
    { hertz: 1200, to: 90, wave: "noise", seconds: 2.2 },
    ...[14, 13, 8].map((n, i) => ({ ...HORN, hertz: note(n), to: 80, seconds: 3, after: i / 3 })),
  ],
  // A pulse slows and stops.
  cubes: [
    ...[0, 0.55, 1.25, 2.2].flatMap((after, i) => thud(after, 1 - i / 6)),
    ...run([3, 2, -2, -5], 0.55, { ...HORN, loudness: 0.3 }),
  ],
  // A clock runs out, and tolls.
  cards: [
    ...run([31, 26, 31, 26], 0.28, { wave: "square", cutoff: 2500, seconds: 0.06, loudness: 0.4 }),
    ...bell(-2, 1.2),
    ...bell(-5, 2.1),
  ],
};
