/** A room's socket: it keeps the document current, heals itself, and sees each command through. */

import { Refusal, randomId, root } from "./api.js";
import { patched } from "./patch.js";

/**
 * @typedef {import("./api.js").Doc} Doc
 * @typedef {import("./api.js").Command} Command
 * @typedef {import("../contract.js").GameEvent} GameEvent
 * @typedef {"live" | "lost" | "barred" | "gone"} Status
 */

/**
 * @typedef {object} Listener
 * @property {(doc: Doc, events: GameEvent[] | null, seq: number) => void} document `events` is
 *   null for a snapshot, before which anything may have been missed.
 * @property {(status: Status, reason?: string) => void} status With the server's reason, if it
 *   turned the socket away, or for as long as it cannot store a command.
 */

/**
 * @typedef {object} PointingListener
 * @property {(pointed: {seat: number, things: string[]}) => void} pointed
 * @property {(reason: string) => void} [refused]
 */

/**
 * @typedef {object} Unconfirmed
 * @property {string} frame
 * @property {number} retries
 * @property {() => void} resolve
 * @property {(refusal: Refusal) => void} reject
 */

/** The server pings every 15 s. */
const DEAD_AFTER = 35_000;
const MISSED_PING_AFTER = 18_000;
const CONNECT_WITHIN = 10_000;
const FIRST_BACKOFF = 250;
const LONGEST_BACKOFF = 5000;
const TEMPORARY_REFUSALS = ["not_stored", "rate_limited"];
const MOST_RETRIES = 3;
const BARRED = 4403;
const NO_SUCH_ROOM = 4404;

export class Connection {
  #path;
  #listener;
  /** @type {PointingListener | null} */
  #pointing = null;
  /** @type {WebSocket | null} */
  #socket = null;
  /**
   * Replaced sockets stay open until their successor is ready, so that presence does not blink.
   *
   * @type {WebSocket[]}
   */
  #replaced = [];
  /** @type {Map<string, Unconfirmed>} */
  #unconfirmed = new Map();
  /** @type {Doc | null} */
  #doc = null;
  /** @type {number | null} */
  #seat = null;
  #ready = false;
  #gone = false;
  /** @type {string | undefined} */
  #turnedAway;
  #failures = 0;
  #heardAt = 0;
  #clockOffset = 0;
  /** The watchdog while there is a socket, and the next attempt while there is none. */
  #timer = 0;

