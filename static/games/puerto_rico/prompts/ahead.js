/** Answering a question before it has come round, and hearing that the answer was not played. */

import { _, N_ } from "../../../shell/i18n.js";
import { buildingName, goodName } from "../text/words.js";

/** @import { Action, Doc, Move, Prompt, Question, Step } from "../types.js" */

/** @type {Record<string, string>} By the code of the refusal. */
const REASONS = {
  not_face_up: N_("Your queued tile has been taken."),
  no_quarries: N_("Your queued tile has been taken."),
  out_of_stock: N_("Your queued building is sold out."),
  no_colonists: N_("No colonist is left for your queued answer."),
  kind_in_house: N_("The trading house now holds the kind that you had queued."),
  ship_full: N_("The ship for your queued load is full."),
  wrong_ship: N_("The kind that you had queued is now on another ship."),
  other_cargo: N_("The ship for your queued load now carries another kind."),
  must_load: N_("You had queued a pass, but a ship can now take your barrels."),
  no_choice: N_("Your queued answer went unused: you were left no choice."),
};

/** Why the viewer's last queued answer was not played, if it was not. @param {Doc} doc */
export function missed({ orders }) {
  if (!orders?.missed) return "";
  const reason = REASONS[orders.missed.code];
  return reason ? _(reason) : _("Your queued answer is no longer possible.");
}

/** @param {Move} move */
function queuedText(move) {
  switch (move.type) {
    case "settle":
      return _("You will take: {tile}.", { tile: goodName(move.tile) });
    case "use_hacienda":
      return _("You will draw with the hacienda.");
    case "build":
      return _("You will buy: {building}.", { building: buildingName(move.building) });
    case "produce":
      return _("You will produce.");
    case "sell":
      return _("You will sell: {good}.", { good: goodName(move.good) });
    case "load":
    case "use_wharf":
      return _("You will load: {good}.", { good: goodName(move.good) });
    default:
      return _("You will pass.");
  }
}

/**
 * The prompt of someone who waits, with the way to answer now if their question is coming.
 *
 * @param {Prompt} waiting
 * @param {Doc} doc
 * @param {Question} question
 * @param {(question: Question) => Prompt} ask How the question is put when its time has come.
 * @returns {Prompt}
 */
export function ahead(waiting, { orders }, question, ask) {
  const { shell, view } = question;
  const { orders: ordering } = shell;
  if (!orders?.ahead || !ordering || ordering.guided) return waiting;
  const { question: name, legal, move, prompt } = orders.ahead;
  /** @param {Move} [chosen] */
  const queue = (chosen) => ordering.send({ type: "queue", question: name, move: chosen });
  /** One key, so that the keyboard keeps its place. @type {(label: string, run: () => void) => Action} */
  const button = (label, run) => ({ key: "ahead", label, run });
  const unqueue = () => ordering.send({ type: "unqueue" });

  if (!legal) return { ...waiting, actions: [button(_("Answer now"), () => queue())] };
  if (move) {
    const text = `${waiting.text} ${queuedText(move)}`;
    return { ...waiting, text, actions: [button(_("Withdraw"), unqueue)] };
  }
  const cancel = button(_("Cancel"), unqueue);
  if (legal.every(({ type }) => type === "pass")) {
    return { ...waiting, text: _("As things stand, you will have no choice."), actions: [cancel] };
  }
  const asked = ask({
    ...question,
    legal,
    shell: { ...shell, play: queue },
    view: { ...view, step: /** @type {Step} */ (prompt) },
  });
  return {
    ...asked,
    text: _("In advance: {question}", { question: asked.text }),
    actions: [...(asked.actions ?? []), cancel],
  };
}
