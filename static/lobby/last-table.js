/** The last table of each game that this browser started, from which a game against bots is set. */

import { keep, recallJson } from "../shell/storage.js";

/**
 * @typedef {object} LastTable
 * @property {Record<string, unknown>} options
 * @property {(string | null)[]} others The level of each other seat's bot, or null for a person.
 */

const keyOf = (/** @type {string} */ game) => `tablee_last_table_${game}`;

/** @param {import("../shell/net/api.js").Doc} doc Its lobby's. */
export function keepLastTable({ room, you }) {
  const [mine] = you.seats;
  if (mine === undefined || room.resumed || room.meeting) return;
  const others = room.seats.filter(({ kind }, seat) => kind !== "open" && seat !== mine);
  const withFriends = others.some(({ kind }) => kind !== "bot");
  /** @type {LastTable} */
  const table = {
    // A timer that kept friends from waiting for each other would only hurry a lone player.
    options: withFriends ? { ...room.options, turn_seconds: 0 } : room.options,
    others: others.map(({ kind, level }) => (kind === "bot" && level) || null),
  };
  keep(keyOf(room.game), JSON.stringify(table));
}

/**
 * @param {string} game
 * @returns {LastTable | null}
 */
export function lastTable(game) {
  const kept = recallJson(keyOf(game));
  return Array.isArray(kept?.others) ? kept : null;
}