  /**
   * @param {string} roomId
   * @param {Listener} listener
   * @param {"rooms" | "groups"} [kind] A group's socket sends its document in the same way.
   */
  constructor(roomId, listener, kind = "rooms") {
    this.#path = `${root}/api/${kind}/${roomId}/socket`;
    this.#listener = listener;
    document.addEventListener("visibilitychange", () => this.#wake());
    addEventListener("pageshow", () => this.#wake());
    addEventListener("online", () => this.#wake());
    addEventListener("offline", () => this.#drop());
    this.reconnect();
  }

  /** The server's time, whatever this device's clock says. */
  now() {
    return Date.now() + this.#clockOffset;
  }

  /**
   * Settles when the server has answered, however many sockets that takes. A repeat carries the
   * same id, so it takes effect once.
   *
   * @param {Command} command
   * @returns {Promise<void>} Rejects with a `Refusal`.
   */
  send(command) {
    const id = randomId();
    return new Promise((resolve, reject) => {
      const frame = JSON.stringify({ id, ...command });
      this.#unconfirmed.set(id, { frame, retries: 0, resolve, reject });
      this.#transmit(id);
    });
  }

  /**
   * It is sent once or not at all: pointing that came late would mean something else.
   *
   * @param {string[]} things
   * @returns {boolean} Whether there was a socket to send it on.
   */
  point(things) {
    if (this.#ready) this.#socket?.send(JSON.stringify({ type: "point", things }));
    return this.#ready;
  }

  /** @param {PointingListener} listener */
  hearPointing(listener) {
    this.#pointing = listener;
  }

  /** @param {number} seat One of the guest's own. */
  viewAs(seat) {
    if (seat === this.#seat) return;
    this.#seat = seat;
    this.reconnect();
  }

  /** Open a new socket, which speaks for whoever the cookie now names. */
  reconnect() {
    if (this.#socket) this.#replaced.push(this.#socket);
    const url = new URL(this.#path, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    if (this.#seat !== null) url.searchParams.set("seat", String(this.#seat));
    const socket = new WebSocket(url);
    socket.onmessage = ({ data }) => {
      if (socket === this.#socket) this.#receive(JSON.parse(data));
    };
    socket.onclose = ({ code }) => {
      if (socket !== this.#socket) return;
      this.#gone = code === NO_SUCH_ROOM;
      this.#drop(code === BARRED ? "barred" : "lost");
    };
    this.#socket = socket;
    this.#ready = false;
    this.#expectWithin(CONNECT_WITHIN);
  }

  /** @param {number} delay */
  #expectWithin(delay) {
    this.#heardAt = Date.now();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#drop(), delay);
  }

  /** A sleeping phone runs no timers, and may wake with a dead socket that still looks open. */
  #wake() {
    if (document.hidden || this.#gone) return;
    if (!this.#socket || Date.now() - this.#heardAt > MISSED_PING_AFTER) this.reconnect();
  }

  #closeReplaced() {
    for (const socket of this.#replaced.splice(0)) socket.close();
  }

  /** @param {Status} [status] */
  #drop(status = "lost") {
    this.#socket?.close();
    this.#closeReplaced();
    this.#socket = null;
    this.#ready = false;
    clearTimeout(this.#timer);
    this.#listener.status(this.#gone ? "gone" : status, this.#turnedAway);
    this.#turnedAway = undefined;
    if (this.#gone) return;
    // The jitter keeps every table from coming back at once after a restart.
    const backoff = Math.min(FIRST_BACKOFF * 2 ** this.#failures++, LONGEST_BACKOFF);
    this.#timer = setTimeout(() => this.reconnect(), backoff * (0.5 + Math.random() / 2));
  }

  /** @param {string} id */
  #transmit(id) {
    const command = this.#unconfirmed.get(id);
    if (command && this.#ready) this.#socket?.send(command.frame);
  }

  /** @param {any} message */
  #receive(message) {
    this.#expectWithin(DEAD_AFTER);
    if (message.type === "snapshot") this.#onSnapshot(message);
    else if (message.type === "patch") this.#onPatch(message);
    else if (message.type === "ack" || message.type === "refused") this.#onAnswer(message);
    else if (message.type === "pointed") this.#pointing?.pointed(message);
    else if (message.type === "ping") this.#clockOffset = Date.parse(message.now) - Date.now();
  }

  /** @param {{seq: number, document: Doc}} snapshot */
  #onSnapshot({ seq, document }) {
    this.#doc = document;
    this.#seat = document.you.seat ?? null;
    if (!this.#ready) {
      this.#ready = true;
      this.#failures = 0;
      this.#closeReplaced();
      for (const id of this.#unconfirmed.keys()) this.#transmit(id);
      this.#listener.status("live");
    }
    this.#listener.document(document, null, seq);
  }

  /** @param {{seq: number, ops: import("./patch.js").Operation[], events?: GameEvent[]}} patch */
  #onPatch({ seq, ops, events = [] }) {
    try {
      this.#doc = patched(/** @type {Doc} */ (this.#doc), ops);
    } catch (error) {
      // Only a fresh snapshot can mend a document that has drifted.
      this.#drop();
      throw error;
    }
    this.#seat = this.#doc.you.seat ?? null;
    this.#listener.document(this.#doc, events, seq);
  }

  /** @param {{type: string, id: string | null, code: string, message: string}} answer */
  #onAnswer({ type, id, code, message }) {
    if (code === "too_many_sockets" || code === "same_deal") this.#turnedAway = message;
    // Of all that a page sends, only pointing has no id.
    if (id === null) {
      if (this.#ready && !["no_room", "same_deal"].includes(code))
        this.#pointing?.refused?.(message);
      return;
    }
    const command = this.#unconfirmed.get(id);
    if (!command) return;
    const again = TEMPORARY_REFUSALS.includes(code) && command.retries < MOST_RETRIES;
    const ailing = again && code === "not_stored";
    if (ailing || command.retries > 0) this.#listener.status("live", ailing ? message : undefined);
    if (again) {
      setTimeout(() => this.#transmit(id), 500 * 2 ** command.retries++);
      return;
    }
    this.#unconfirmed.delete(id);
    if (type === "ack") command.resolve();
    else command.reject(new Refusal(code, message));
  }
}
