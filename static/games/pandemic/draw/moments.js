/** Pandemic's own turning points. */

import { _, pgettext } from "../../../shell/i18n.js";
import { cure, eradication } from "../../contagion/draw/moments.js";
import { diseaseName } from "../text/words.js";

/** @param {import("../../contagion/types.js").GameEvent} event */
export function goodNews(event) {
  if (event.type !== "cured" && event.type !== "eradicated") return null;
  const { colour } = event;
  const terms = { disease: diseaseName(colour) };
  return event.type === "cured"
    ? cure(_("Cure discovered!"), _("The team has a cure for {disease}.", terms), colour)
    : eradication(
        pgettext("disease", "Eradicated"),
        _("The team has eradicated {disease}.", terms),
        colour,
      );
}
