/** What an organiser projects or sends: the QR code, the code and the link. */

import { h } from "../shell/dom.js";
import { _ } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { isLoopback, root } from "../shell/net/api.js";
import { reported } from "../shell/notices.js";
import { linkField } from "../shell/people/link-field.js";

/**
 * @param {import("./types.js").Group} group
 * @param {{link: string, code: string}} invitation
 */
export function invitationParts(group, { link, code }) {
  if (!group.doc.open) {
    const onclick = () => reported(group.request("PATCH", "", { open: true }));
    return [
      h(
        "div",
        { class: "group-closed" },
        icon("lock"),
        h("p", null, _("The group is closed: its link and its code let nobody new in.")),
        h("button", { class: "button", onclick }, _("Open it again")),
      ),
    ];
  }
  const url = group.site + link;
  const { field, button } = linkField(url, {
    label: _("Link to this group"),
    copied: _("Link copied."),
  });
  const warning = _(
    "This link works only on this computer. To invite others, start the server with {flag} and open the address that it prints.",
    { flag: "--host\u00a00.0.0.0" },
  );
  return [
    h("img", {
      class: "group-qr",
      src: root + link.replace(/\?|$/, "/qr.svg$&"),
      alt: _("QR code of the link"),
      width: 320,
      height: 320,
    }),
    h(
      "div",
      { class: "group-spoken" },
      h("p", { class: "soft" }, _("Scan to join, or go to")),
      h("p", { class: "group-site", translate: "no" }, group.site.replace(/^https?:\/\//, "")),
      h("p", { class: "soft" }, _("choose “Code or link” and type")),
      h(
        "p",
        { class: "group-code", translate: "no" },
        h("span", null, code.slice(0, 3)),
        h("span", null, code.slice(3)),
      ),
    ),
    h("div", { class: "device-link-copy" }, field, button),
    ...(isLoopback(url) ? [h("p", { class: "small-print" }, warning)] : []),
  ];
}
