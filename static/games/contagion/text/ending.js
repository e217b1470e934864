/** Why the game ended, and how things stood. */

import { h } from "../../../shell/dom.js";
import { _, ngettext } from "../../../shell/i18n.js";
import { helpPage } from "../draw/cards.js";
import { COLOURS, cubeToken } from "../draw/pieces.js";
import { endingScene } from "../draw/scenes.js";
import { ENDINGS } from "../draw/sounds.js";
import { endingTitle } from "./log.js";
import { cubeCount } from "./words.js";

/** @import { Doc, Parts } from "../types.js" */

/**
 * @param {Parts} parts
 * @param {Doc} doc
 */
function explanation({ shell }, { outcome, state }) {
  switch (outcome?.reason) {
    case "outbreaks":
      return _("The team loses: outbreak number {limit} set off a general panic.", {
        limit: shell.components.outbreak_limit,
      });
    case "cubes": {
      const colour = state.exhausted ?? "blue";
      return _("The team loses: one more cube was needed, with all {cubes} already on the map.", {
        cubes: cubeCount(colour, shell.components.cubes_per_colour),
      });
    }
    case "cards":
      return _("The team loses: two Player cards had to be drawn, and the deck had run out.");
    default:
      return ngettext(
        "The team wins together, with {n} Player card to spare.",
        "The team wins together, with {n} Player cards to spare.",
        state.player_deck,
      );
  }
}

/**
 * @param {Parts} parts
 * @param {Doc} doc
 */
export function ending(parts, doc) {
  const view = doc.state;
  const diseases = COLOURS.map((colour) => {
    const { solved, label } = parts.variant.progress(view, colour);
    const onMap = parts.shell.components.cubes_per_colour - view.supply[colour];
    return h(
      "li",
      { class: solved ? "good" : null },
      cubeToken(colour),
      h("strong", null, solved && "✓ ", label),
      h("span", { "aria-hidden": true }, ngettext("{n} cube", "{n} cubes", onMap)),
      h("span", { class: "visually-hidden" }, cubeCount(colour, onMap)),
    );
  });
  /** @type {(label: string, value: string | number) => HTMLElement} */
  const figure = (label, value) => h("li", null, h("b", null, value), h("span", null, label));
  const reason = doc.outcome?.reason ?? "";
  return {
    title: endingTitle(parts, reason),
    scene: endingScene(reason, view, parts.variant.skyline),
    tones: ENDINGS[reason],
    body: helpPage(
      h("p", null, explanation(parts, doc)),
      h("ul", { class: "reckoning" }, diseases),
      h(
        "ul",
        { class: "reckoning" },
        figure(_("Turns"), view.turn),
        figure(_("Outbreaks"), `${view.outbreaks}/${parts.shell.components.outbreak_limit}`),
        figure(_("Epidemics"), `${view.epidemics}/${view.epidemics + view.epidemics_left}`),
        figure(_("Player cards"), view.player_deck),
      ),
    ),
  };
}
