/** One tap opens a guided game: an ordinary table, with bots seated and the game started. */

import { _ } from "../shell/i18n.js";
import { randomId, request, roomPath } from "../shell/net/api.js";
import { guestName, introduce } from "../shell/net/guest.js";
import { found } from "../shell/net/passphrase.js";
import { reported } from "../shell/notices.js";
import { keepBookmark } from "./bookmark.js";

/**
 * @param {string} game
 * @param {string} name
 */
async function begin(game, name) {
  /** @type {{GUIDE: import("./coach.js").Guide<unknown, unknown>}} */
  const { GUIDE } = await import(`../games/${game}/lessons.js`);
  await introduce(name);
  const { bots, options } = GUIDE;
  const { id } = await found("/rooms", { game, seats: bots.length + 1, options });
  const seating = bots.map((level) => ({ type: "add_bot", level }));
  for (const command of [...seating, { type: "start", bots_wait: true }]) {
    await request("POST", `/rooms/${id}/commands`, { id: randomId(), ...command });
  }
  keepBookmark(id, { learnt: [], reading: null });
  location.assign(roomPath(id));
}

/** @param {() => string | undefined} [typedName] */
export function offerGuides(typedName) {
  for (const button of document.querySelectorAll("button")) {
    const game = button.dataset.guide;
    if (!game) continue;
    button.addEventListener("click", async () => {
      if (button.hasAttribute("aria-busy")) return;
      button.setAttribute("aria-busy", "true");
      const name = typedName?.() || guestName() || _("Newcomer");
      await reported(begin(game, name)).finally(() => button.removeAttribute("aria-busy"));
    });
    button.disabled = false;
  }
}
