/** How what was missed is played out: briskly, and with time to see the turning points. */

/** @import { Line } from "../log/log.js" */

const BEAT_MS = 600;
/** So many beats' time is given to a move with good or bad news. */
const EMPHASIS = 3;
const MOST_BEATS = 40;
const LONGEST_MS = 25_000;

/**
 * The positions to show, and how long to stay on each. A long absence goes several moves a beat.
 *
 * @param {Line[]} lines
 * @returns {{seq: number, ms: number}[]}
 */
export function beatsOf(lines) {
  const moves = [...new Set(lines.map(({ seq }) => seq))];
  const stride = Math.ceil(moves.length / MOST_BEATS);
  const stops = moves.filter((_seq, index) => (moves.length - 1 - index) % stride === 0);
  const news = lines.filter(({ tone }) => tone === "good" || tone === "bad");
  const weights = stops.map((stop, index) =>
    news.some(({ seq }) => seq <= stop && seq > (stops[index - 1] ?? 0)) ? EMPHASIS : 1,
  );
  const beat = Math.min(BEAT_MS, LONGEST_MS / weights.reduce((sum, weight) => sum + weight, 0));
  return stops.map((seq, index) => ({ seq, ms: beat * weights[index] }));
}
