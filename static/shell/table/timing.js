/** A thin line over a table that has an end in sight: the time left, then the last round. */

import { h, morph } from "../dom.js";
import { _ } from "../i18n.js";
import { face } from "./clocks.js";

/** @import { Doc } from "../net/api.js" */

const TICK = 500;

/** @type {(doc: Doc, now: number) => string} */
function wording({ room: { status, last_round, time_limit } }, now) {
  if (status !== "playing") return "";
  if (last_round) return _("Last round");
  if (!time_limit) return "";
  const left = time_limit.left ?? (Date.parse(time_limit.ends ?? "") - now) / 1000;
  return _("Last round in {time}", { time: face(Math.max(Math.ceil(left), 0)) });
}

export class Timing {
  #now;
  #ticker = 0;

  element = h("p", { class: "timing", role: "timer", hidden: true });

  /** @param {() => number} now The server's time. */
  constructor(now) {
    this.#now = now;
  }

  /** @param {Doc} doc */
  draw(doc) {
    const text = wording(doc, this.#now());
    morph(this.element, text);
    this.element.hidden = !text;
    this.element.classList.toggle("last", doc.room.last_round);
    clearTimeout(this.#ticker);
    if (doc.room.time_limit?.ends) this.#ticker = setTimeout(() => this.draw(doc), TICK);
  }
}
