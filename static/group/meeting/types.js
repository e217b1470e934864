/** What a group's document says of its meetings. `docs/groups-api.md` explains the fields. */

/** @typedef {"waiting" | "playing" | "paused" | "finished"} Status */

/**
 * @typedef {object} Meeting
 * @property {string} id
 * @property {string} game
 * @property {number} seats
 * @property {Record<string, any>} options
 * @property {string | null} deck
 * @property {boolean} same_deal
 * @property {boolean} chat
 * @property {string} created_at
 * @property {Status} status
 * @property {boolean} recent
 * @property {number} finished How many of its tables are.
 * @property {string[]} rooms
 * @property {{number: number, room: string, status: Status | "gone", guests: string[]}[]} tables
 */

/**
 * @typedef {object} Seat
 * @property {"human" | "bot" | "open"} kind
 * @property {string | null} member
 * @property {string | null} name
 * @property {boolean} online
 * @property {string | null} awaited_since
 * @property {number | null} score
 * @property {boolean} won
 */

/**
 * A table of the overview.
 *
 * @typedef {object} Table
 * @property {number} number
 * @property {string} room
 * @property {Status | "gone" | "failing"} status
 * @property {number | null} round
 * @property {boolean} last_round
 * @property {{ends: string | null, left: number | null} | null} time_limit
 * @property {{label: string, value: number, most: number}[]} gauges
 * @property {Seat[]} seats
 */

/** @typedef {{meeting: string, number: number, room: string, status: Status}} OwnTable */

export {};
