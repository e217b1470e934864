/** The little that the form keeps in this browser. */

import { keep, recallJson } from "../../shell/storage.js";

const KEY = "tablee_setup";

/**
 * @typedef {object} Memory
 * @property {boolean} [playsGames]
 * @property {boolean} [playsLessons]
 * @property {boolean} [advised] About the recovery code.
 * @property {{group: string, setup: import("./types.js").Setup}} [dealt]
 */

/** @type {Memory} */
export const memory = recallJson(KEY) ?? {};

/** @param {Memory} changes */
export function remember(changes) {
  Object.assign(memory, changes);
  keep(KEY, JSON.stringify({ ...recallJson(KEY), ...changes }));
}
