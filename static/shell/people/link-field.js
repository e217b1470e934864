/** A link shown in a field, and the button that copies it. */

import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { icon } from "../icons.js";
import { notice } from "../notices.js";

/**
 * @param {string} url
 * @param {{label: string, copied: string, copy?: string, byHand?: string}} words The field's name,
 *   and what is said once copied. The last two are for what is not a link.
 */
export function linkField(url, { label, copied, ...words }) {
  const field = h("input", {
    class: "field",
    value: url,
    readonly: true,
    "aria-label": label,
    onfocus: () => field.select(),
  });

  async function copy() {
    field.select();
    // The clipboard API is withheld on plain HTTP, where the old command still works.
    const done =
      document.execCommand("copy") ||
      (await navigator.clipboard?.writeText(url).then(
        () => true,
        () => false,
      ));
    notice(done ? copied : (words.byHand ?? _("Copy the selected link.")));
  }

  const button = h(
    "button",
    { class: "button", onclick: copy },
    words.copy ?? [icon("link"), _("Copy link")],
  );
  return { field, button };
}
