/** Which things a move concerns. */

import { thing } from "../../shell/things.js";

/** @import { Doc, Move, View } from "./types.js" */

/** What is laid over the map to choose among. It may scroll. */
export const OFFER = "area:offer";

/** The line between two cities, whichever end it is taken from. @param {string[]} ends */
export const routeName = (...ends) => thing("route", ...ends.sort());

/**
 * A city has a Player card, of kind "card", and an Infection card.
 *
 * @param {View["step"]} step
 * @returns The kind of those that the step offers.
 */
export function cardKind(step) {
  return step?.type === "forecast" || step?.type === "resilient_population" ? "infection" : "card";
}

/** Whether a tap on a city can mean no move, and so points at it. @param {Doc} doc */
export function onlyLookingOn({ state: { step }, you }) {
  return !step || step.type === "pause" || !you.seats.includes(step.seat);
}

/**
 * @param {Move} move
 * @param {View} view
 * @returns {string[]}
 */
export function concerns(move, view) {
  const here = view.players[view.active]?.city ?? "";
  const card = (/** @type {string} */ id) => thing(cardKind(view.step), id);
  switch (move.type) {
    case "choose_role":
      return [thing("role", move.role)];
    case "choose_city":
      return [thing("city", move.city)];
    case "build_railroad":
      return [routeName(here, move.to)];
    case "choose_line":
      return [routeName(move.a, move.b)];
    case "purify":
    case "place_token":
    case "choose_region":
      return [thing("region", move.region)];
    case "treat":
      return [thing("cubes", here, move.colour)];
    case "choose_cube":
      return [thing("cubes", move.city, move.colour)];
    case "dispatch":
    case "choose_pawn":
      return [thing("pawn", move.pawn)];
    case "arrange":
      return move.cards.slice(0, 1).map(card);
    case "cure":
    case "research":
      return (move.cards ?? []).map(card);
    case "choose_card":
      return [card(move.card)];
    case "discard":
    case "give_card":
    case "play_event":
    case "swap_card":
      return [thing("card", move.card)];
    default:
      return "to" in move ? [thing("city", move.to)] : [];
  }
}
