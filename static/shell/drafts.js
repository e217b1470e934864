/** Half-made answers, which stay in the browser until they are sent. */

/** @import { RoomDocument } from "./contract.js" */

/**
 * One for each seat, for someone who holds several. Setting it draws nothing.
 *
 * @template T
 */
export class Draft {
  /** @type {Map<number | null, {decision: string | null, value: T | null}>} */
  #bySeat = new Map();
  /** @type {number | null} */
  #seat = null;
  /** @type {string | null} */
  #decision = null;
  #lasting;

  /** @param {{lasting?: boolean}} [options] Whether it outlasts the decision that it began in. */
  constructor({ lasting = false } = {}) {
    this.#lasting = lasting;
  }

  /** The draft of the seat in view. */
  get value() {
    return this.#bySeat.get(this.#seat)?.value ?? null;
  }

  /** @param {T | null} value */
  set value(value) {
    this.#bySeat.set(this.#seat, { decision: this.#decision, value });
  }

  /**
   * The shell calls this before the table draws a document.
   *
   * @param {RoomDocument<unknown>} doc
   */
  follow({ you, decision }) {
    // A past position is seen over a seat's shoulder, and leaves that seat's draft alone.
    this.#seat = you.seats.length > 0 ? you.seat : null;
    this.#decision = decision;
    const passed = this.#bySeat.get(this.#seat)?.decision !== decision;
    if (passed && !this.#lasting) this.#bySeat.delete(this.#seat);
  }
}
