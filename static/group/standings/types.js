/** What the server says of standings. `docs/groups-api.md` describes the fields. */

/**
 * @typedef {object} Season
 * @property {string} id
 * @property {number} number
 * @property {string} name
 * @property {number} games
 */

/**
 * @typedef {object} Row
 * @property {string} member
 * @property {string} name
 * @property {boolean} left
 * @property {number} rank
 * @property {number} played
 * @property {number} won
 * @property {number[]} wins
 * @property {number | null} rating
 * @property {boolean} provisional
 * @property {(number | null)[]} history Before the first of `meetings`, then after each.
 */

/** @typedef {{label: string, won: number, lost: number, cut_short: number}} Level */

/**
 * `GET /api/groups/{id}/standings`.
 *
 * @typedef {object} Board
 * @property {string} season
 * @property {{id: string, title: string, played: number}[]} games
 * @property {string | null} game
 * @property {boolean} cooperative
 * @property {Row[]} rows
 * @property {Level[]} levels
 * @property {{id: string, at: number}[]} meetings
 */

export {};
