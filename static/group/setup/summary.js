/** A meeting's settings in a few words: whatever differs from the game as it comes. */

import { optionInWords, turnedOff } from "../../lobby/settings.js";
import { _ } from "../../shell/i18n.js";

/** @param {import("./draft.js").Draft} draft */
export function summary({ game, setup, picker }) {
  if (!game) return [_("The owner of this site has turned this game off.")];
  const off = turnedOff(game, setup.options);
  const unusual = game.options.filter(
    ({ key, default: usual }) => setup.options[key] !== usual && !off.includes(key),
  );
  return [
    game.title,
    _("Tables of {n}", { n: setup.seats }),
    picker && (picker.name ? _("Deck: {name}", { name: picker.name }) : _("Standard deck")),
    ...unusual.map((option) => optionInWords(option, setup.options[option.key])),
    setup.same_deal && _("Same deal"),
    setup.by === "rating" && _("By rating"),
    setup.bots && _("Filled with bots"),
    !setup.chat && _("No chat"),
  ].filter(Boolean);
}
