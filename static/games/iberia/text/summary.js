/** What Iberia's team has achieved, for someone who has been away. */

import { _, list, ngettext } from "../../../shell/i18n.js";
import { ofType } from "../../../shell/moves.js";
import { fact, someOf } from "../../../shell/past/summary.js";
import { diseaseName } from "./words.js";

/** @import { GameEvent, Parts } from "../../contagion/types.js" */

/**
 * @param {Parts} parts
 * @param {GameEvent[]} events
 */
export function gains({ words }, events) {
  const diseases = list(ofType(events, "researched").map(({ colour }) => diseaseName(colour)));
  const cities = someOf(ofType(events, "hospital_built").map(({ city }) => words.name(city)));
  const rails = ofType(events, "rail_built").length;
  const waters = ofType(events, "purified").length;
  const works = [
    cities && _("Hospitals built: {cities}.", { cities }),
    rails && ngettext("{n} rail laid.", "{n} rails laid.", rails),
    waters && ngettext("{n} purification.", "{n} purifications.", waters),
  ];
  return {
    cures: fact(diseases && _("The team has researched {diseases}.", { diseases }), "good"),
    works: fact(works.filter(Boolean).join(" ")),
  };
}
