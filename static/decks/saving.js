/** Saving an edited deck among mine. */

import { ask } from "../shell/dialogs.js";
import { _ } from "../shell/i18n.js";
import { root } from "../shell/net/api.js";
import { guestName, introduce } from "../shell/net/guest.js";
import { found } from "../shell/net/passphrase.js";
import { askForName, savedDecks } from "./mine.js";

/** @import { Draft } from "./draft.js" */
/** @import { Start } from "./types.js" */

/** Whether a form in another tab opened the editor, and waits for the deck. */
const inForm = new URLSearchParams(location.search).get("for") === "form";

/** @type {string | undefined} It is offered again if the deck is refused. */
let typedName;

/**
 * @param {Start} start
 * @returns {Promise<{name: string, replaces: string | null} | null>}
 */
async function askWhere({ deck, name }) {
  if (name !== null) {
    const replace = await ask(_("Save the deck"), [
      { value: true, label: _("Replace “{name}”", { name }) },
      { value: false, label: _("Keep both, under a new name") },
    ]);
    if (replace === null) return null;
    if (replace) return { name, replaces: deck };
  }
  const typed = await askForName(_("The deck’s name"), typedName ?? name ?? _("My deck"));
  if (typed === null) return null;
  typedName = typed;
  return { name: typed, replaces: null };
}

/**
 * Then go back to where a deck is chosen. A refusal is thrown.
 *
 * @param {Start} start
 * @param {Draft} draft
 */
export async function save(start, draft) {
  const where = await askWhere(start);
  if (!where) return;
  if (!guestName()) {
    const name = await askForName(_("Your name"));
    if (name === null) return;
    await introduce(name);
  }
  const { game } = start;
  const body = { ...where, lines: draft.toSend, choose: !inForm };
  const { deck, name } = await found(`/games/${game}/decks/edited`, body);
  draft.saved();
  savedDecks.postMessage({ game, deck, name, replaces: where.replaces ?? undefined, inForm });
  if (!inForm) return location.replace(`${root}/#deck-${game}`);
  window.close();
  // A browser may refuse to close the tab.
  location.replace(`${root}/decks/${game}?deck=${deck}&for=form`);
}
