/** Every event of a room, once and in order: those that arrive live, and those that were missed. */

import { Refusal, request } from "./api.js";

/** @import { GameEvent } from "../contract.js" */

/**
 * @typedef {object} Listener
 * @property {(events: GameEvent[], news: boolean) => void} more `news` is false for what happened
 *   before the page was opened.
 * @property {(events: GameEvent[] | null, coming: GameEvent[]) => void} retold The story so far as
 *   another seat knows it, in place of what was told; null while it is being fetched.
 */

const RETRY_AFTER = 2000;

/** A guest's name may change between two tellings of one event. @param {GameEvent} event */
function fingerprint(event) {
  return JSON.stringify({ ...event, name: null });
}

/**
 * Those of `events` that `known` lacks. A sealed answer does not advance `seq`, so the last `seq`
 * may be known only in part.
 *
 * @param {GameEvent[]} known
 * @param {GameEvent[]} events
 */
function unseen(known, events) {
  const last = known.at(-1)?.seq ?? 0;
  const tail = known.filter(({ seq }) => seq === last).map(fingerprint);
  return events.filter((event) => {
    if (event.seq !== last) return event.seq > last;
    const twin = tail.indexOf(fingerprint(event));
    if (twin >= 0) tail.splice(twin, 1);
    return twin < 0;
  });
}

export class History {
  /** @type {GameEvent[]} The story as the seat in view knows it. */
  events = [];
  /** The `seq` of the last event that had to be fetched, because the socket never brought it. */
  missedUntil = 0;
  #roomId;
  #listener;
  /** @type {Map<number | null, GameEvent[]>} Each seat has its own secrets, so its own story. */
  #stories = new Map();
  /** @type {number | null | undefined} The seat in view. */
  #seat;
  #loaded = false;
  /** @type {GameEvent[] | null} Live events that wait behind a gap, or null when there is none. */
  #held = null;
  #attempt = 0;

  /**
   * @param {string} roomId
   * @param {Listener} listener
   */
  constructor(roomId, listener) {
    this.#roomId = roomId;
    this.#listener = listener;
  }

  /**
   * @param {GameEvent[] | null} events From a patch; null for a snapshot.
   * @param {number | null} seat Whom they were told to.
   */
  follow(events, seat) {
    const turned = seat !== this.#seat;
    this.#seat = seat;
    if (turned) this.#listener.retold(null, []);
    if (turned || !events) this.#catchUp(seat, turned);
    else if (this.#held) this.#held.push(...events);
    // The last fetch may have overtaken the socket.
    else this.#append(unseen(this.events, events), true);
  }

  /**
   * @param {number | null} seat
   * @param {boolean} turned
   */
  async #catchUp(seat, turned) {
    const attempt = ++this.#attempt;
    const retelling = turned || this.#held !== null;
    this.#held = [];
    const known = this.#stories.get(seat) ?? [];
    /** @type {GameEvent[]} */
    const fetched = [];
    let after = Math.max((known.at(-1)?.seq ?? 0) - 1, 0);
    for (let more = true; more; ) {
      const page = await this.#page(after, seat);
      if (attempt !== this.#attempt) return;
      if (!page) continue;
      fetched.push(...page.events);
      after = page.events.at(-1)?.seq ?? after;
      more = page.more && page.events.length > 0;
    }
    const caughtUp = [...known, ...unseen(known, fetched)];
    const story = [...caughtUp, ...unseen(caughtUp, this.#held)];
    // What another seat has been told already is old news, even where this one knows more of it.
    const told = this.events.at(-1)?.seq ?? 0;
    const old = known === this.events ? known.length : story.filter((e) => e.seq <= told).length;
    const news = this.#loaded;
    const firstLive = this.#held[0]?.seq ?? Number.POSITIVE_INFINITY;
    this.missedUntil = fetched.findLast(({ seq }) => seq < firstLive)?.seq ?? 0;
    this.#held = null;
    this.#loaded = true;
    this.events = story.slice(0, old);
    this.#stories.set(seat, this.events);
    if (retelling) this.#listener.retold(this.events, story.slice(old));
    this.#append(story.slice(old), news);
  }

  /**
   * @param {number} after
   * @param {number | null} seat
   * @returns {Promise<{events: GameEvent[], more: boolean} | null>} Null, after a pause, on failure.
   */
  async #page(after, seat) {
    const query = `after=${after}&seat=${seat ?? "none"}`;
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
    if (events.length === 0) return;
    for (const event of events) this.events.push(event);
    this.#listener.more(events, news);
  }
}
