/** The HTTP API. */

import { _ } from "../i18n.js";

/**
 * @typedef {{type: string, [field: string]: any}} Command
 * @typedef {import("../contract.js").RoomDocument<any>} Doc
 */

/**
 * @typedef {object} GameOption
 * @property {string} key
 * @property {"choice" | "toggle" | "seconds" | "duration" | "number"} kind
 * @property {string} label
 * @property {string} help
 * @property {any} default
 * @property {{value: any, label: string}[]} [choices]
 * @property {number} [max]
 * @property {string[]} [turns_off] The options that are off while this one is on.
 */

/** @typedef {{id: string, kind: "answer" | "waiver" | "stop", label: string, help: string}} Order */

/**
 * One of `GET /api/games`.
 *
 * @typedef {object} Game
 * @property {string} id
 * @property {string} title
 * @property {{min: number, max: number}} seats
 * @property {boolean} has_rules
 * @property {string[]} bots
 * @property {GameOption[]} options
 * @property {Order[]} orders
 */

/** The path under which the site is served: "" or "/games". */
export const root = document.documentElement.dataset.root ?? "";

/** The server said no, or could not be reached. The message is for the player. */
export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {string} message
   * @param {{message: string}[]} [mistakes] What to mend in a file.
   */
  constructor(code, message, mistakes = []) {
    super(message);
    this.code = code;
    this.mistakes = mistakes;
  }
}

/**
 * The server's answer if it is a success, and otherwise a `Refusal`.
 *
 * @param {string} url
 * @param {{method?: string, body?: BodyInit, headers?: Record<string, string>}} [options]
 */
export async function send(url, options = {}) {
  const response = await fetch(url, {
    ...options,
    headers: { Accept: "application/json", ...options.headers },
    signal: AbortSignal.timeout(options.body instanceof Blob ? 60_000 : 15_000),
  }).catch(() => null);
  if (response?.ok) return response;
  const answer = await response?.json().catch(() => null);
  if (answer?.type === "refused") throw new Refusal(answer.code, answer.message, answer.mistakes);
  return unreachable();
}

/** @returns {never} */
function unreachable() {
  throw new Refusal("unreachable", _("The server is not answering. Try again in a moment."));
}

/**
 * @param {"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} method
 * @param {string} path Under `/api`.
 * @param {object} [body] Sent as JSON, unless it is a file.
 * @returns {Promise<any>}
 */
export async function request(method, path, body) {
  const response = await send(`${root}/api${path}`, {
    method,
    ...(body instanceof Blob
      ? { body }
      : body && { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) }),
  });
  return response.status === 204 ? null : response.json().catch(unreachable);
}

/** A command's id. `crypto.randomUUID` is withheld on plain HTTP. */
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} id */
export function roomPath(id) {
  return `${root}/r/${id}`;
}

/**
 * Whether an address works only on the computer that serves it.
 *
 * @param {string} url
 */
export function isLoopback(url) {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);
}
