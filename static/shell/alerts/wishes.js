/** Which alerts this browser's user wants. */

import { keep, recall } from "../storage.js";

/** @typedef {"sound" | "notification" | "push"} Alert */

/** @type {Record<Alert, boolean>} What holds until they choose. */
const DEFAULTS = { sound: true, notification: false, push: false };
const MOST_TABLES = 100;

const keyOf = (/** @type {string} */ name) => `tablee_alert_${name}`;

/** @param {Alert} alert */
export function wants(alert) {
  const chosen = recall(keyOf(alert));
  return chosen ? chosen === "on" : DEFAULTS[alert];
}

/** @param {Alert} alert */
export function hasRefused(alert) {
  return recall(keyOf(alert)) === "off";
}

/**
 * @param {Alert} alert
 * @param {boolean} wanted
 */
export function wish(alert, wanted) {
  keep(keyOf(alert), wanted ? "on" : "off");
}

/**
 * Note that push is being offered at a table, and say whether it is the first time.
 *
 * @param {string} room
 */
export function firstOfferAt(room) {
  const rooms = recall(keyOf("offered"))?.split(" ") ?? [];
  if (rooms.includes(room)) return false;
  keep(keyOf("offered"), [...rooms, room].slice(-MOST_TABLES).join(" "));
  return true;
}
