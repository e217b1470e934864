/** What is one tap away: how to play, and the rest of the table. */

import { h } from "../../../shell/dom.js";
import { _ } from "../../../shell/i18n.js";
import { icon } from "../draw/art.js";
import { sheetOf } from "../draw/players.js";
import { deckNotice, goalLine } from "./words.js";

/** @import { Scene } from "../types.js" */

/** @param {[symbol: string, text: string][]} lines */
function legend(lines) {
  return h(
    "ul",
    { class: "lab-legend" },
    lines.map(([symbol, text]) => h("li", null, icon(symbol), text)),
  );
}

/** @param {Scene} scene */
export function helpOf({ view }) {
  const steps = [
    _("Pick one card of the round hand and face it. The rest go to the next player."),
    _(
      "Play treatments until your strength reaches the microbe’s virulence. A vaccine or the right medicine may lower it, or cure outright.",
    ),
    _("Short of strength? Tap a player to ask for help, or give up and take 1 infection."),
    _(
      "Before a cure counts, everyone else may secretly play a scheme against it. Schemes can also be played at any other time in a turn.",
    ),
    _("When everyone has had a turn, discard what you like and refill your hand."),
  ];
  return h(
    "div",
    { class: "lab-sheet" },
    h("p", null, goalLine(view.cure_to_win)),
    view.learning &&
      h(
        "p",
        null,
        _(
          "Learning mode: read the microbe and your cards, then try one. A card that does not work stays in your hand, and you are told why.",
        ),
      ),
    h("h3", null, _("A turn in the lab")),
    h(
      "ol",
      null,
      steps.map((step) => h("li", null, step)),
    ),
    h("h3", null, _("Your board")),
    legend([
      [
        "cure",
        _(
          "A cure earns 1 point for everyone who played a card. Helpers earn 2 if the patient played none. Curing alone despite an aggravating factor earns 2.",
        ),
      ],
      [
        "infection",
        _("At {n} infections you are eliminated, unless someone gives you blood.", {
          n: view.threshold,
        }),
      ],
      ["complication", _("A third complication becomes 1 infection.")],
      [
        "transfusion",
        _("A donor spends their token, gains 2 cure points and takes 1 complication."),
      ],
      ["patient_zero", _("Patient Zero opens the round.")],
    ]),
    h("p", { class: "lab-caveat" }, deckNotice()),
  );
}

/**
 * @param {Scene} scene
 * @returns {[symbol: string, text: string][]}
 */
export function piles({ view: { piles: left } }) {
  const infections = { n: left.infections, discards: left.infection_discards };
  const treatments = { n: left.treatments, discards: left.treatment_discards };
  return [
    ["infection", _("Infection pile: {n}. Discarded: {discards}.", infections)],
    ["medicine", _("Treatment pile: {n}. Discarded: {discards}.", treatments)],
    ["card", _("Left in the round hand: {n}.", { n: left.round_hand })],
  ];
}

/** @param {Scene} scene */
export function overviewOf(scene) {
  const { players } = scene.view;
  return h(
    "div",
    { class: "lab-sheet" },
    legend(piles(scene)),
    players.map((_player, seat) => [h("h3", null, scene.shell.badge(seat)), sheetOf(scene, seat)]),
  );
}
