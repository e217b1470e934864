/** The dialog that hands a member their way back into a group. */

import { show } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { _ } from "../shell/i18n.js";
import { shareable } from "../shell/people/devices.js";

/**
 * @param {string} name
 * @param {{url: string, qr: string, code: string}} link
 */
export function showWayBack(name, link) {
  const warning = _(
    "Show it to {name} alone: whoever uses it takes their place in the group. It works once, within a day.",
    { name },
  );
  show(
    _("A way back for {name}", { name }),
    h(
      "div",
      { class: "device-link" },
      shareable(link),
      h("p", null, _("Or, on the home page, they choose “Code or link” and type:")),
      h("p", { class: "device-code", translate: "no" }, link.code),
      h("p", { class: "caution" }, warning),
    ),
  );
}
