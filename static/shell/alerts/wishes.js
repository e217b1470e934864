/** Which alerts this browser's user wants. */

/** @typedef {"sound" | "notification" | "push"} Alert */

/** @type {Record<Alert, boolean>} What holds until they choose. */
const DEFAULTS = { sound: true, notification: false, push: false };
const MOST_TABLES = 100;

/** @type {Map<string, string>} Where storage is blocked, a wish lasts as long as the page. */
const onThisPage = new Map();

/** @param {string} key */
function recall(key) {
  try {
    return localStorage.getItem(`tablee_alert_${key}`) ?? onThisPage.get(key);
  } catch {
    return onThisPage.get(key);
  }
}

/** @type {(key: string, value: string) => void} */
function remember(key, value) {
  onThisPage.set(key, value);
  try {
    localStorage.setItem(`tablee_alert_${key}`, value);
  } catch {
    // Storage is blocked.
  }
}

/** @param {Alert} alert */
export function wants(alert) {
  const chosen = recall(alert);
  return chosen ? chosen === "on" : DEFAULTS[alert];
}

/** @param {Alert} alert */
export function hasRefused(alert) {
  return recall(alert) === "off";
}

/**
 * @param {Alert} alert
 * @param {boolean} wanted
 */
export function wish(alert, wanted) {
  remember(alert, wanted ? "on" : "off");
}

/**
 * Note that push is being offered at a table, and say whether it is the first time.
 *
 * @param {string} room
 */
export function firstOfferAt(room) {
  const rooms = recall("offered")?.split(" ") ?? [];
  if (rooms.includes(room)) return false;
  remember("offered", [...rooms, room].slice(-MOST_TABLES).join(" "));
  return true;
}
