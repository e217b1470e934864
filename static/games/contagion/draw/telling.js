/** Telling the team one's cards: the button, and what is known of a closed hand. */

import { h } from "../../../shell/dom.js";
import { _, ngettext, pgettext } from "../../../shell/i18n.js";
import { icon } from "../../../shell/icons.js";
import { ofType } from "../../../shell/moves.js";
import { cardCount } from "../text/words.js";
import { backs } from "./cards.js";

/** @import { Doc, Parts, Player } from "../types.js" */

/** The cards of a hand that the viewer knows. @param {Player} player */
export const knownCards = ({ hand, told }) => hand ?? told;

/** How many they do not. @param {Player} player */
export const unknownCount = (player) => player.hand_size - knownCards(player).length;

/** Whether what the viewer knows of a hand is hearsay. @param {Player} player */
export const isTold = (player) => !player.hand && knownCards(player).length > 0;

export const toldMark = () => h("span", { class: "told" }, icon("chat"), pgettext("cards", "Told"));

/** @param {Player} player */
export function unknownCards(player) {
  const count = unknownCount(player);
  if (player.hand || (isTold(player) && count === 0)) return null;
  const text = isTold(player) ? ngettext("and {n} more", "and {n} more", count) : cardCount(count);
  return h("span", { class: "backs" }, backs(count), text);
}

/**
 * It is there only while the viewer holds a card that the team does not know.
 *
 * @param {Parts} parts
 * @param {Doc} doc
 */
export function tellButton({ shell }, doc) {
  const [move] = ofType(doc.legal, "tell_cards");
  if (!move) return null;
  const label = _("Tell the team my cards");
  return h(
    "button",
    {
      key: "tell",
      class: "tell",
      "aria-label": label,
      title: label,
      onclick: () => shell.play(move),
    },
    icon("chat"),
    pgettext("cards", "Tell"),
  );
}
