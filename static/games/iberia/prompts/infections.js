/** The active player's choices in the middle of an infection, and those about patients. */

import { _, ngettext } from "../../../shell/i18n.js";
import { pause } from "../../contagion/prompts/shared.js";
import { cubeCount } from "../../contagion/text/words.js";
import { diseaseName } from "../text/words.js";
import { pickCity, pickRegion, tokenButtons } from "./choices.js";

/** @import { Prompt, Question } from "../types.js" */

/** @param {Question} q */
function termsOf({ parts, step, terms }) {
  const colour = step.colour ?? "blue";
  return {
    ...terms,
    source: parts.words.name(step.source),
    disease: diseaseName(colour),
    cubes: cubeCount(colour, step.count ?? 1),
  };
}

/**
 * Everyone is told what is happening; then one is asked, and the others told who.
 *
 * @param {Question} q
 * @param {string} situation
 * @param {string} instruction
 * @param {typeof pickCity} [pick]
 * @returns {Prompt}
 */
function dilemma(q, situation, instruction, pick = pickCity) {
  if (q.mine) return { text: `${situation} ${instruction}`, ...pick(q) };
  const about = q.cities(q.step.source, q.step.city);
  return { text: `${situation} ${_("{name} is deciding.", q.terms)}`, about };
}

/** @type {Record<string, (q: Question) => Prompt>} */
export const INFECTION_PROMPTS = {
  spend_token: (q) =>
    dilemma(
      q,
      _("A purification token will keep {cubes} out of {city}.", termsOf(q)),
      _("Tap the region that gives up a token."),
      () => ({ ...pickRegion(q), actions: tokenButtons(q) }),
    ),

  infection_order: (q) =>
    dilemma(
      q,
      q.step.source
        ? _(
            "The disease is spreading from {source}, and several cities rely on the same tokens.",
            termsOf(q),
          )
        : _("The disease is spreading, and several cities rely on the same tokens."),
      _("Choose the city to protect first."),
    ),

  outbreak_order: (q) =>
    dilemma(
      q,
      _("Several cities are about to break out with {disease}, and the order matters.", termsOf(q)),
      _("Choose the one that goes first."),
    ),

  hospital_order: (q) =>
    dilemma(
      q,
      _("Patients are heading for several hospitals, and the order matters."),
      _("Choose the hospital whose patient moves first."),
    ),

  patient: (q) =>
    dilemma(
      q,
      _("Several patients with {disease} are equally near the hospital in {city}.", termsOf(q)),
      _("Choose the city that one of them leaves."),
    ),

  patient_route: (q) =>
    dilemma(
      q,
      _(
        "The patient in {source} has several equally short routes to the hospital in {city}.",
        termsOf(q),
      ),
      _("Choose the city where that cube goes."),
    ),

  overrun: (q) =>
    dilemma(
      q,
      ngettext(
        "The hospital in {city} is overrun: {cubes} has yet to flee.",
        "The hospital in {city} is overrun: {cubes} have yet to flee.",
        q.step.count ?? 1,
        termsOf(q),
      ),
      _("Choose a linked city for the next one."),
    ),

  pause: (q) =>
    q.step.before === "patients"
      ? pause(q, _("Patients are about to move towards the hospitals."))
      : pause(q),
};
