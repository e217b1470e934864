/** What matters to someone who has been away: the end, their own island, and the rivals' gains. */

import { _, list, ngettext } from "../../../shell/i18n.js";
import { ofType } from "../../../shell/moves.js";
import { fact, someOf, totals } from "../../../shell/past/summary.js";
import { barrelsOf, buildingName, roleName } from "./words.js";

/** @import { GameEvent, Shell } from "../types.js" */

/**
 * "2 corn and 1 sugar", over several lots of barrels.
 *
 * @param {Record<string, number>[]} lots
 */
function barrels(lots) {
  const goods = new Set(lots.flatMap(Object.keys));
  const counts = [...goods].flatMap((good) => {
    const count = lots.reduce((sum, lot) => sum + (lot[good] ?? 0), 0);
    return count > 0 ? barrelsOf(good, count) : [];
  });
  return list(counts);
}

/** @param {GameEvent[]} own The events of the reader's seat. */
function toMe(own) {
  const made = barrels(ofType(own, "produced").map(({ goods }) => goods));
  const lost = barrels(ofType(own, "stored").map((event) => event.lost));
  const colonists = ofType(own, "colonists_arrived").reduce((sum, { count }) => sum + count, 0);
  const sentences = [
    lost && _("You lost {goods}.", { goods: lost }),
    made && _("You produced {goods}.", { goods: made }),
    colonists && ngettext("You welcomed {n} colonist.", "You welcomed {n} colonists.", colonists),
  ];
  return fact(sentences.filter(Boolean).join(" "));
}

/**
 * @param {Pick<Shell, "nameOf">} shell
 * @param {GameEvent[]} events
 * @param {number | null} seat
 */
export function summarise({ nameOf }, events, seat) {
  const last = ofType(events, "end_triggered").length > 0 && !ofType(events, "game_ended")[0];
  const shipped = totals(ofType(events, "loaded"), ({ vp }) => vp).map(
    ([shipper, vp]) => `${nameOf(shipper)}\u00a0+${vp}`,
  );
  const built = ofType(events, "built");
  const buildings = totals(built, () => 1).map(([builder]) => {
    // The dearest are the ones to know of.
    const own = built.filter((event) => event.seat === builder).sort((a, b) => b.paid - a.paid);
    return `${nameOf(builder)} (${someOf(own.map(({ building }) => buildingName(building)))})`;
  });
  const began = events.findLastIndex(({ type }) => type === "round_started");
  const round = ofType(events, "round_started").at(-1)?.round;
  const roles = list(ofType(events.slice(began + 1), "role_picked").map((e) => roleName(e.role)));
  const turn = [
    round && _("Round {round} has begun.", { round }),
    roles && _("Roles picked: {roles}.", { roles }),
  ];
  return [
    ...fact(last && _("This round is the last."), "bad"),
    ...toMe(events.filter((event) => "seat" in event && event.seat === seat)),
    ...fact(shipped.length && _("VP from shipping: {gains}.", { gains: list(shipped) })),
    ...fact(buildings.length && _("New buildings: {buildings}.", { buildings: list(buildings) })),
    ...fact(turn.filter(Boolean).join(" ")),
  ];
}
