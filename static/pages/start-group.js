/** The home page's way to start a group: its name, and the organiser's if it is not known. */

import { show } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { _ } from "../shell/i18n.js";
import { root } from "../shell/net/api.js";
import { guestName, introduce } from "../shell/net/guest.js";
import { found } from "../shell/net/passphrase.js";
import { reported } from "../shell/notices.js";
import { onName } from "../shell/people/name-form.js";

/** @param {string} [typed] The name that was typed elsewhere on the page. */
function askForNames(typed) {
  const attributes = { class: "field large", required: true, maxlength: 40 };
  const name = h("input", { ...attributes, name: "name", autocomplete: "off" });
  const own = guestName()
    ? null
    : h("input", { ...attributes, name: "organiser", value: typed, autocomplete: "nickname" });
  const form = h(
    "form",
    { class: "group-form" },
    h("label", null, _("Name of the club or class"), name),
    own && h("label", null, _("Your name"), own),
    h("button", { class: "button primary large" }, _("Start the group")),
  );

  /** @param {string} groupName */
  async function create(groupName) {
    if (own) await introduce(own.value.trim());
    const { id } = await found("/groups", { name: groupName });
    location.assign(`${root}/g/${id}`);
    // A second tap while the page loads must not start a second group.
    close();
  }

  onName(form, (groupName) => reported(create(groupName)));
  const close = show(_("Start a group"), form);
  name.focus();
}

/** @param {() => string | undefined} typedName */
export function offerGroups(typedName) {
  for (const button of document.querySelectorAll('[data-do="start-group"]')) {
    button.addEventListener("click", () => askForNames(typedName()));
    button.removeAttribute("disabled");
  }
}
