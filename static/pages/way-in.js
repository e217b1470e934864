/** One field for any code or a pasted link: an app on an iPhone is never sent links. */

import { show } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { _ } from "../shell/i18n.js";
import { Refusal, request, root } from "../shell/net/api.js";

/** The end of one of the site's links. The rest is dropped: it never leads off the site. */
const LINK =
  /\/(r\/[a-z0-9]+(\/(replay|screen))?|(link|back)#[\w-]+|g\/[a-z0-9]{8,}(\?key=\w+)?|join\/[\w-]+)/;
/** Codes are told apart by their length. */
const GROUP_CODE = 6;
const WAY_BACK_CODE = 8;

/** @param {string} typed */
async function destination(typed) {
  const [path] = LINK.exec(typed) ?? [];
  if (path) return root + path;
  if (typed.includes("/")) {
    throw new Refusal(
      "bad_link",
      _("This is not the link to a table or a group. Copy the whole of it."),
    );
  }
  const letters = typed.replace(/[^\p{L}\p{N}]/gu, "");
  if (letters.length <= GROUP_CODE) {
    const { id, key } = await request("POST", "/groups/code", { code: typed });
    return `${root}/g/${id}${key ? `?key=${key}` : ""}`;
  }
  if (letters.length === WAY_BACK_CODE) {
    // Tried here, so that a slip is mended in the field where it was made.
    await request("POST", "/ways_back/preview", { code: typed });
    return `${root}/back#${letters}`;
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
      h("p", null, _("To join a group, type its code. For a friend’s table, paste its link.")),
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
