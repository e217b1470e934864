/** The decks that the server keeps for me. */

import { show } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { _ } from "../shell/i18n.js";
import { request } from "../shell/net/api.js";
import { guestName } from "../shell/net/guest.js";

/** @import { Kept } from "./types.js" */

export const NAME_LENGTH = 40;

/** Carries `{game, deck, name, replaces}` from the editor to the pickers of other tabs. */
export const savedDecks = new BroadcastChannel("tablee_saved_decks");

/**
 * @param {string} game
 * @returns {Promise<Kept[]>}
 */
export async function myDecks(game) {
  /** @type {Kept[]} */
  const all = guestName() ? await request("GET", "/guests/me/decks") : [];
  return all.filter((kept) => kept.game === game);
}

/**
 * @param {string} title
 * @param {string} [present]
 * @returns {Promise<string | null>} Null if the dialog is closed with no answer.
 */
export function askForName(title, present = "") {
  return new Promise((resolve) => {
    const field = h("input", {
      class: "field large",
      value: present,
      required: true,
      maxlength: NAME_LENGTH,
      "aria-label": title,
    });
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      resolve(field.value.trim());
      close();
    };
    const button = h("button", { class: "button primary large" }, _("Save"));
    const form = h("form", { class: "name-form", onsubmit }, field, button);
    const close = show(title, form, undefined, () => resolve(null));
    field.focus();
    field.select();
  });
}
