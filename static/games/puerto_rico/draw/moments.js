/** The few events that deserve a pause: what each shows, and its sound. */

import { h } from "../../../shell/dom.js";
import { _, list, ngettext } from "../../../shell/i18n.js";
import { endReason } from "../text/ending.js";
import { barrelsOf, buildingName } from "../text/words.js";
import { buildingArt, governor } from "./art.js";
import { buildingOf, vessel } from "./pieces.js";
import { CURFEW, MASONS, SAILING } from "./sounds.js";

/** @import { Moment } from "../../../shell/moments.js" */
/** @import { GameEvent, Shell } from "../types.js" */

/**
 * @param {Shell} shell
 * @param {GameEvent} event
 * @param {GameEvent[]} events All that came with it.
 * @returns {Moment | null}
 */
export function momentOf(shell, event, events) {
  // The ending has a picture and a sound of its own.
  if (events.some(({ type }) => type === "game_ended")) return null;
  switch (event.type) {
    case "ship_sailed": {
      const fleet = events.flatMap((each) => (each.type === "ship_sailed" ? [each] : []));
      if (event !== fleet[0]) return null;
      const ships = fleet.map(({ ship, good }) => vessel(ship, good, ship));
      return {
        title: ngettext("{n} ship sails", "{n} ships sail", fleet.length),
        detail: list(fleet.map(({ ship, good }) => barrelsOf(good, ship))),
        art: h("span", { class: "pr-convoy" }, ships),
        kind: "pr-sailing",
        tones: SAILING,
        ms: 1800,
      };
    }
    case "built":
      if (buildingOf(shell.components, event.building).size === 1) return null;
      return {
        title: buildingName(event.building),
        detail: _("Built by {name}", { name: shell.nameOf(event.seat) }),
        art: buildingArt(event.building),
        kind: "pr-monument",
        tones: MASONS,
      };
    case "end_triggered":
      return {
        title: _("Last round!"),
        detail: endReason(event.reason),
        art: governor(),
        tones: CURFEW,
        ms: 2200,
      };
    default:
      return null;
  }
}
