/** The two decks: their gauges, and the cards that have left them. */

import { h } from "../../../shell/dom.js";
import { _, ngettext, pgettext } from "../../../shell/i18n.js";
import { cardCount, EPIDEMIC } from "../text/words.js";
import { heading, slips } from "./cards.js";

/** @import { Gauge, Parts, View } from "../types.js" */

const FEW_TURNS = 3;

/**
 * @param {Parts} parts
 * @param {string} title
 * @param {readonly string[]} cards Oldest first.
 * @param {"card" | "infection"} kind
 */
export function pile(parts, title, cards, kind) {
  return [
    heading(`${title} · ${cardCount(cards.length)}`),
    slips(parts, [...cards].reverse(), kind),
  ];
}

/**
 * @param {Parts} parts
 * @param {View} view
 * @param {"card" | "infection"} kind
 */
export function spent(parts, view, kind) {
  const [discards, gone] =
    kind === "card"
      ? [view.player_discard, view.player_removed.filter((card) => card !== EPIDEMIC.id)]
      : [view.infection_discard, view.infection_removed];
  return [
    pile(parts, _("Discards, latest first"), discards, kind),
    gone.length > 0 && pile(parts, _("Out of the game"), gone, kind),
  ];
}

/**
 * @param {View} view
 * @param {(title: string, kind: "card" | "infection") => void} browse
 * @returns {Gauge[]}
 */
export function piles(view, browse) {
  const turns = Math.floor(view.player_deck / 2);
  const lasts = ngettext("{n} turn", "{n} turns", turns);
  return [
    {
      name: "pile:player",
      icon: h("span", { class: "card-back deck" }),
      label: pgettext("deck", "Player"),
      value: view.player_deck,
      summary: _("The Player deck holds {cards}, enough for {turns}.", {
        cards: cardCount(view.player_deck),
        turns: lasts,
      }),
      tone: turns <= FEW_TURNS && view.phase !== "setup" && "bad",
      open: () => browse(_("Player cards"), "card"),
    },
    {
      name: "pile:infection",
      icon: h("span", { class: "card-back deck infections" }),
      label: pgettext("deck", "Infection"),
      value: view.infection_deck,
      summary: _("The Infection deck holds {cards}.", { cards: cardCount(view.infection_deck) }),
      open: () => browse(_("Infection cards"), "infection"),
    },
  ];
}
