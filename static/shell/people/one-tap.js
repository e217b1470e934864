/** A button that starts a game at once, even for someone who has given no name. */

import { _ } from "../i18n.js";
import { guestName, introduce } from "../net/guest.js";
import { reported } from "../notices.js";

/**
 * @param {HTMLButtonElement} button It is disabled until now.
 * @param {(() => string | undefined) | undefined} typedName
 * @param {() => Promise<void>} start
 */
export function onOneTap(button, typedName, start) {
  button.addEventListener("click", async () => {
    if (button.hasAttribute("aria-busy")) return;
    button.setAttribute("aria-busy", "true");
    const name = typedName?.() || guestName() || _("Newcomer");
    await reported(introduce(name).then(start)).finally(() => button.removeAttribute("aria-busy"));
  });
  button.disabled = false;
}
