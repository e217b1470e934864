/** What Iberia adds to the text view. */

import { _ } from "../../shell/i18n.js";
import { spelt } from "../contagion/outline.js";
import { regionSummary } from "./peninsula.js";
import { board, diseaseTitle, trait } from "./words.js";

/** @import { Section } from "../../shell/contract.js" */
/** @import { Kit } from "../contagion/types.js" */
/** @import { View } from "./types.js" */

/** @type {(kit: Kit, view: View) => Section[]} */
export function sections(kit, view) {
  const { diseases, regions } = board(kit);
  const historical = diseases.filter(({ id }) => view.historical_diseases.includes(id));
  return [
    {
      title: _("Rules in force"),
      lines: [
        view.good_season && spelt(kit, "good_season"),
        view.influx && _("Influx of Patients"),
        ...historical.map(({ colour }) => `${diseaseTitle(colour)}. ${trait(colour)}`),
      ],
    },
    { title: _("Regions"), lines: regions.map(({ id }) => regionSummary(kit, view, id)) },
  ];
}
