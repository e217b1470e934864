/** A live room's past positions, fetched a page at a time. Only the last page is kept. */

import { frameAt, framesOf } from "../../replay/positions.js";
import { request } from "../net/api.js";

/** Half of the server's page, so that steps either way seldom need another. */
const EARLIER = 25;

export class Timeline {
  #roomId;
  /**
   * @type {{seat: number | null, from: number, to: number,
   *   frames: import("../../replay/positions.js").Frame[]} | null}
   */
  #page = null;

  /** @param {string} roomId */
  constructor(roomId) {
    this.#roomId = roomId;
  }

  /**
   * The table as a seat saw it at `seq`; before the deal, as it was dealt.
   *
   * @param {number} seq
   * @param {number | null} seat
   */
  async at(seq, seat) {
    let page = this.#page;
    if (!page || page.seat !== seat || seq < page.from || seq > page.to) {
      const from = Math.max(seq - EARLIER, 0);
      const query = `after=${from}&seat=${seat ?? "none"}`;
      const frames = framesOf(
        await request("GET", `/rooms/${this.#roomId}/history?${query}`),
        seat,
      );
      page = { seat, from, to: Math.max(seq, frames[frames.length - 1].seq), frames };
      this.#page = page;
    }
    return page.frames[frameAt(page.frames, seq)].doc;
  }
}
