/** The code that a guest keeps, to be themselves again in a browser that has forgotten them. */

import { show } from "../dialogs.js";
import { h } from "../dom.js";
import { _, language } from "../i18n.js";
import { Refusal, request } from "../net/api.js";
import { linkField } from "./link-field.js";

const PATH = "/guests/me/recovery";

/** @param {string} code */
function present(code) {
  const { field, button } = linkField(code, {
    label: _("Your recovery code"),
    copied: _("Code copied."),
    copy: _("Copy the code"),
    byHand: _("Copy the selected code."),
  });
  field.classList.add("recovery-code");
  return [
    h("p", null, _("Write it down or copy it now: it will not be shown again.")),
    field,
    button,
    h("p", null, _("To use it, choose “Code or link” on the home page.")),
    h(
      "p",
      { class: "caution" },
      _("Keep it to yourself: whoever uses it plays as you, in all your games."),
    ),
  ];
}

/** @param {string | null} madeAt When the guest's present code was made, if they have one. */
function offer(madeAt) {
  const complaint = h("p", { class: "caution", role: "alert" });
  const button = h(
    "button",
    { class: ["button", !madeAt && "primary"], onclick: make },
    madeAt ? _("Replace my code") : _("Make my code"),
  );
  const date = madeAt && new Date(madeAt).toLocaleDateString(language, { dateStyle: "long" });
  const body = h(
    "div",
    { class: "device-link" },
    h(
      "p",
      null,
      _(
        "Only this browser knows who you are. If it forgets, or you lose the device, a recovery code brings back your games, your record and your groups.",
      ),
    ),
    date && h("p", null, _("You made one on {date}. A new one cancels it.", { date })),
    button,
    complaint,
  );

  /** @param {MouseEvent} click */
  async function make(click) {
    if (click.detail > 1) return; // The rest of a double tap must not cancel a code that is kept.
    button.disabled = true;
    complaint.textContent = "";
    try {
      const { code } = await request("POST", PATH, {});
      body.replaceChildren(...present(code));
      body.querySelector("input")?.focus();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      complaint.textContent = error.message;
      button.disabled = false;
      button.focus();
    }
  }

  return body;
}

let opening = false;

/** Open its dialog, which changes nothing until its button is pressed. It may throw a `Refusal`. */
export async function offerRecoveryCode() {
  if (opening) return;
  opening = true;
  try {
    const { created_at } = await request("GET", PATH);
    show(_("Recovery code"), offer(created_at));
  } finally {
    opening = false;
  }
}
