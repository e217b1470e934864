/** Who held each seat when, so that a newcomer is not credited with what came before them. */

/** @import { GameEvent, Seat } from "../contract.js" */

const TO_BOTS = ["seat_handed_over", "bot_added"];
const CHANGES = ["sat", "seat_reclaimed", ...TO_BOTS];

/** @type {(name: string) => Seat} */
const person = (name) => ({ kind: "human", name, online: false });

/**
 * @param {Seat} holder
 * @param {GameEvent} change
 * @returns {Seat}
 */
function successor(holder, { type, name, level }) {
  if (!TO_BOTS.includes(type)) return person(name);
  // Whatever an open seat plays, a bot plays for it.
  return { kind: "bot", name: null, online: false, level, former: name ?? holder.former };
}

export class Holders {
  /** @type {GameEvent[]} */
  #changes = [];
  #started = Number.POSITIVE_INFINITY;

  /** @param {GameEvent[]} events The next of the room's story. Learning them twice is harmless. */
  learn(events) {
    for (const event of events) {
      if (event.type === "started") this.#started = event.seq;
      else if (event.type === "guest_removed" && this.inGame(event)) this.#vacate(event);
      else if (CHANGES.includes(event.type) && this.inGame(event)) this.#changes.push(event);
    }
  }

  /** @param {GameEvent} removal */
  #vacate({ seq, name, seats = [] }) {
    for (const seat of seats) this.#changes.push({ type: "seat_handed_over", seq, seat, name });
  }

  /** @param {GameEvent} event */
  inGame({ seq }) {
    return seq >= this.#started;
  }

  /** @param {GameEvent} event */
  afterDeal({ seq }) {
    return seq > this.#started;
  }

  /**
   * The seats as they were at `seq`. Seats are renumbered in the lobby, so its events cannot tell:
   * a seat's first holder is whoever gave it up first.
   *
   * @param {number} seq
   * @param {Seat[]} now
   */
  at(seq, now) {
    return now.map((current, seat) => {
      const changes = this.#changes.filter((change) => change.seat === seat);
      const [first] = changes;
      if (!first || changes.every((change) => change.seq <= seq)) return current;
      /** @type {Seat} */
      const founder =
        TO_BOTS.includes(first.type) && first.name
          ? person(first.name)
          : { kind: "bot", name: null, online: false };
      return changes.filter((change) => change.seq <= seq).reduce(successor, founder);
    });
  }
}
