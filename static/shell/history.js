/** Every event of a room, once and in order: those that arrive live, and those that were missed. */

import { Refusal, request } from "./api.js";

/** @typedef {import("./contract.js").GameEvent} GameEvent */

const RETRY_AFTER = 2000;

export class History {
  /** @type {GameEvent[]} */
  events = [];
  #roomId;
  #onEvents;
  #loaded = false;
  /** The `seq` up to which nothing is missing. */
  #complete = 0;
  /**
   * Live events that wait behind a gap, or null when there is no gap.
   *
   * @type {GameEvent[] | null}
   */
  #held = null;
  #attempt = 0;

  /**
   * @param {string} roomId
   * @param {(events: GameEvent[], news: boolean) => void} onEvents `news` is false for what
   *   happened before the page was opened.
   */
  constructor(roomId, onEvents) {
    this.#roomId = roomId;
    this.#onEvents = onEvents;
  }

  /** @param {GameEvent[]} events From a patch. */
  add(events) {
    if (this.#held) this.#held.push(...events);
    else this.#append(events, true);
  }

  /**
   * Fetch whatever came before a snapshot.
   *
   * @param {number} seq The snapshot's.
   * @param {number | null} seat
   */
  async catchUp(seq, seat) {
    if (this.#loaded && !this.#held && seq <= this.#complete) return;
    const attempt = ++this.#attempt;
    this.#held = [];
    for (let more = true; more; ) {
      const page = await this.#nextPage(seat);
      if (attempt !== this.#attempt) return;
      if (!page) continue;
      this.#append(page.events, this.#loaded);
      more = page.more && page.events.length > 0;
    }
    const held = this.#held.filter((event) => event.seq > this.#complete);
    this.#held = null;
    this.#loaded = true;
    this.#complete = Math.max(this.#complete, seq);
    this.#append(held, true);
  }

  /**
   * @param {number | null} seat
   * @returns {Promise<{events: GameEvent[], more: boolean} | null>} Null, after a pause, on failure.
   */
  async #nextPage(seat) {
    const query = `after=${this.#complete}${seat === null ? "" : `&seat=${seat}`}`;
    try {
      return await request("GET", `/rooms/${this.#roomId}/log?${query}`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code === "no_room") return { events: [], more: false };
      return new Promise((resolve) => setTimeout(resolve, RETRY_AFTER, null));
    }
  }

  /**
   * @param {GameEvent[]} events
   * @param {boolean} news
   */
  #append(events, news) {
    const last = events.at(-1);
    if (!last) return;
    this.#complete = Math.max(this.#complete, last.seq);
    this.events.push(...events);
    this.#onEvents(events, news);
  }
}
