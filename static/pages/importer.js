/** Brings in a finished game from its file, and goes to it. */

import { show } from "../shell/dialogs.js";
import { required } from "../shell/dom.js";
import { _ } from "../shell/i18n.js";
import { Refusal } from "../shell/net/api.js";
import { guestName, introduce } from "../shell/net/guest.js";
import { found } from "../shell/net/passphrase.js";
import { reported } from "../shell/notices.js";
import { nameForm } from "../shell/people/name-form.js";

/** @returns {Promise<void>} Settles when the dialog closes, with or without a name. */
function askName() {
  return new Promise((resolve) => {
    const form = nameForm(_("Import a game"), async (name) => {
      if (await reported(introduce(name))) close();
    });
    const close = show(_("Your name"), form, undefined, resolve);
    form.querySelector("input")?.focus();
  });
}

/** @param {() => Promise<boolean>} identify Makes a guest of the visitor, if they gave a name. */
export function offerImport(identify) {
  const picker = /** @type {HTMLInputElement} */ (required("#import input"));
  const report = required("#import [role=status]");

  /** @param {File} file */
  async function send(file) {
    const most = Number(picker.dataset.mostMib);
    // A server that refuses an upload half-way looks to a browser like one that is down.
    if (file.size > most * 2 ** 20) {
      throw new Refusal("too_large", _("A file is at most {most} MiB.", { most }));
    }
    if (!(await identify()) && !guestName()) await askName();
    const { url } = await found("/imports", file);
    location.assign(url);
  }

  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    report.className = "soft";
    report.textContent = _("Reading {file}…", { file: file.name });
    try {
      await send(file);
      report.textContent = "";
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      report.className = "caution";
      report.textContent = `${_("{file} was not imported.", { file: file.name })} ${error.message}`;
    } finally {
      // Otherwise the same file, once mended, could not be chosen again.
      picker.value = "";
    }
  });
}
