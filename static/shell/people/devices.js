/** The private link that carries a guest to another device. */

import { show } from "../dialogs.js";
import { h } from "../dom.js";
import { _, ngettext } from "../i18n.js";
import { isLoopback, Refusal, request } from "../net/api.js";
import { linkField } from "./link-field.js";

/**
 * A private link, to scan or to copy, in a `.device-link`.
 *
 * @param {{url: string, qr: string}} link
 */
export function shareable({ url, qr }) {
  const { field, button } = linkField(url, {
    label: _("Your private link"),
    copied: _("Link copied."),
  });
  return [
    h("img", { src: qr, alt: _("QR code of the link"), width: 220, height: 220 }),
    h("div", { class: "device-link-copy" }, field, button),
  ];
}

/** @param {{url: string, qr: string, code: string, seconds: number}} link */
function present({ url, qr, code, seconds }) {
  return [
    h("p", null, _("Scan this with your other device, or open the link there.")),
    ...shareable({ url, qr }),
    h("p", null, _("Or, on its home page, choose “Code or link” and type:")),
    h("p", { class: "device-code", translate: "no" }, code),
    h(
      "p",
      { class: "caution" },
      _("Keep it to yourself: whoever uses it plays as you, in all your games."),
      " ",
      ngettext(
        "It works once, within {n} minute.",
        "It works once, within {n} minutes.",
        Math.round(seconds / 60),
      ),
    ),
    isLoopback(url) &&
      h(
        "p",
        { class: "small-print" },
        _(
          "This link works only on this computer. For other devices, start the server with {flag} and open the address that it prints.",
          { flag: "--host\u00a00.0.0.0" },
        ),
      ),
  ].filter((part) => part !== false);
}

/** Open a dialog with a new link. Made at a table, the link leads to that table. */
export function offerDeviceLink() {
  const body = h("div", { class: "device-link" });
  const room = document.getElementById("room")?.dataset.id;

  /** @param {string} reason */
  const offerAnother = (reason) =>
    body.replaceChildren(
      h("p", { role: "status" }, reason),
      h("button", { class: "button primary", onclick: makeLink }, _("Make a new link")),
    );

  async function makeLink() {
    body.replaceChildren(h("p", { class: "soft" }, _("Making your link…")));
    try {
      const link = await request("POST", "/guests/me/links", { room });
      body.replaceChildren(...present(link));
      setTimeout(() => offerAnother(_("This link has expired.")), link.seconds * 1000);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      offerAnother(error.message);
    }
  }

  show(_("Play on another device"), body);
  makeLink();
}
