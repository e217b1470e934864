/** What a table asks of the server about plans: a few moves of the player whose turn it is. */

import { request } from "../net/api.js";
import { showPending } from "../pending.js";

/** @import { GameEvent, Move } from "../contract.js" */

/**
 * What a plan does and costs.
 *
 * @typedef {object} Summary
 * @property {GameEvent[]} events
 * @property {number} actions
 * @property {string[]} cards
 * @property {"actions" | "consent" | "reveal" | "ending" | null} stop Why it can go no further.
 */

/**
 * @typedef {Summary & {state: any, legal: any[]}} Sketched
 * @typedef {Summary & {seat: number, player: number, moves: Move[], ready: boolean}} ProposedTurn
 * @typedef {{moves: Move[], via: string[], actions: number, cards: string[], further: number}} Route
 */

export class Plans {
  #room;

  /** @param {import("../net/room.js").Room} room */
  constructor(room) {
    this.#room = room;
  }

  /**
   * @param {Move[]} moves
   * @returns {Promise<Sketched>} Or a `Refusal`.
   */
  sketch(moves) {
    return this.#ask("sketch", { moves });
  }

  /**
   * @param {Move[]} moves Those that come first, in a sketch.
   * @param {string} to
   * @returns {Promise<Route[]>} Or a `Refusal`.
   */
  async routes(moves, to) {
    return (await this.#ask("routes", { moves, to })).routes;
  }

  /** All of them, or none. @param {Move[]} moves */
  async play([move, ...then]) {
    return move ? this.#room.play(move, undefined, then) : false;
  }

  /**
   * @param {Move[]} moves
   * @param {number} player Whose turn they are meant for.
   */
  propose(moves, player) {
    return this.#room.send({ type: "propose_turn", moves, player, seat: this.#room.doc.you.seat });
  }

  withdraw() {
    return this.#room.send({ type: "withdraw_turn", seat: this.#room.doc.you.seat });
  }

  /**
   * @param {string} what
   * @param {object} body
   */
  #ask(what, body) {
    const { id, doc } = this.#room;
    const answered = showPending();
    const asked = request("POST", `/rooms/${id}/${what}`, { ...body, seat: doc.you.seat });
    return asked.finally(answered);
  }
}
