/** One tap opens a guided game: an ordinary table, with bots seated and the game started. */

import { myDecks } from "../decks/mine.js";
import { ask } from "../shell/dialogs.js";
import { _ } from "../shell/i18n.js";
import { roomPath } from "../shell/net/api.js";
import { found } from "../shell/net/passphrase.js";
import { seatBots, startGame } from "../shell/net/setting.js";
import { onOneTap } from "../shell/people/one-tap.js";
import { keepBookmark } from "./bookmark.js";

/** @import { DeckPicker } from "../pages/deck-picker.js" */

/**
 * The deck to learn with: null for the standard one, and false to start nothing.
 *
 * @param {string} game
 * @param {DeckPicker | null} [picker] Null if the game has none, and absent if the page has none.
 */
async function deckToLearnWith(game, picker) {
  if (picker === null) return null;
  const { deck, name } = picker
    ? { deck: await picker.digest(), name: picker.name }
    : ((await myDecks(game)).find(({ chosen }) => chosen) ?? { deck: null, name: null });
  if (!deck) return deck === null ? null : false;
  const own = await ask(_("Learn with which deck?"), [
    { value: true, label: name ?? "", detail: _("The deck that you chose.") },
    { value: false, label: _("Standard deck"), detail: _("The guide was written for this one.") },
  ]);
  if (own === null) return false;
  return own ? deck : null;
}

/**
 * @param {string} game
 * @param {DeckPicker | null} [picker]
 */
async function begin(game, picker) {
  /** @type {{GUIDE: import("./coach.js").Guide<unknown, unknown>}} */
  const { GUIDE } = await import(`../games/${game}/lessons.js`);
  const deck = await deckToLearnWith(game, picker);
  if (deck === false) return;
  const { bots, options } = GUIDE;
  const { id } = await found("/rooms", { game, seats: bots.length + 1, options, deck });
  await seatBots(id, [null, ...bots]);
  await startGame(id, { bots_wait: true });
  keepBookmark(id, { learnt: [], reading: null });
  location.assign(roomPath(id));
}

/**
 * @param {() => string | undefined} [typedName]
 * @param {Map<string | undefined, DeckPicker | null>} [pickers] By game.
 */
export function offerGuides(typedName, pickers) {
  for (const button of document.querySelectorAll("button")) {
    const game = button.dataset.guide;
    if (game) onOneTap(button, typedName, () => begin(game, pickers?.get(game)));
  }
}
