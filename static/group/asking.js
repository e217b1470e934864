/** The two questions that a group's page asks before it changes something. */

import { choose, show } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { _ } from "../shell/i18n.js";
import { reported } from "../shell/notices.js";
import { onName } from "../shell/people/name-form.js";

/**
 * @param {string} question
 * @param {{label: string, detail: string}} answer
 * @param {() => Promise<unknown>} act
 */
export function confirmThen(question, answer, act) {
  choose(question, [
    { label: _("Cancel"), run: () => {} },
    { ...answer, primary: true, run: () => reported(act()) },
  ]);
}

/**
 * @param {string} title
 * @param {string} name Empty for something that has none yet.
 * @param {(name: string) => Promise<unknown>} rename
 */
export function askForName(title, name, rename) {
  const field = h("input", {
    class: "field large",
    name: "name",
    value: name,
    required: true,
    maxlength: 40,
    autocomplete: "off",
    "aria-label": name ? _("New name") : title,
  });
  const button = h("button", { class: "button primary large" }, name ? _("Rename") : _("Save"));
  const form = h("form", { class: "name-form" }, field, button);
  onName(form, async (typed) => (await reported(rename(typed))) && close());
  const close = show(title, form);
  field.focus();
  field.select();
}
