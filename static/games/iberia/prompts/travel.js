/** Going by carriage, train or ship, alone or with a passenger. */

import { _ } from "../../../shell/i18n.js";
import { glyph } from "../../contagion/draw/pieces.js";
import { journeys, pawnChoice } from "../../contagion/prompts/choices.js";
import { isPort } from "../text/words.js";
import { exits, pickCard } from "./choices.js";

/** @import { Of } from "../../contagion/types.js" */
/** @import { Way } from "../../contagion/prompts/choices.js" */
/** @import { Prompt, Question } from "../types.js" */

const CARRIAGE =
  "M4 6h12v8H4zm6 0v8m6-2 5.5-2M7 15a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zm8 1a2 2 0 1 0 0 4 2 2 0 0 0 0-4z";

/** @type {Record<string, string>} The role that may take a passenger, by way of travelling. */
const CARRIERS = { train: "railwayman", ship: "sailor" };

/**
 * @param {Question} q
 * @param {string} port
 * @param {boolean} free Whether it takes no action.
 */
function fare({ parts: { words }, view, step }, port, free) {
  const colour = words.colour(port);
  const cards = view.players[step.seat]?.hand?.filter((id) => words.colour(id) === colour) ?? [];
  const terms = { card: words.name(cards[0]), colour: words.name(colour) };
  if (cards.length === 1)
    return free ? _("Your {card} card", terms) : _("1 action and your {card} card", terms);
  return free
    ? _("One of your {colour} cards", terms)
    : _("1 action and one of your {colour} cards", terms);
}

/**
 * @param {Question} q
 * @param {Of<"carriage" | "train" | "ship">} move
 * @returns {Way}
 */
function way(q, move) {
  const { words } = q.parts;
  const traveller = q.view.players[q.step.seat];
  const free = q.step.type !== "actions";
  const carrier = traveller?.role === CARRIERS[move.type];
  const company = q.view.players.some(
    (other) => other !== traveller && other.city === traveller?.city,
  );
  const [label = "", drawing = ""] =
    {
      carriage: [_("By carriage or boat"), CARRIAGE],
      train: [_("By train"), words.drawing("railwayman")],
      ship: [_("By ship"), words.drawing("ships_arrive")],
    }[move.type] ?? [];
  /** @type {(detail: string) => Way["action"]} */
  const costing = (detail) => q.action(move, label, { detail, icon: glyph(drawing) });
  if (move.type === "ship" && !carrier)
    return { cost: "card", plain: false, action: costing(fare(q, move.to, free)) };
  if (free) return { cost: "free", plain: true, action: costing(_("No action")) };
  if (carrier && company)
    return {
      cost: "action",
      plain: false,
      action: costing(_("1 action, with room for a passenger")),
    };
  return { cost: "action", plain: true, action: costing(_("1 action")) };
}

/**
 * The cities within reach, and what a tap on a city does.
 *
 * @param {Question} q
 */
export function travel(q) {
  /** @type {Map<string, Way[]>} */
  const routes = new Map();
  for (const move of q.offered("carriage", "train", "ship")) {
    routes.set(move.to, [...(routes.get(move.to) ?? []), way(q, move)]);
  }
  for (const [city, ways] of routes) {
    // Ways that all come to the same thing are not worth a question.
    if (ways.every(({ plain }) => plain)) routes.set(city, ways.slice(0, 1));
  }
  return journeys(q, routes, (to) => {
    // Between two ports, what is missing is the ship's card.
    const bySea = isPort(q.parts, to) && isPort(q.parts, q.here);
    return { type: bySea ? "ship" : "carriage", to };
  });
}

/**
 * @param {Question} q
 * @returns {Prompt}
 */
export function ship(q) {
  if (!q.mine) return { text: _("{name} is paying for a ship to {city}.", q.terms) };
  return {
    text: _("Tap the card that pays for your ship to {city}.", q.terms),
    ...pickCard(q, _("Cards that can pay")),
  };
}

/**
 * @param {Question} q
 * @returns {Prompt}
 */
export function passenger(q) {
  if (!q.mine) return { text: _("{name} may take a passenger to {city}.", q.terms) };
  const { buttons, pawns, about } = pawnChoice(q, q.offered("choose_pawn"));
  return {
    text: _("You can take one teammate with you to {city}. Who comes along?", q.terms),
    actions: [...buttons, ...exits(q, _("Go alone"))],
    pawns,
    about,
  };
}
