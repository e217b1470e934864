/** Tells an organiser why to keep a recovery code, until they have answered once. */

import { h } from "../../shell/dom.js";
import { _ } from "../../shell/i18n.js";
import { reported } from "../../shell/notices.js";
import { offerRecoveryCode } from "../../shell/people/recovery.js";
import { memory, remember } from "./memory.js";

/**
 * @param {import("./types.js").Stock} stock
 * @param {() => void} redraw
 */
export function recoveryAdvice({ recoverable }, redraw) {
  if (recoverable || memory.advised) return null;
  const dismiss = () => {
    remember({ advised: true });
    redraw();
  };
  const accept = async () => (await reported(offerRecoveryCode())) && dismiss();
  return h(
    "div",
    { class: "setup-advice" },
    h(
      "p",
      null,
      _(
        "Only this browser knows that you run this group. A recovery code gets you back in if it forgets. You will find it in Settings too.",
      ),
    ),
    h("button", { class: "button", onclick: accept }, _("Recovery code")),
    h("button", { class: "button quiet", onclick: dismiss }, _("Got it")),
  );
}
