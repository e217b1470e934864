/** Asking someone's name, which is all that joining takes. */

import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { guestName } from "../net/guest.js";

/**
 * Handle a form whose field is `name`, one submission at a time.
 *
 * @param {HTMLFormElement} form
 * @param {(name: string) => Promise<unknown>} submit
 */
export function onName(form, submit) {
  const field = /** @type {HTMLInputElement} */ (form.elements.namedItem("name"));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    field.value = field.value.trim();
    if (form.hasAttribute("aria-busy") || !form.reportValidity()) return;
    form.setAttribute("aria-busy", "true");
    try {
      await submit(field.value);
    } finally {
      form.removeAttribute("aria-busy");
    }
  });
}

/**
 * @param {string} action The button's label.
 * @param {(name: string) => Promise<unknown>} submit
 */
export function nameForm(action, submit) {
  const form = h(
    "form",
    { class: "name-form" },
    h("input", {
      class: "field large",
      name: "name",
      value: guestName(),
      required: true,
      maxlength: 40,
      autocomplete: "nickname",
      placeholder: _("Your name"),
      "aria-label": _("Your name"),
    }),
    h("button", { class: "button primary large" }, action),
  );
  onName(form, submit);
  return form;
}
