/** The events that every room has, whatever its game. */

import { roomPath } from "./api.js";
import { _ } from "./i18n.js";
import { describeBot } from "./seats.js";

/** @typedef {import("./contract.js").GameEvent} GameEvent */

const TYPES = [
  "chat",
  "sat",
  "left",
  "bot_added",
  "configured",
  "started",
  "move_undone",
  "timed_out",
  "table_paused",
  "table_resumed",
  "seat_handed_over",
  "seat_reclaimed",
  "host_changed",
  "end_voted",
  "game_abandoned",
  "guest_removed",
  "guest_muted",
  "room_locked",
  "rematch_offered",
];

/** @param {GameEvent} event */
export function isRoomEvent(event) {
  return TYPES.includes(event.type);
}

/**
 * Comings and goings, which are told among the chat.
 *
 * @param {GameEvent} event
 */
export function describeRoomEvent({ type, name, level }) {
  switch (type) {
    case "sat":
      return _("{name} sat down.", { name });
    case "left":
      return name ? _("{name} left a seat.", { name }) : _("A bot left the table.");
    case "bot_added":
      return _("{name} sat down.", { name: describeBot(level).name });
    case "started":
      return _("The game has begun.");
    default:
      return null;
  }
}

/**
 * Where a word of chat leads, if it is a link to a room of this site.
 *
 * @param {string} word
 * @param {string} ownUrl This room's public link.
 * @returns {string | null} A path, so that each reader stays on the address that works for them.
 */
export function linkedRoom(word, ownUrl) {
  const [, origin, path, id] = /^(https?:\/\/[^/]+)(.*\/)([\w-]+)$/.exec(word) ?? [];
  if (!origin || !id || path !== roomPath("")) return null;
  // Whoever runs the server often knows it as localhost, while their friends do not.
  const local = ["localhost", "127.0.0.1"].map((host) => `http://${host}:${location.port}`);
  return [location.origin, new URL(ownUrl).origin, ...local].includes(origin) ? roomPath(id) : null;
}
