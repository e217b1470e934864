/** What matters to someone who has been away: who is out, what befell them, and the race. */

import { _, list, ngettext, pgettext } from "../../../shell/i18n.js";
import { ofType } from "../../../shell/moves.js";
import { fact, someOf, totals } from "../../../shell/past/summary.js";
import { signed } from "./words.js";

/** @import { GameEvent, Shell } from "../types.js" */

/**
 * @param {Pick<Shell, "nameOf">} shell
 * @param {GameEvent[]} events
 * @param {number | null} seat
 */
function toMe({ nameOf }, events, seat) {
  const schemers = ofType(events, "scheme_played").filter(({ target }) => target === seat);
  const thefts = ofType(events, "stole").filter(({ victim }) => victim === seat);
  const stolen = thefts.reduce((sum, { count }) => sum + count, 0);
  const names = someOf(schemers.map((event) => nameOf(event.seat)));
  const sentences = [
    names && _("Schemes against you: {names}.", { names }),
    stolen &&
      ngettext("{n} of your treatments was stolen.", "{n} of your treatments were stolen.", stolen),
  ];
  return fact(sentences.filter(Boolean).join(" "), "bad");
}

/**
 * Who has moved on a track, the reader first: "Ada +2 (now 7) and Ben +1 (now 3)".
 *
 * @param {Pick<Shell, "nameOf">} shell
 * @param {GameEvent[]} events
 * @param {number | null} reader
 * @param {"cure" | "infection"} which
 */
function track({ nameOf }, events, reader, which) {
  const moves = ofType(events, "track_moved").filter((event) => event.track === which);
  const changes = totals(moves, ({ change }) => change)
    .sort(([a], [b]) => Number(b === reader) - Number(a === reader))
    .map(([seat, change]) => {
      const total = moves.findLast((event) => event.seat === seat)?.value ?? 0;
      const terms = { name: nameOf(seat), change: signed(change), total };
      return seat === reader
        ? _("you {change} (now {total})", terms)
        : _("{name} {change} (now {total})", terms);
    });
  return list(changes);
}

/**
 * @param {Pick<Shell, "nameOf">} shell
 * @param {GameEvent[]} events
 * @param {number | null} seat
 */
export function summarise(shell, events, seat) {
  const names = list(ofType(events, "eliminated").map((event) => shell.nameOf(event.seat)));
  const cures = track(shell, events, seat, "cure");
  const infections = track(shell, events, seat, "infection");
  const round = ofType(events, "round_started").at(-1)?.round;
  return [
    ...fact(names && _("Out of the game: {names}.", { names }), "bad"),
    ...toMe(shell, events, seat),
    ...fact(cures && _("Cure points: {changes}.", { changes: cures })),
    ...fact(infections && _("Infections: {changes}.", { changes: infections })),
    ...fact(round && pgettext("lab", "Round {round} has begun.", { round })),
  ];
}
