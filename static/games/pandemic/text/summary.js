/** What Pandemic's team has achieved, for someone who has been away. */

import { _, list } from "../../../shell/i18n.js";
import { ofType } from "../../../shell/moves.js";
import { fact, someOf } from "../../../shell/past/summary.js";
import { diseaseName } from "./words.js";

/** @import { GameEvent, Parts } from "../../contagion/types.js" */

/**
 * @param {Parts} parts
 * @param {GameEvent[]} events
 */
export function gains({ words }, events) {
  /** @param {"cured" | "eradicated"} type */
  const diseases = (type) => list(ofType(events, type).map(({ colour }) => diseaseName(colour)));
  const [cured, gone] = [diseases("cured"), diseases("eradicated")];
  const cities = someOf(ofType(events, "station_built").map(({ city }) => words.name(city)));
  return {
    cures: [
      ...fact(cured && _("The team has a cure for {disease}.", { disease: cured }), "good"),
      ...fact(gone && _("The team has eradicated {disease}.", { disease: gone }), "good"),
    ],
    works: fact(cities && _("Stations built: {cities}.", { cities })),
  };
}
