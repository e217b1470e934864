/** What is asked only at a table where bonuses and colonists may be declined. */

import { _, ngettext } from "../../../shell/i18n.js";
import { ofType } from "../../../shell/moves.js";
import { thing } from "../../../shell/things.js";
import { colonist } from "../draw/art.js";
import { bonusName } from "../text/words.js";

/** @import { Action, Prompt, Question } from "../types.js" */

/**
 * The button that leads to the bonuses which could be declined now, if there are any.
 *
 * @param {Question} question
 * @returns {Action[]}
 */
export function decline({ shell, legal }) {
  const ways = ofType(legal, "decline").map((move) => ({
    label: _("Go without {bonus}", { bonus: bonusName(move.bonus) }),
    run: () => shell.play(move),
  }));
  const run = () => shell.choose(_("Decline a bonus, for this move"), ways);
  if (ways.length === 0) return [];
  return [{ label: _("Decline a bonus…"), leadsTo: (move) => move.type === "decline", run }];
}

/** @type {(question: Question) => Prompt} */
export function welcome({ shell, seat, legal }) {
  const moves = ofType(legal, "welcome");
  const share = moves[0].count;
  const [all, ...fewer] = moves.map((move) => ({
    label: move.count
      ? ngettext("Take {n} colonist", "Take {n} colonists", move.count)
      : _("Take none"),
    move,
    run: () => shell.play(move),
  }));
  /** @type {Action} */
  const menu = {
    label: _("Fewer…"),
    leadsTo: (move) => move.type === "welcome" && move.count < share,
    run: () => shell.choose(_("How many colonists?"), fewer),
  };
  return {
    text: _("The ship has colonists for you. Those you decline go to the others."),
    about: [thing("island", seat)],
    actions: [{ ...all, icon: colonist(), primary: true }, fewer.length > 1 ? menu : fewer[0]],
    offers: new Map([["board:colonist_ship", { run: all.run, quiet: true }]]),
  };
}
