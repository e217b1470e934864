/** One field for a device's code or a pasted link: an app on an iPhone is never sent links. */

import { show } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { _ } from "../shell/i18n.js";
import { Refusal, request, root } from "../shell/net/api.js";

/** The end of a table's link or a private one. The rest is dropped: it never leads off the site. */
const LINK = /\/(r\/[a-z0-9]+(\/(replay|screen))?|link#[\w-]+)/;

/** @param {string} typed */
async function destination(typed) {
  const [path] = LINK.exec(typed) ?? [];
  if (path) return root + path;
  if (typed.includes("/")) {
    throw new Refusal("bad_link", _("This is not the link to a table. Copy the whole of it."));
  }
  const { secret } = await request("POST", "/links/code", { code: typed });
  return `${root}/link#${secret}`;
}

export function askForCodeOrLink() {
  const label = _("Code or link");
  const field = h("input", {
    class: "field large",
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    autocorrect: "off",
    spellcheck: "false",
    placeholder: label,
    "aria-label": label,
  });
  const button = h("button", { class: "button primary large" }, _("Continue"));
  const complaint = h("p", { class: "caution", role: "alert" });

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    button.disabled = true;
    complaint.textContent = "";
    try {
      location.assign(await destination(field.value));
      close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      complaint.textContent = error.message;
      button.disabled = false;
      field.focus();
    }
  }

  const close = show(
    label,
    h(
      "div",
      { class: "device-link" },
      h("p", null, _("To join a friend’s table, paste its link.")),
      h(
        "p",
        null,
        _(
          "To find your own games here, type the code that “Play on another device” shows, or your recovery code.",
        ),
      ),
      h("form", { class: "name-form", onsubmit }, field, button),
      complaint,
    ),
  );
  field.focus();
}
