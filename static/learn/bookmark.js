/** How far this browser has come in a room's guided game. A room without a bookmark has no guide. */

/** @typedef {{learnt: string[], reading: string | null}} Bookmark Lessons, by id. */

const keyOf = (/** @type {string} */ room) => `tablee-guide-${room}`;

/**
 * @param {string} room
 * @returns {Bookmark | null}
 */
export function readBookmark(room) {
  try {
    const kept = JSON.parse(localStorage.getItem(keyOf(room)) ?? "null");
    return Array.isArray(kept?.learnt) ? kept : null;
  } catch {
    return null;
  }
}

/**
 * @param {string} room
 * @param {Bookmark | null} bookmark
 */
export function keepBookmark(room, bookmark) {
  try {
    if (bookmark) localStorage.setItem(keyOf(room), JSON.stringify(bookmark));
    else localStorage.removeItem(keyOf(room));
  } catch {
    // Storage is full or turned off, which is no reason to stop the game.
  }
}
