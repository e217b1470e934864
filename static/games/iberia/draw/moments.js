/** Iberia's own turning point. */

import { _ } from "../../../shell/i18n.js";
import { cure } from "../../contagion/draw/moments.js";
import { diseaseName } from "../text/words.js";

/** @param {import("../../contagion/types.js").GameEvent} event */
export function goodNews(event) {
  if (event.type !== "researched") return null;
  const detail = _("The team has researched {disease}.", { disease: diseaseName(event.colour) });
  return cure(_("Research complete!"), detail, event.colour);
}
