/** The choices that Event cards call for. */

import { _ } from "../../shell/i18n.js";
import { card } from "../contagion/cards.js";
import { pawnToken } from "../contagion/pieces.js";

/** @import { Ask } from "../contagion/types.js" */
/** @import { Question } from "./types.js" */

/**
 * These steps go by the id of their card.
 *
 * @param {Question} q
 * @returns {Ask}
 */
function watching({ kit, step, terms }) {
  return { text: _("{name} is playing {card}.", { ...terms, card: kit.words.name(step.type) }) };
}

/**
 * @param {Question} q
 * @returns {Ask}
 */
export function airlift(q) {
  if (!q.mine) return watching(q);
  const pawns = q.offered("choose_pawn");
  if (pawns.length > 0) {
    const buttons = pawns.map((move) =>
      q.action(move, q.kit.shell.nameOf(move.pawn), { icon: pawnToken(move.pawn) }),
    );
    return {
      text: _("Airlift: tap the pawn to fly."),
      actions: [...buttons, ...q.cancel()],
      pawns: new Map(pawns.map((move) => [move.pawn, move])),
    };
  }
  return {
    text: _("Airlift: tap the city where {other}’s pawn should land.", q.terms),
    actions: q.cancel(),
    ...q.cityChoice("choose_city", "city", (city) => _("Land in {city}", { city })),
  };
}

/**
 * @param {Question} q
 * @returns {Ask}
 */
export function governmentGrant(q) {
  if (!q.mine) return watching(q);
  return {
    text: _("Government Grant: tap the city that gets a research station."),
    actions: q.cancel(),
    ...q.cityChoice("choose_city", "city", () => _("Build a research station")),
  };
}

/**
 * @param {Question} q
 * @returns {Ask}
 */
export function resilientPopulation(q) {
  if (!q.mine) return watching(q);
  const choice = q.cityChoice("choose_card", "card", () => _("Take this card out of the game"));
  const cards = q.kit.words
    .sorted([...choice.targets.keys()])
    .map((id) => card(q.kit, id, { playable: true, onclick: () => choice.onCity(id) }));
  return {
    text: _("Resilient Population: tap the Infection card to take out of the game."),
    actions: q.cancel(),
    tray: { label: _("Infection discards"), cards },
    ...choice,
  };
}

/**
 * Cards move to the front in the order in which they are tapped; the rest keep theirs.
 *
 * @param {Question} q
 * @returns {Ask}
 */
export function forecast(q) {
  const seen = q.step.cards ?? [];
  const placed = q.draft?.cards ?? [];
  const order = [...placed, ...seen.filter((id) => !placed.includes(id))];
  const move = { type: "arrange", cards: order };
  /** @param {string} id */
  const tap = (id) => {
    q.kit.point(id);
    if (!q.mine || !seen.includes(id)) return;
    const cards = placed.includes(id) ? placed.filter((other) => other !== id) : [...placed, id];
    q.redraft({ move, cards });
  };
  const cards = order.map((id, i) =>
    card(q.kit, id, {
      rank: i + 1,
      chosen: placed.includes(id) || undefined,
      onclick: () => tap(id),
    }),
  );
  const tray = { label: _("Next infections"), cards };
  if (!q.mine) return seen.length > 0 ? { ...watching(q), tray } : watching(q);
  return {
    text: _("Forecast: tap the cards in the order in which they should be drawn."),
    actions: [
      q.action(move, _("Confirm this order"), { primary: true }),
      { label: _("Start again"), disabled: placed.length === 0, run: () => q.redraft(null) },
    ],
    targets: new Map(seen.map((id) => [id, { cost: "free", hint: _("Can be chosen.") }])),
    onCity: tap,
    tray,
  };
}
