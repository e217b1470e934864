/** What an ending sounds like, for a game that brings no sound of its own. */

/** @typedef {import("../sound.js").Tone} Tone */

/**
 * Notes one after another, the last of which rings on.
 *
 * @param {number[]} pitches
 * @param {number} step Seconds from one to the next.
 * @returns {Tone[]}
 */
function phrase(pitches, step) {
  return pitches.map((hertz, place) => ({
    hertz,
    wave: "triangle",
    after: place * step,
    seconds: place === pitches.length - 1 ? 1.6 : 0.6,
    loudness: 0.8,
  }));
}

const WON = phrase([392, 523.25, 587.33, 783.99, 659.26, 1046.5], 0.13);
const LOST = phrase([349.23, 311.13, 233.08, 174.61], 0.3);
const OVER = phrase([440, 587.33, 440], 0.2);

/** @param {import("../net/api.js").Doc} doc */
export function fanfare({ outcome, you }) {
  if (you.seats.some((seat) => outcome?.winners.includes(seat))) return WON;
  const stopped = ["agreed", "stopped", "time_called"].includes(outcome?.reason ?? "");
  return stopped || you.seats.length === 0 ? OVER : LOST;
}
