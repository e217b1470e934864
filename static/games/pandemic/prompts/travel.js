/** Moving a pawn by tapping the map. */

import { _ } from "../../../shell/i18n.js";
import { thing } from "../../../shell/things.js";
import { sign } from "../../contagion/draw/cards.js";
import { journeys } from "../../contagion/prompts/choices.js";

/** @import { Way } from "../../contagion/prompts/choices.js" */
/** @import { Action, Move, Prompt } from "../../contagion/types.js" */
/** @import { Question } from "../types.js" */

/** The ways to travel, cheapest first. */
const WAYS = /** @type {const} */ ([
  ["drive", "action"],
  ["shuttle_flight", "action"],
  ["join_pawn", "action"],
  ["direct_flight", "card"],
  ["charter_flight", "anywhere"],
  ["operations_flight", "anywhere"],
]);

/**
 * @param {Question} q
 * @param {Move} move
 * @returns {Action}
 */
function journey(q, move) {
  const origin = q.view.players[q.step.pawn ?? q.step.seat]?.city ?? "";
  /** @param {string} card */
  const paidBy = (card) => ({
    detail: _("1 action and your {card} card", { card: q.parts.words.name(card) }),
    icon: sign(q.parts, card),
  });
  const free = { detail: _("1 action"), primary: true };
  switch (move.type) {
    case "direct_flight":
      return q.action(move, _("Direct flight"), paidBy(move.to));
    case "charter_flight":
      return q.action(move, _("Charter flight"), paidBy(origin));
    case "operations_flight":
      return q.action(move, _("Operations flight"), { detail: _("1 action and any City card") });
    case "shuttle_flight":
      return q.action(move, _("Shuttle flight"), free);
    case "join_pawn":
      return q.action(move, _("Join a pawn"), free);
    default:
      return q.action(move, _("Drive or ferry"), free);
  }
}

/**
 * The cities within reach, and what a tap on a city does.
 *
 * @param {Question} q
 */
export function travel(q) {
  /** @type {Map<string, Way[]>} */
  const routes = new Map();
  for (const [type, cost] of WAYS) {
    const plain = cost === "action";
    for (const move of q.offered(type)) {
      const known = routes.get(move.to) ?? [];
      // Two ways that cost no card come to the same thing, and are not worth a question.
      if (plain && known.length > 0) continue;
      routes.set(move.to, [...known, { cost, plain, action: journey(q, move) }]);
    }
  }
  return journeys(q, routes);
}

/**
 * The flights that a card in hand can pay for.
 *
 * @param {Question} q
 * @param {string} card
 * @returns {Action[]}
 */
export function flights(q, card) {
  const origin = q.view.players[q.step.pawn ?? q.step.seat]?.city;
  if (card === origin && q.offered("charter_flight").length > 0) {
    const run = () => q.parts.shell.notice(_("Tap the city that you want to fly to."));
    return [{ ...journey(q, { type: "charter_flight", to: card }), run }];
  }
  const direct = q.offered("direct_flight").filter((move) => move.to === card);
  return direct.map((move) => journey(q, move));
}

/**
 * @param {Question} q
 * @returns {Prompt}
 */
export function dispatch(q) {
  if (!q.mine) return { text: _("{name} is moving {other}’s pawn.", q.terms) };
  return {
    text: _("Tap the city where {other}’s pawn should go.", q.terms),
    actions: q.cancel(),
    uses: (card) => flights(q, card),
    ...travel(q),
  };
}

/**
 * @param {Question} q
 * @returns {Prompt}
 */
export function operationsFlight(q) {
  if (!q.mine) return { text: _("{name} is paying for a flight to {city}.", q.terms) };
  const label = _("Spend it to fly to {city}", q.terms);
  return {
    text: _("Tap the City card that pays for your flight to {city}.", q.terms),
    actions: q.cancel(),
    about: [
      ...q.offered("choose_card").map((move) => thing("card", move.card)),
      ...q.cities(q.step.city),
    ],
    uses: (card) => [q.action({ type: "choose_card", card }, label, { primary: true })],
  };
}
