/** What this browser keeps. Where storage is blocked or full, it lasts as long as the page. */

/** @type {Map<string, string | null>} */
const unstored = new Map();

/** @param {string} key */
export function recall(key) {
  if (unstored.has(key)) return unstored.get(key) ?? null;
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @returns {any} Null if there is nothing, or nothing that can be read.
 */
export function recallJson(key) {
  try {
    return JSON.parse(recall(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string | null} text Null to forget it.
 * @returns {boolean} Whether that will outlast the page.
 */
export function keep(key, text) {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, text);
    return false;
  }
}
