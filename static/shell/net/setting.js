/** Setting a new table with no visit to its lobby. */

import { randomId, request } from "./api.js";

/** @type {(room: string, command: object) => Promise<unknown>} */
const send = (room, command) =>
  request("POST", `/rooms/${room}/commands`, { id: randomId(), ...command });

/**
 * @param {string} room
 * @param {(string | null)[]} levels For each seat, that of its bot, or null to leave it as it is.
 */
export async function seatBots(room, levels) {
  for (const [seat, level] of levels.entries()) {
    if (level) await send(room, { type: "add_bot", level, seat });
  }
}

/**
 * @param {string} room
 * @param {{bots_wait?: boolean}} [how]
 */
export async function startGame(room, how) {
  await send(room, { type: "start", ...how });
}
