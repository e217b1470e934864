/** The turning points. They come from public events alone, so a sealed scheme makes none. */

import { h } from "../../../shell/dom.js";
import { _, list } from "../../../shell/i18n.js";
import { entryOf, nameOf } from "../text/words.js";
import { cardArt, characterArt, icon } from "./art.js";
import { TONES } from "./tones.js";

/** @import { Moment } from "../../../shell/moments.js" */
/** @import { Components, GameEvent, Scene, View } from "../types.js" */

/** As many as the widest dialog shows. */
const ONLOOKERS = 8;

/**
 * @param {Scene} scene
 * @param {GameEvent} event
 * @returns {Moment | null}
 */
function momentOf({ shell, card }, event) {
  switch (event.type) {
    case "scheme_played":
      return {
        title: nameOf(card(event.card)),
        detail: _("{name} schemes against {target}.", {
          name: shell.nameOf(event.seat),
          target: shell.nameOf(event.target),
        }),
        kind: "lab-scheme",
        art: cardArt(card(event.card)),
        tones: TONES.scheme,
      };
    case "donated":
      return {
        title: _("Blood transfusion"),
        detail: _("{name} gives blood to {patient}.", {
          name: shell.nameOf(event.donor),
          patient: shell.nameOf(event.patient),
        }),
        mood: "good",
        art: icon("transfusion"),
        tones: TONES.transfusion,
      };
    case "eliminated":
      return {
        title: _("No donor"),
        detail: _("{name} is out of the game.", { name: shell.nameOf(event.seat) }),
        mood: "bad",
        art: icon("dead"),
        tones: TONES.death,
      };
    default:
      return null;
  }
}

/**
 * @param {Scene} scene
 * @param {GameEvent[]} events
 * @returns {Moment[]}
 */
export function momentsOf(scene, events) {
  const points = scene.view.cure_to_win;
  const arrived = events.flatMap((event) =>
    event.type === "track_moved" && event.track === "cure" && event.value === points
      ? scene.shell.nameOf(event.seat)
      : [],
  );
  const moments = events.flatMap((event) => momentOf(scene, event) ?? []);
  if (arrived.length === 0) return moments;
  const title = _("{points} cure points!", { points });
  const detail = list(arrived);
  return [...moments, { title, detail, mood: "good", art: icon("cure"), tones: TONES.cure }];
}

/**
 * Under the microscope: the winners, or a skull, among the microbes of this very game.
 *
 * @param {Components} deck
 * @param {View} state
 * @param {number[]} winners
 */
export function finalScene(deck, { met, players }, winners) {
  const microbes = met.slice(-ONLOOKERS).map(({ card }) => cardArt(entryOf(deck, card)));
  const side = (/** @type {number} */ parity) =>
    h(
      "span",
      { class: "lab-tableau-side" },
      microbes.filter((_art, i) => i % 2 === parity),
    );
  const heroes = winners.map((seat) => {
    const { character } = players[seat];
    return character ? characterArt(entryOf(deck, character, true)) : icon("cure");
  });
  return h(
    "div",
    { class: ["lab-tableau", heroes.length === 0 && "is-overrun"] },
    side(0),
    h("span", { class: "lab-tableau-lens" }, heroes.length > 0 ? heroes : icon("dead")),
    side(1),
  );
}
