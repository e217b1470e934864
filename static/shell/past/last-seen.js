/** The last entry that this browser has shown of each of its latest rooms. */

const KEY = "tablee-seen";
const MOST_ROOMS = 100;

/** @returns {[string, number][]} The latest last. */
function read() {
  try {
    const kept = JSON.parse(localStorage.getItem(KEY) ?? "[]");
    return kept.filter((/** @type {any} */ pair) => Number.isInteger(pair?.[1]));
  } catch {
    return [];
  }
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
  try {
    localStorage.setItem(KEY, JSON.stringify([...others, [room, seq]].slice(-MOST_ROOMS)));
  } catch {
    // Where storage is blocked, the server still knows of the player's last command.
  }
}
