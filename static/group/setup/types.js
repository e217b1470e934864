/** What the parts of the form that deals hand each other. Types only. */

/**
 * All that a meeting is dealt with, except who plays.
 *
 * @typedef {object} Setup
 * @property {string} game
 * @property {number} seats
 * @property {Record<string, any>} options
 * @property {string | null} deck
 * @property {boolean} same_deal
 * @property {"random" | "rating"} by
 * @property {boolean} bots
 * @property {string | null} bot_level
 * @property {boolean} chat
 * @property {boolean} lesson Organisers do not play, unless they ask to.
 */

/** @typedef {Setup & {id: string, name: string, deck_name: string | null}} Preset */

/**
 * One card of the row.
 *
 * @typedef {object} Choice
 * @property {string} key
 * @property {string} name
 * @property {Setup} setup
 * @property {Preset} [preset] If the group keeps it.
 */

/**
 * @typedef {Pick<Setup, "seats" | "options" | "lesson"> & {id: string, name: string}} ReadyMade
 * @typedef {import("../../shell/net/api.js").Game & {cooperative: boolean, custom_decks: boolean,
 *   has_editor: boolean, ready_made: ReadyMade[]}} Game
 */

/**
 * What comes with an organiser's page.
 *
 * @typedef {object} Stock
 * @property {Game[]} games Those that the site offers.
 * @property {import("../../decks/types.js").Kept[]} decks
 * @property {boolean} recoverable Whether the reader has a recovery code.
 */

export {};
