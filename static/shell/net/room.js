/** The room that this page shows: what is known of it, and what can be asked of it. */

import { reported } from "../notices.js";
import { showPending } from "../pending.js";
import { request } from "./api.js";
import { Connection } from "./connection.js";
import { introduce } from "./guest.js";
import { History } from "./history.js";

/**
 * @typedef {import("./api.js").Doc} Doc
 * @typedef {import("../contract.js").GameEvent} GameEvent
 */

/**
 * @typedef {object} Signals
 * @property {(doc: Doc, events: GameEvent[]) => void} document A new document, and what led to it.
 * @property {(events: GameEvent[], news: boolean) => void} history More of the room's story.
 * @property {(events: GameEvent[] | null, coming: GameEvent[]) => void} retold The story so far, as
 *   the seat now in view knows it; null until it has been fetched. `coming` is told next.
 * @property {(move: import("../contract.js").Move) => void} moving A move about to be sent.
 * @property {(status: import("./connection.js").Status, reason?: string) => void} status
 */

const BURST = 15;

export class Room {
  /** @type {Doc | null} */
  #doc = null;
  /** @type {{[Name in keyof Signals]: Signals[Name][]}} */
  #listeners = { document: [], history: [], retold: [], moving: [], status: [] };
  /** @type {Map<string | null, number | null>} The decisions being answered, and for which seat. */
  #answering = new Map();
  #undoing = false;
  /** @type {{doc: Doc, events: GameEvent[], seq: number} | null} Patches not yet drawn. */
  #backlog = null;

  /**
   * @param {string} id
   * @param {string} url The link to share.
   * @param {import("./api.js").Game} game
   */
  constructor(id, url, game) {
    this.id = id;
    this.url = url;
    this.game = game;
    this.history = new History(id, {
      more: (events, news) => {
        for (const listener of this.#listeners.history) listener(events, news);
      },
      retold: (events, coming) => {
        for (const listener of this.#listeners.retold) listener(events, coming);
      },
    });
    this.connection = new Connection(id, {
      document: (doc, events, seq) => this.#receive(doc, events, seq),
      status: (status, reason) => {
        for (const listener of this.#listeners.status) listener(status, reason);
      },
    });
  }

  get doc() {
    if (!this.#doc) throw new Error("The room's first snapshot has not arrived");
    return this.#doc;
  }

  /**
   * @template {keyof Signals} Name
   * @param {Name} name
   * @param {Signals[Name]} listener
   */
  on(name, listener) {
    this.#listeners[name].push(listener);
  }

  /**
   * @param {import("./api.js").Command} command
   * @returns {Promise<boolean>} False if it was refused, which the player is told.
   */
  send(command) {
    const answered = showPending();
    return reported(this.connection.send(command)).finally(() => {
      answered();
      this.#catchUp();
    });
  }

  /**
   * @param {string} name
   * @returns {Promise<boolean>} False if it was refused, which the player is told.
   */
  introduce(name) {
    return reported(introduce(name).then((isNew) => isNew && this.connection.reconnect()));
  }

  /**
   * Play a move, unless this decision's answer is already on its way: that would be a double tap.
   *
   * @param {import("../contract.js").Move} move
   * @param {number | null} seat
   * @param {import("../contract.js").Move[]} [rest] Of a plan that begins with this move.
   */
  async play(move, seat = this.doc.you.seat, rest) {
    const { decision } = this.doc;
    if (this.#answering.has(decision)) return false;
    this.#answering.set(decision, seat);
    for (const listener of this.#listeners.moving) listener(move);
    this.#showMoving();
    const answered = showPending();
    try {
      return await reported(this.#sendMove(move, seat, rest));
    } finally {
      answered();
      this.#catchUp();
      this.#answering.delete(decision);
      this.#showMoving();
    }
  }

  /** @param {number} seat Whose move may be on its way. */
  answersFor(seat) {
    return [...this.#answering.values()].includes(seat);
  }

  /** Take back the last move of the seat in view. Presses do not pile up on a slow line. */
  async undo() {
    if (this.#undoing) return;
    this.#undoing = true;
    this.#showMoving();
    await this.send({ type: "undo", seat: this.doc.you.seat });
    this.#undoing = false;
    this.#showMoving();
  }

  /**
   * @param {import("../contract.js").Move} move
   * @param {number | null} seat
   * @param {import("../contract.js").Move[]} [then]
   */
  async #sendMove(move, seat, then) {
    // A document names the decision of its own seat only.
    const { decision } =
      seat === this.doc.you.seat
        ? this.doc
        : (await request("GET", `/rooms/${this.id}?seat=${seat}`)).document;
    await this.connection.send({ type: "move", move, seat: seat ?? undefined, decision, then });
  }

  #showMoving() {
    document.body.toggleAttribute("data-moving", this.#answering.size > 0 || this.#undoing);
  }

  /**
   * @param {Doc} doc
   * @param {GameEvent[] | null} events
   * @param {number} seq
   */
  #receive(doc, events, seq) {
    if (events === null) {
      this.#catchUp();
      this.#show(doc, null, seq);
      return;
    }
    // Patches that come faster than they can be drawn are drawn as one.
    if (!this.#backlog) setTimeout(() => this.#catchUp(), BURST);
    this.#backlog = { doc, events: [...(this.#backlog?.events ?? []), ...events], seq };
  }

  #catchUp() {
    const backlog = this.#backlog;
    this.#backlog = null;
    if (backlog) this.#show(backlog.doc, backlog.events, backlog.seq);
  }

  /**
   * @param {Doc} doc
   * @param {GameEvent[] | null} events
   * @param {number} seq
   */
  #show(doc, events, seq) {
    this.#doc = doc;
    Object.assign(document.body.dataset, { seq, status: doc.room.status });
    try {
      for (const listener of this.#listeners.document) listener(doc, events ?? []);
    } finally {
      this.history.follow(events, doc.you.seat);
    }
  }
}
