/** One tap starts a game against bots, with the settings of the last table or on today's deal. */

import { lastTable } from "../lobby/last-table.js";
import { roomPath } from "../shell/net/api.js";
import { found } from "../shell/net/passphrase.js";
import { seatBots, startGame } from "../shell/net/setting.js";
import { onOneTap } from "../shell/people/one-tap.js";

/** @import { DeckPicker } from "./deck-picker.js" */

/**
 * @param {DOMStringMap} usual The game, and the seats and the level of a first table.
 * @param {DeckPicker | null} [picker]
 */
async function play({ againstBots: game = "", seats, level = "" }, picker) {
  const deck = await picker?.digest();
  if (deck === false) return;
  const last = lastTable(game);
  const others = last?.others ?? Array(Number(seats) - 1).fill(null);
  const body = { game, seats: others.length + 1, options: last?.options, deck };
  const { id } = await found("/rooms", body);
  await seatBots(id, [null, ...others.map((chosen) => chosen ?? level)]);
  await startGame(id);
  location.assign(roomPath(id));
}

/** @param {string} game */
async function playDaily(game) {
  const { id } = await found(`/games/${game}/daily`, {});
  location.assign(roomPath(id));
}

/**
 * @param {() => string | undefined} typedName
 * @param {Map<string | undefined, DeckPicker | null>} pickers By game.
 */
export function offerBots(typedName, pickers) {
  for (const button of document.querySelectorAll("button")) {
    const { againstBots: game, daily } = button.dataset;
    if (daily) onOneTap(button, typedName, () => playDaily(daily));
    if (game) onOneTap(button, typedName, () => play(button.dataset, pickers.get(game)));
  }
}
