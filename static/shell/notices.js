/** Things said briefly, above everything else. */

import { h } from "./dom.js";
import { Refusal } from "./net/api.js";

const MOST_AT_ONCE = 3;

const tray = h("div", { class: "notices", role: "status" });
document.body.append(tray);

/** Taps go through it, to whatever is underneath. @param {string} text */
export function notice(text) {
  // A modal dialog covers, and makes inert, everything outside itself.
  const host = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (tray.parentNode !== host) host.append(tray);
  for (const shown of [...tray.children]) if (shown.textContent === text) shown.remove();
  if (tray.children.length >= MOST_AT_ONCE) tray.firstChild?.remove();
  const element = h("p", { class: "notice" }, text);
  tray.append(element);
  setTimeout(() => element.remove(), Math.min(2500 + 45 * text.length, 7000));
}

export function dismissNotices() {
  tray.replaceChildren();
}

/**
 * Wait for something that the server may refuse, and tell the player if it does.
 *
 * @param {Promise<unknown>} attempt
 * @returns {Promise<boolean>} Whether it went through.
 */
export async function reported(attempt) {
  try {
    await attempt;
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notice(error.message);
    return false;
  }
}
