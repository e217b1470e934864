/** The little that the form keeps in this browser. Without storage, it lasts as long as the page. */

const KEY = "tablee_setup";

/**
 * @typedef {object} Memory
 * @property {boolean} [playsGames]
 * @property {boolean} [playsLessons]
 * @property {boolean} [advised] About the recovery code.
 * @property {{group: string, setup: import("./types.js").Setup}} [dealt]
 */

/** @returns {Memory} */
function read() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

export const memory = read();

/** @param {Memory} changes */
export function remember(changes) {
  Object.assign(memory, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...read(), ...changes }));
  } catch {
    // Storage is blocked.
  }
}
