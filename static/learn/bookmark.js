/** How far this browser has come in a room's guided game. A room without a bookmark has no guide. */

import { keep, recallJson } from "../shell/storage.js";

/** @typedef {{learnt: string[], reading: string | null}} Bookmark Lessons, by id. */

const keyOf = (/** @type {string} */ room) => `tablee-guide-${room}`;

/**
 * @param {string} room
 * @returns {Bookmark | null}
 */
export function readBookmark(room) {
  const kept = recallJson(keyOf(room));
  return Array.isArray(kept?.learnt) ? kept : null;
}

/**
 * @param {string} room
 * @param {Bookmark | null} bookmark
 */
export function keepBookmark(room, bookmark) {
  keep(keyOf(room), bookmark && JSON.stringify(bookmark));
}
