/** The ways to hand someone the room's link. */

import { isLoopback, roomPath } from "./api.js";
import { h } from "./dom.js";
import { _ } from "./i18n.js";
import { icon } from "./icons.js";
import { notice } from "./notices.js";

/** @param {HTMLInputElement} field */
async function copy(field) {
  field.select();
  // The clipboard API is withheld on plain HTTP, where the old command still works.
  const copied =
    document.execCommand("copy") ||
    (await navigator.clipboard?.writeText(field.value).then(
      () => true,
      () => false,
    ));
  notice(copied ? _("Link copied. Send it to your friends.") : _("Copy the selected link."));
}

/** @param {import("./room.js").Room} room */
export function invitation({ id, url, game }) {
  const field = h("input", {
    class: "field",
    value: url,
    readonly: true,
    "aria-label": _("Link to this table"),
    onfocus: () => field.select(),
  });
  // Closing the share sheet rejects, and is no fault.
  const share = () => navigator.share({ title: game.title, url }).catch(() => {});
  return h(
    "div",
    { class: "invite" },
    h("img", {
      class: "invite-code",
      src: `${roomPath(id)}/qr.svg`,
      alt: _("QR code of the link"),
      width: 132,
      height: 132,
    }),
    h("p", { class: "soft" }, _("Send the link, or let them scan the code. No account needed.")),
    field,
    h(
      "div",
      { class: "invite-buttons" },
      h("button", { class: "button", onclick: () => copy(field) }, icon("link"), _("Copy link")),
      "share" in navigator &&
        h("button", { class: "button", onclick: share }, icon("share"), _("Share the link")),
    ),
    isLoopback(url) &&
      h(
        "p",
        { class: "invite-warning" },
        _(
          "This link works only on this computer. To invite others, start the server with {flag} and open the address that it prints.",
          { flag: "--host\u00a00.0.0.0" },
        ),
      ),
  );
}
