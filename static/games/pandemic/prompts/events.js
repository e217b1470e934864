/** The choices that Event cards call for. */

import { _ } from "../../../shell/i18n.js";
import { thing } from "../../../shell/things.js";
import { card } from "../../contagion/draw/cards.js";
import { orderChoice, pawnChoice, watchingEvent } from "../../contagion/prompts/choices.js";

/** @import { Prompt } from "../../contagion/types.js" */
/** @import { Question } from "../types.js" */

/**
 * @param {Question} q
 * @returns {Prompt}
 */
export function airlift(q) {
  if (!q.mine) return watchingEvent(q);
  const { buttons, pawns, about } = pawnChoice(q, q.offered("choose_pawn"));
  if (pawns.size > 0) {
    return {
      text: _("Airlift: tap the pawn to fly."),
      actions: [...buttons, ...q.cancel()],
      pawns,
      about,
    };
  }
  return {
    text: _("Airlift: tap the city where {other}’s pawn should land.", q.terms),
    actions: q.cancel(),
    ...q.cityChoice((city) => _("Land in {city}", { city })),
  };
}

/**
 * @param {Question} q
 * @returns {Prompt}
 */
export function governmentGrant(q) {
  if (!q.mine) return watchingEvent(q);
  return {
    text: _("Government Grant: tap the city that gets a research station."),
    actions: q.cancel(),
    ...q.cityChoice(() => _("Build a research station")),
  };
}

/**
 * @param {Question} q
 * @returns {Prompt}
 */
export function resilientPopulation(q) {
  if (!q.mine) return watchingEvent(q);
  const choice = q.cityChoice(
    () => _("Take this card out of the game"),
    q.offered("choose_card").map((move) => move.card),
    (card) => ({ type: "choose_card", card }),
  );
  const cards = q.parts.words.sorted([...choice.targets.keys()]).map((id) =>
    card(q.parts, id, {
      name: thing("infection", id),
      playable: true,
      onclick: () => choice.onCity(id),
    }),
  );
  return {
    text: _("Resilient Population: tap the Infection card to take out of the game."),
    ...choice,
    ...q.cardChoice(_("Infection discards"), cards, q.cancel()),
  };
}

/**
 * @param {Question} q
 * @returns {Prompt}
 */
export function forecast(q) {
  const text = q.mine
    ? _("Forecast: tap the cards in the order in which they should be drawn.")
    : watchingEvent(q).text;
  return { text, ...orderChoice(q, _("Next infections")) };
}
