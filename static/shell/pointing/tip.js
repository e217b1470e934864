/** How to point, in a sentence. */

import { _ } from "../i18n.js";
import { notice } from "../notices.js";
import { keep, recall } from "../storage.js";

/** @import { Doc } from "../net/api.js" */

const TAUGHT = "tablee_pointing_taught";

/**
 * @param {Doc} doc
 * @returns {string | null} Only for a player who has another person to point things out to.
 */
export function howToPoint({ room, you }) {
  const company = room.seats.some(
    ({ kind }, seat) => kind === "human" && !you.seats.includes(seat),
  );
  if (!company || you.seat === null || you.muted) return null;
  return matchMedia("(pointer: coarse)").matches
    ? _("Press and hold anything on the table to point at it. Several in a row make a route.")
    : _(
        "Right-click anything on the table to point at it, or press Shift+Enter. Several in a row make a route.",
      );
}

/** Say it the first time that this browser sees anyone point. @param {Doc} doc */
export function teachOnce(doc) {
  const tip = howToPoint(doc);
  // With storage blocked, it would be said at every visit.
  if (tip && !recall(TAUGHT) && keep(TAUGHT, "yes")) notice(tip);
}
