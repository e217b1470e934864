/** The last entry that this browser has shown of each of its latest rooms. */

import { keep, recallJson } from "../storage.js";

const KEY = "tablee-seen";
const MOST_ROOMS = 100;

/** @returns {[string, number][]} The latest last. */
function read() {
  const kept = recallJson(KEY);
  return Array.isArray(kept) ? kept.filter((pair) => Number.isInteger(pair?.[1])) : [];
}

/**
 * @param {string} room
 * @returns {number} 0 for a room that it has not shown.
 */
export function lastSeen(room) {
  return read().find((pair) => pair[0] === room)?.[1] ?? 0;
}

/**
 * @param {string} room
 * @param {number} seq
 */
export function keepSeen(room, seq) {
  const others = read().filter((pair) => pair[0] !== room);
  keep(KEY, JSON.stringify([...others, [room, seq]].slice(-MOST_ROOMS)));
}
