/** A group's document, and what the shell of its page asks of a section. */

/**
 * @typedef {object} Member
 * @property {string} id
 * @property {string} guest
 * @property {string} name
 * @property {"founder" | "organiser" | "member" | "removed"} role
 * @property {boolean} [present]
 */

/**
 * `GET /api/groups/{id}`.
 *
 * @typedef {object} GroupDocument
 * @property {string} id
 * @property {string} name
 * @property {boolean} open
 * @property {Member & {organises: boolean}} you
 * @property {Member[]} members
 * @property {Member[]} removed
 * @property {{link: string, code: string} | null} invitation
 * @property {import("./setup/types.js").Preset[]} presets
 * @property {import("./meeting/types.js").Meeting[]} meetings
 * @property {Record<string, import("./meeting/types.js").Table[]>} overview
 * @property {import("./meeting/types.js").OwnTable | null} table
 * @property {string[]} late_for
 * @property {Record<string, string>} titles
 * @property {Record<string, string>} labels
 * @property {object[]} standings
 * @property {import("./standings/types.js").Season[]} seasons
 */

/**
 * @typedef {object} Group
 * @property {GroupDocument} doc The latest.
 * @property {string} site The site's public address.
 * @property {() => number} now The server's time.
 * @property {(method: "GET" | "POST" | "PATCH" | "DELETE", path?: string, body?: object) =>
 *   Promise<any>} request Under `/api/groups/{id}`. What it changes comes back by the socket.
 */

/**
 * @typedef {object} Section
 * @property {string} id The fragment of the address that shows it.
 * @property {() => string} title
 * @property {(doc: GroupDocument) => boolean} [shown] By default, always.
 * @property {(doc: GroupDocument) => boolean} [opens] Whether the page may open on it. By default,
 *   always.
 * @property {(group: Group) => (doc: GroupDocument) => void} [follow] Called once. It returns what
 *   is given each document, whichever section is on show.
 * @property {(element: HTMLElement, group: Group) => (doc: GroupDocument) => void} mount Called
 *   once. It returns what draws each document while the section is on show.
 */

export {};
