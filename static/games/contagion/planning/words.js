/** A plan's steps and its cost, in words. */

import { _, list, ngettext } from "../../../shell/i18n.js";
import { describe } from "../text/log.js";

/** @import { Summary } from "../../../shell/table/plans.js" */
/** @import { GameEvent, Parts } from "../types.js" */

/**
 * @param {Parts} parts
 * @param {{actions: number, cards: string[]}} plan
 */
export function cost({ words }, plan) {
  const actions = ngettext("{n} action", "{n} actions", plan.actions);
  if (plan.cards.length === 0) return _("{actions}, no card", { actions });
  const terms = { actions, cards: list(plan.cards.map((card) => words.name(card))) };
  return ngettext(
    "{actions} and the {cards} card",
    "{actions} and the {cards} cards",
    plan.cards.length,
    terms,
  );
}

/**
 * The events that are worth a sentence, as the log would tell them.
 *
 * @param {Parts} parts
 * @param {Summary} plan
 */
export function steps(parts, plan) {
  return /** @type {GameEvent[]} */ (plan.events).flatMap((event) => {
    const text = sentence(parts, event);
    return text ? [{ event, text }] : [];
  });
}

/**
 * @param {Parts} parts
 * @param {GameEvent} event
 */
function sentence(parts, event) {
  if (event.type !== "consent_asked")
    return (parts.variant.describe(parts, event) ?? describe(parts, event))?.text;
  const terms = { name: parts.shell.nameOf(event.asker), other: parts.shell.nameOf(event.seat) };
  return event.request === "ask_card"
    ? _("{name} asks {other} for a card.", terms)
    : _("{name} asks {other} to agree.", terms);
}

/**
 * What comes after a plan that can go no further.
 *
 * @param {Summary["stop"]} stop
 */
export function whyStopped(stop) {
  if (stop === "consent") return _("The plan stops here, since a teammate must answer.");
  if (stop === "reveal") return _("The plan stops here, with a look at hidden cards.");
  return stop === "ending" ? _("That wins the game.") : _("That uses up the turn’s actions.");
}
