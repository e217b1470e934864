/** What the server and a game's `deck.js` give the card editor. Types only. */

/**
 * As in `app/games/forms.py`.
 *
 * @typedef {Record<string, any>} Values
 * @typedef {{value: string, label: string, fields?: Field[]}} Choice
 * @typedef {object} Field
 * @property {string} key
 * @property {string} label
 * @property {"line" | "text" | "number" | "choice" | "several" | "list"} kind
 * @property {any} default
 * @property {number} [least]
 * @property {number} [most]
 * @property {Choice[]} [choices]
 * @property {Field} [item]
 * @property {boolean} [folded]
 */

/**
 * @typedef {object} Line
 * @property {Values} row
 * @property {any} card As the server last read it; null if it never could.
 * @property {boolean} aside
 * @property {{field?: string, message: string}[]} [mistakes]
 */

/**
 * @typedef {object} Start
 * @property {string} game
 * @property {string | null} deck
 * @property {string | null} name Null unless the deck is one of mine.
 * @property {Line[]} lines
 * @property {Field} field
 * @property {number} most How many lines a deck may have.
 */

/**
 * @typedef {object} Drawing
 * @property {(card: any) => Element} small As large as `--card-width` and `--card-height`.
 * @property {(card: any) => Element} large
 * @property {(card: any) => string} name
 * @property {(card: any) => string} words All that it says.
 */

/** @typedef {{deck: string, game: string, name: string, chosen?: boolean}} Kept */

export {};
